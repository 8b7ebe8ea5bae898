"""What the rules may do to the world while they apply one move."""

from msgspec import Struct

from zootable.games.chance import Chance
from zootable_protocol.events import Event, TurnBegan


class Told(Struct, frozen=True, gc=False):
    event: Event
    only: int | None = None
    """The one seat that hears it, or None for every viewer."""


class Scene:
    """Gives chance, and collects events and disclosures. The undo limit is derived from these."""

    __slots__ = ("_source", "outcomes", "shown_to", "told", "turn_passed_at")

    def __init__(self, source: Chance) -> None:
        self._source = source
        self.outcomes: list[int] = []
        self.told: list[Told] = []
        self.shown_to: set[int | None] = set()
        self.turn_passed_at: int | None = None

    def chance(self, below: int, /) -> int:
        outcome = self._source(below)
        self.outcomes.append(outcome)
        return outcome

    def tell(self, event: Event) -> None:
        """Tell every viewer."""
        self.told.append(Told(event))

    def whisper(self, seat: int, event: Event) -> None:
        """Tell one seat a secret."""
        self.show(seat)
        self.told.append(Told(event, seat))

    def show(self, seat: int | None = None) -> None:
        """Declare that something hidden was shown to `seat` or, without one, to every viewer."""
        self.shown_to.add(seat)

    def pass_turn(self, seat: int) -> None:
        """Declare that `seat` begins a turn, the first one included, before its own events."""
        self.turn_passed_at = len(self.told)
        self.tell(TurnBegan(seat))
