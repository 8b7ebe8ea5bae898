"""What a game's bots must provide."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from zootable.games.interface import Sight
from zootable_protocol.terms import Action, Level

ONLY_MOVE = "only_move"
ANY_MOVE = "any_move"


class Choice(NamedTuple):
    action: Action
    reason: str
    """One of the policy's `reasons`, for a hint."""


Player = Callable[[Sight[Any, Any], Random], Choice]
"""Keeps nothing between calls: the same sight and the same luck give the same choice."""


@dataclass(frozen=True, kw_only=True)
class Policy:
    easy: Player
    normal: Player
    hard: Player
    """Bounded by a count of steps, since it has no clock."""
    reasons: tuple[str, ...]
    hint_level: Level = "normal"
    """Whose move a hint shows. It should be quick, and should neither forget nor fumble."""

    def choose(self, level: Level, sight: Sight[Any, Any], seed: int) -> Choice:
        """A bot's move. `seed` is the bot's own luck, and has nothing to do with the match's."""
        if len(sight.legal) == 1:
            return Choice(sight.legal[0], ONLY_MOVE)
        luck = Random(seed)
        if level == "random":
            return Choice(luck.choice(sight.legal), ANY_MOVE)
        return {"easy": self.easy, "normal": self.normal, "hard": self.hard}[level](sight, luck)
