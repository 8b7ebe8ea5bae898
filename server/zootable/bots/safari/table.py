"""A Safari table as one seat believes it to be, in codes."""

from dataclasses import dataclass
from typing import Self

from zootable.bots.safari.codes import ANIMAL, CARD, EMPTY, KIND, code_of, friends_aboard
from zootable.bots.safari.worlds import bag_in
from zootable.bots.zoo.memory import Memory
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.scoring import score_sheet
from zootable.games.safari.state import Player
from zootable.games.safari.views import SafariPlayer
from zootable.games.zoo.animals import Animal

TIE_BREAK = 1 / 64
"""Too little to outweigh a point, and exact in binary, so that a true tie stays one."""


def banked_by(player: Player | SafariPlayer) -> float:
    sheet = score_sheet(player)
    return sheet.total - sheet.friend + TIE_BREAK * sheet.missions


@dataclass(frozen=True, slots=True)
class Backdrop:
    """What stays the same while the seat weighs one move."""

    seat: int
    friends: list[Animal]
    face_up: list[int]
    known: list[int]
    """The face-up cards, and those that the seat recalls."""
    unseen: list[int]
    swapping: bool
    memory: Memory


@dataclass(slots=True)
class Table:
    """What a move changes. Lists are by tile or by seat."""

    backdrop: Backdrop
    places: list[int]
    tiles: list[int]
    cars: list[int]
    banked: list[float]
    """All points but those for friends, and `TIE_BREAK` for each mission."""
    bag: list[int]
    """Every animal that is not in sight. Copies share this list."""
    tokens: int
    arrived: bool = False
    """The car has just stopped at a start or the binoculars, and chance has yet to speak."""

    @classmethod
    def seen(cls, sight: SafariSight, memory: Memory) -> Self:
        public = sight.public
        players = list(public.players.values())
        face_up = [CARD[card] for card in memory.face_up.values()]
        peeked = [CARD[card] for card in memory.peeked.values()]
        backdrop = Backdrop(
            seat=sight.seat,
            friends=[player.friend for player in players],
            face_up=face_up,
            known=face_up + peeked,
            unseen=[CARD[card] for card in memory.unseen],
            swapping=bool(sight.setup.options["swap"]),
            memory=memory,
        )
        return cls(
            backdrop,
            places=[KIND[tile.kind] + code_of(tile.animals) for tile in public.tiles.values()],
            tiles=[player.tile or 0 for player in players],
            cars=[code_of(player.car) for player in players],
            banked=[banked_by(player) for player in players],
            bag=[ANIMAL[animal] for animal in bag_in(public)],
            tokens=public.tokens,
        )

    def copy(self) -> "Table":
        places, tiles, cars, banked = self.places[:], self.tiles[:], self.cars[:], self.banked[:]
        return Table(
            self.backdrop, places, tiles, cars, banked, self.bag, self.tokens, self.arrived
        )

    def score(self, seat: int) -> float:
        return self.banked[seat] + friends_aboard(self.cars[seat], self.backdrop.friends[seat])

    def lead(self, seat: int) -> float:
        """Over the best rival, if the game ended now."""
        scores = list(map(self.score, range(len(self.cars))))
        return scores.pop(seat) - max(scores)

    def spare_animals(self) -> int:
        """What a refill would leave in the bag. Below zero, it would end the game."""
        return len(self.bag) - sum(map(self.places.count, EMPTY))
