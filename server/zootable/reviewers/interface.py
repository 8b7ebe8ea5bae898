"""What a game's reviewer must provide."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from zootable.bots.worlds import Imagine
from zootable.games.interface import Sight
from zootable_protocol.events import Event
from zootable_protocol.review import Why
from zootable_protocol.terms import Action

AnySight = Sight[Any, Any]
Seen = TypeVar("Seen", bound=AnySight)
Kind = TypeVar("Kind", bound=Event)

BETTER_POSITION = "better_position"
"""The reason in every game when nothing simpler is true."""


class Line(NamedTuple, Generic[Seen]):
    """Some moves of one turn, as their seat sees them."""

    start: Seen
    moves: tuple[Action, ...]
    end: Seen
    is_open: bool = False
    """The last move would show the seat something new, so `end` is from just before it."""

    def events(self, kind: type[Kind]) -> list[Kind]:
        told = self.end.events[len(self.start.events) :]
        return [event for event in told if isinstance(event, kind)]

    def has(self, verb: str) -> bool:
        return any(move[0] == verb for move in self.moves)


Weigh = Callable[[Line[Any]], float]
"""The seat's chance to win after a line. An open one is averaged over all that it may show."""


@dataclass(frozen=True, kw_only=True)
class Reviewer:
    """Only `chances` is given a state. All that judges a choice gets one seat's sight."""

    chances: Callable[[Any], Sequence[float]]
    """Each seat's chance to win as a turn begins."""
    sharpness: Mapping[int, float]
    """By the number of seats: the power of those chances with which they come true."""
    imagine: Imagine
    reveals: Callable[[AnySight, Action], bool]
    """Whether the seat cannot know how a move will turn out for the rest of its turn."""
    weigher: Callable[[AnySight], Weigh]
    """For lines that start at this sight, and that end the turn or are open."""
    tolerance: float
    """A turn is no mistake if it gives away no more than this, in the log of the odds."""
    explain: Callable[[Line[Any], Line[Any]], Why | None]
    """The plainest thing that the first line does and the second does not."""
    reasons: Mapping[str, str]
    """Each name that `explain` gives, with English for a terminal."""
