"""Bots for Safari."""
