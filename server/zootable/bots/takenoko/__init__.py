"""Takenoko's bots."""
