"""Matches with no server, for bots that search or learn.

The names below are public, and keep working in every later version. The modules are internal.
"""

from zootable.offline.match import Match
from zootable.offline.sight import Move, Sight

__all__ = ["Match", "Move", "Sight"]
