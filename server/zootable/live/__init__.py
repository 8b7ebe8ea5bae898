"""Matches in memory: sockets, fan-out, presence, clocks and bot turns."""
