"""What happens at the mission row, in both games."""

from zootable.games.zoo.animals import Herd
from zootable.games.zoo.missions import Card
from zootable_protocol.events import Event


class PeekTaken(Event, tag="peek", frozen=True):
    """Everyone sees which slot was peeked at."""

    seat: int
    slot: int


class Peeked(Event, tag="peeked", frozen=True):
    """Follows `peek`, for that seat alone. True until the slot's `flip`, or a `row_dealt`."""

    seat: int
    slot: int
    card: Card


class Flipped(Event, tag="flip", frozen=True):
    """The card is face up for good."""

    seat: int
    slot: int
    card: Card


class MissionWon(Event, tag="mission_won", frozen=True):
    """The card leaves its slot, and `animals` leave their habitat."""

    seat: int
    slot: int
    card: Card
    animals: Herd
    points: int
    tile: int | None = None
    """The habitat that was pointed at, where there are several of a kind."""


class MissionMissed(Event, tag="mission_missed", frozen=True):
    """Not yet: the habitat `lacks` some animals or, where it must match exactly, has `extra`."""

    seat: int
    slot: int
    card: Card
    lacks: Herd
    extra: Herd
    tile: int | None = None


class SlotDealt(Event, tag="slot_dealt", frozen=True):
    """Follows `mission_won` unless the pile is empty: a new card lies face down in the slot."""

    slot: int


class RowDealt(Event, tag="row_dealt", frozen=True):
    """Every slot has a new card, face down. No earlier peek holds."""


class Skipped(Event, tag="skip", frozen=True):
    seat: int
    step: str
    """What was `pending`."""


ROW_EVENTS: tuple[type[Event], ...] = (
    PeekTaken,
    Peeked,
    Flipped,
    MissionWon,
    MissionMissed,
    SlotDealt,
    RowDealt,
    Skipped,
)
