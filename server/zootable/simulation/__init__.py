"""Matches between bots, played with no server."""
