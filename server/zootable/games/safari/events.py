"""What happens on the ring. The mission row's events are in `zoo.events`.

A `kind` is that of the `tile`, so that an event can be put into words without the board.
"""

from zootable.games.safari.views import Ending, Kind
from zootable.games.zoo.animals import Animal
from zootable.games.zoo.events import ROW_EVENTS
from zootable_protocol.events import Event


class Parked(Event, tag="park", frozen=True):
    seat: int
    tile: int


class Boarded(Event, tag="draw", frozen=True):
    """An animal went from the bag into the car."""

    seat: int
    animal: Animal


class DiceRolled(Event, tag="roll", frozen=True):
    seat: int
    dice: tuple[int, int]


class Drove(Event, tag="drive", frozen=True):
    """The car went `pips` tiles clockwise, from `origin` to `tile`."""

    seat: int
    pips: int
    origin: int
    tile: int
    kind: Kind


class TokenTaken(Event, tag="token", frozen=True):
    seat: int
    tile: int
    left: int


class Refilled(Event, tag="refill", frozen=True):
    """An animal went from the bag to an empty habitat."""

    tile: int
    animal: Animal
    kind: Kind


class Swapped(Event, tag="swap", frozen=True):
    """`seat` gave one animal to `other`, and took one."""

    seat: int
    other: int
    gave: Animal
    took: Animal


class Picked(Event, tag="pick", frozen=True):
    seat: int
    tile: int
    animal: Animal
    kind: Kind


class Dropped(Event, tag="drop", frozen=True):
    seat: int
    tile: int
    animal: Animal
    kind: Kind


class RanOut(Event, tag="ran_out", frozen=True):
    """The game ends at once."""

    ending: Ending


EVENTS: tuple[type[Event], ...] = (
    Parked,
    Boarded,
    DiceRolled,
    Drove,
    TokenTaken,
    Refilled,
    Swapped,
    Picked,
    Dropped,
    RanOut,
    *ROW_EVENTS,
)
