"""Everything on a Safari table, and how it is set up."""

from dataclasses import dataclass, replace

from zootable.games.chance import Chance
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.games.safari.ring import TILES, Ring, empty_habitats, lay_ring
from zootable.games.safari.views import Ending, Step
from zootable.games.zoo.animals import ANIMALS, Animal, Bag, Herd, draw, full_bag
from zootable.games.zoo.missions import Card
from zootable.games.zoo.row import Row

SLOTS = 5
TOKENS = 12
CAR_ROOM = 3
HABITAT_ROOM = 4
PIPS = 6


@dataclass(slots=True)
class Player:
    friend: Animal
    tile: int = 0
    parked: bool = False
    car: Herd = ()
    missions: tuple[Card, ...] = ()
    tokens: int = 0

    def copy(self) -> "Player":
        return Player(self.friend, self.tile, self.parked, self.car, self.missions, self.tokens)


@dataclass(slots=True)
class Safari:
    ring: Ring
    herds: list[Herd]
    """By tile."""
    bag: Bag
    row: Row
    players: list[Player]
    swapping: bool
    """The advanced rule is on."""
    seat: int
    pending: Step | None = "park"
    """None once the game is over."""
    tokens: int = TOKENS
    dice: tuple[int, int] | None = None
    flipped: int | None = None
    ending: Ending | None = None

    @property
    def mover(self) -> Player:
        return self.players[self.seat]

    def copy(self) -> "Safari":
        players = [player.copy() for player in self.players]
        return replace(
            self, herds=self.herds.copy(), bag=self.bag.copy(), row=self.row.copy(), players=players
        )

    def turn(self) -> int | None:
        return self.seat if self.pending else None

    def stop(self) -> None:
        self.pending = self.dice = self.flipped = None
        self.row.stop_peeking()

    def redeal(self, viewer: int | None, chance: Chance) -> None:
        """Only the cards need it: a draw from the bag is decided when it is made."""
        self.row.redeal(viewer, chance)


def set_up(setup: Setup, effects: Effects) -> Safari:
    ring = lay_ring(effects.chance)
    bag = full_bag()
    herds: list[Herd] = [()] * TILES
    for tile in empty_habitats(ring, herds, 0):
        herds[tile] = (draw(bag, effects.chance),)
    row = Row.dealt(SLOTS, effects.chance)
    friends = list(ANIMALS)
    players = [Player(draw(friends, effects.chance)) for _ in range(setup.players)]
    effects.pass_turn(setup.first)
    return Safari(ring, herds, bag, row, players, bool(setup.options["swap"]), setup.first)
