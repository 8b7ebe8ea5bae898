"""What just happened at a table, whatever its game. Each game adds events of its own."""

from msgspec import Struct

from .terms import Level


class Event(Struct, tag_field="type", frozen=True, omit_defaults=True, gc=False):
    """Subclass with `tag="name"`. An event is made field by field, as a view is."""


class Joined(Event, tag="joined"):
    seat: int
    name: str


class Left(Event, tag="left"):
    """Before the start. The seats above move down by one, except in a fork."""

    seat: int
    name: str


class Started(Event, tag="started"):
    first: int


class TurnBegan(Event, tag="turn"):
    seat: int


class Undone(Event, tag="undone"):
    seat: int
    moves: int


class HintTaken(Event, tag="hint_taken"):
    seat: int


class HelpersChanged(Event, tag="helpers_changed"):
    seat: int
    helpers: tuple[str, ...]


class HandedOver(Event, tag="handed_over"):
    seat: int
    bot: Level
    by: int


class TakenBack(Event, tag="taken_back"):
    seat: int


class Reseated(Event, tag="reseated"):
    """`by` let someone into an offline seat, whose old token is now void."""

    seat: int
    by: int


class TimedOut(Event, tag="timed_out"):
    """The clock ran out, and a bot finishes this turn."""

    seat: int


class LastRoundCalled(Event, tag="last_round"):
    seat: int


class Forked(Event, tag="forked"):
    """Everything hidden from the table was dealt afresh: forget what was peeked at."""


class Finished(Event, tag="finished"):
    scores: tuple[int, ...]
    winners: tuple[int, ...]


TABLE_EVENTS: tuple[type[Event], ...] = (
    Joined,
    Left,
    Started,
    TurnBegan,
    Undone,
    HintTaken,
    HelpersChanged,
    HandedOver,
    TakenBack,
    Reseated,
    TimedOut,
    LastRoundCalled,
    Forked,
    Finished,
)
