"""The one interface through which the rest of the server knows a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from zootable.games.chance import Chance
from zootable.games.effects import Effects
from zootable_protocol.bodies import OptionInfo
from zootable_protocol.events import Event
from zootable_protocol.terms import Action, Options, Result

State = TypeVar("State")
Public = TypeVar("Public", bound=Struct)
Private = TypeVar("Private", bound=Struct)


class Setup(NamedTuple):
    players: int
    first: int
    options: Options
    """Every option of the game, already checked."""


class Sight(Struct, Generic[Public, Private], frozen=True):
    """All that a person in one seat has been given. Advice, hints and bots get nothing else."""

    setup: Setup
    seat: int
    public: Public
    private: Private
    legal: Sequence[Action]
    events: Sequence[Event]
    """What the seat was sent since the start, or since the fork. Undone moves are left out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules(Generic[State, Public, Private]):
    """One version of one game's rules. A view shares nothing mutable with the state."""

    id: str
    version: int
    min_players: int
    max_players: int
    options: Mapping[str, OptionInfo]
    helpers: tuple[str, ...] = ()
    """Aids that a seat may turn on. They change what its client shows, never the rules."""

    setup: Callable[[Setup, Effects], State]
    turn: Callable[[State], int | None]
    """The seat to act, or None once the game is over."""
    legal: Callable[[State], list[Action]]
    """What that seat may do. Empty only once the game is over."""
    apply: Callable[[State, Action, Effects], None]
    """Play an action from `legal`, changing the state in place."""
    copy: Callable[[State], State]
    standing: Callable[[State], Result]
    """The result if the game ended now."""
    stop: Callable[[State], None]
    """End the game as it stands."""
    redeal: Callable[[State, int | None, Chance], None]
    """Deal afresh, in place, all that a seat (None: a spectator) does not know."""

    public: Callable[[State], Public]
    private: Callable[[State, int], Private]
    advise: Callable[[Sight[Public, Private]], Struct]
    """What a seat's client shows but cannot work out without the rules."""
    table_adviser: Callable[[], Callable[[Sight[Public, Private]], Struct]] | None = None
    """Makes a quicker `advise` for one table: it may remember its work, and is given no events."""


AnyRules = Rules[Any, Any, Any]
