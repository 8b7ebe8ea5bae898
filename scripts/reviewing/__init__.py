"""Measures the review on games between bots, and fits its model of Touch the Animals."""
