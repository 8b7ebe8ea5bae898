"""What a game counts of its players' moves, for awards and for a player's progress."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from zootable_protocol.events import Event

State = TypeVar("State")


class Move(NamedTuple, Generic[State]):
    """A move that was not taken back."""

    before: State
    events: Sequence[Event]
    helpers: tuple[str, ...] = ()
    hinted: bool = False
    """Its player had taken a hint in this turn."""


@dataclass(frozen=True, kw_only=True)
class Counting:
    count: Callable[[Sequence[Move[Any]]], Counter[str]]
    """What one player did with these moves, which are of one turn."""
    awards: tuple[str, ...]
    """The counts that can be an award, the finest first. A client has words for each."""
    trained: tuple[str, ...]
    """The counts that a player's progress shows."""
