"""What just happened at a table, whatever its game. Each game adds events of its own."""

from msgspec import Struct

from .terms import Level


class Event(Struct, tag_field="type", frozen=True, omit_defaults=True, gc=False):
    """Subclass with `tag="name", frozen=True`. An event is made field by field, as a view is."""


class Joined(Event, tag="joined", frozen=True):
    seat: int
    name: str


class Left(Event, tag="left", frozen=True):
    """Before the start. The seats above move down by one, except in a fork."""

    seat: int
    name: str


class Started(Event, tag="started", frozen=True):
    first: int


class TurnBegan(Event, tag="turn", frozen=True):
    seat: int


class Undone(Event, tag="undone", frozen=True):
    seat: int
    moves: int


class HintTaken(Event, tag="hint_taken", frozen=True):
    seat: int


class HelpersChanged(Event, tag="helpers_changed", frozen=True):
    seat: int
    helpers: tuple[str, ...]


class HandedOver(Event, tag="handed_over", frozen=True):
    seat: int
    bot: Level
    by: int


class TakenBack(Event, tag="taken_back", frozen=True):
    seat: int


class Reseated(Event, tag="reseated", frozen=True):
    """`by`, or the operator if that is `seat`, let someone into a seat. Its old token is void."""

    seat: int
    by: int


class TimedOut(Event, tag="timed_out", frozen=True):
    """The clock ran out, and a bot finishes this turn."""

    seat: int


class LastRoundCalled(Event, tag="last_round", frozen=True):
    seat: int
    organiser: bool = False
    """A club's organiser did this, and `seat` is merely the host's."""


class Paused(Event, tag="paused", frozen=True):
    seat: int | None = None
    """Absent when a club's organiser did it."""


class Resumed(Event, tag="resumed", frozen=True):
    seat: int | None = None


class Ended(Event, tag="ended", frozen=True):
    """`seat` ended the match early, with nobody else there; without it, a club's organiser did."""

    seat: int | None = None


class Forked(Event, tag="forked", frozen=True):
    """Everything hidden from the table was dealt afresh: forget what was peeked at."""


class Finished(Event, tag="finished", frozen=True):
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
    Paused,
    Resumed,
    Ended,
    Forked,
    Finished,
)
