"""Everything on a Touch table, and how it is set up."""

from dataclasses import dataclass, replace

from zootable.games.chance import Chance
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.games.touch.lumps import Find, rummage
from zootable.games.touch.views import Step
from zootable.games.zoo.animals import Animal, Bag, Herd, full_bag, put_back
from zootable.games.zoo.missions import HABITATS, Card, Habitat
from zootable.games.zoo.row import Row
from zootable_protocol.terms import Result

SLOTS = 4
MISSIONS_TO_WIN = 3


@dataclass(slots=True)
class Touch:
    herds: dict[Habitat, Herd]
    bag: Bag
    row: Row
    missions: list[tuple[Card, ...]]
    """By seat."""
    seat: int
    pending: Step | None = "action"
    """None once the game is over."""
    finds: tuple[Find, ...] = ()
    """What is under the hand. These animals are still in the bag."""
    held: Animal | None = None
    reached: bool = False
    """In this turn."""
    idle_turns: int = 0
    """How many turns in a row have ended without a reach."""

    def copy(self) -> "Touch":
        return replace(
            self,
            herds=self.herds.copy(),
            bag=self.bag.copy(),
            row=self.row.copy(),
            missions=self.missions.copy(),
        )

    def turn(self) -> int | None:
        return self.seat if self.pending else None

    def standing(self) -> Result:
        scores = tuple(map(len, self.missions))
        return Result(scores, tuple(s for s, score in enumerate(scores) if score == max(scores)))

    def stop(self) -> None:
        if self.held:
            put_back(self.bag, [self.held])
        self.pending = self.held = None
        self.finds = ()
        self.row.stop_peeking()

    def redeal(self, viewer: int | None, chance: Chance) -> None:
        self.row.redeal(viewer, chance)
        if self.finds and viewer != self.seat:
            self.finds = rummage(self.bag, chance)


def set_up(setup: Setup, effects: Effects) -> Touch:
    row = Row.dealt(SLOTS, effects.chance)
    effects.pass_turn(setup.first)
    return Touch(dict.fromkeys(HABITATS, ()), full_bag(), row, [()] * setup.players, setup.first)
