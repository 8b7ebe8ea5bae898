"""Fits the weights of the bots by playing them against themselves."""
