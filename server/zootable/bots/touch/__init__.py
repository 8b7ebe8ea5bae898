"""Bots for Touch the Animals."""
