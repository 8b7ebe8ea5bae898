"""What the rules may do beside changing their state, while they apply one move."""

from msgspec import Struct

from zootable.games.chance import Chance
from zootable_protocol.events import Event, TurnBegan


class AddressedEvent(Struct, frozen=True, gc=False):
    event: Event
    to: int | None = None
    """The one seat that gets it, or None for every viewer."""


class Effects:
    """Gives chance, and collects events and disclosures. The undo limit is derived from these."""

    __slots__ = ("_source", "events", "outcomes", "shown_to", "turn_passed_at")

    def __init__(self, source: Chance) -> None:
        self._source = source
        self.outcomes: list[int] = []
        self.events: list[AddressedEvent] = []
        self.shown_to: set[int | None] = set()
        self.turn_passed_at: int | None = None

    def chance(self, below: int, /) -> int:
        outcome = self._source(below)
        self.outcomes.append(outcome)
        return outcome

    def emit(self, event: Event) -> None:
        """Send an event to every viewer."""
        self.events.append(AddressedEvent(event))

    def emit_to(self, seat: int, event: Event) -> None:
        """Send a secret to one seat."""
        self.show(seat)
        self.events.append(AddressedEvent(event, seat))

    def show(self, seat: int | None = None) -> None:
        """Declare that something hidden was shown to `seat` or, without one, to every viewer."""
        self.shown_to.add(seat)

    def pass_turn(self, seat: int) -> None:
        """Declare that `seat` begins a turn, the first one included, before its own events."""
        self.turn_passed_at = len(self.events)
        self.emit(TurnBegan(seat))
