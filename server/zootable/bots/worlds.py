"""For each version of each game, the way from a sight to a state that agrees with it."""

from collections.abc import Callable
from random import Random
from typing import Any

from zootable.bots.safari import worlds as safari
from zootable.bots.takenoko import worlds as takenoko
from zootable.bots.touch import worlds as touch
from zootable.games.interface import Sight

Imagine = Callable[[Sight[Any, Any], Random, int], Any]
"""Given a sight, luck and the seat to act."""

IMAGINE: dict[tuple[str, int], Imagine] = {
    ("takenoko", 1): takenoko.imagine_exactly,
    ("safari", 1): safari.imagine,
    ("touch", 1): touch.imagine,
}
