"""What happens at the bag. The mission row's events are in `zoo.events`."""

from zootable.games.zoo.animals import Animal
from zootable.games.zoo.events import ROW_EVENTS
from zootable.games.zoo.missions import Habitat
from zootable_protocol.events import Event


class Reached(Event, tag="reach", frozen=True):
    """A hand is in the bag. The lumps are in that seat's private view."""

    seat: int


class Grabbed(Event, tag="grab", frozen=True):
    seat: int
    animal: Animal


class Placed(Event, tag="place", frozen=True):
    seat: int
    animal: Animal
    habitat: Habitat


class BagRefilled(Event, tag="bag_refilled", frozen=True):
    """A turn began and ended with an empty bag, so every animal went back. `row_dealt` follows."""


EVENTS: tuple[type[Event], ...] = (Reached, Grabbed, Placed, BagRefilled, *ROW_EVENTS)
