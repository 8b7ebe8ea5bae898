"""A Touch table between two turns, in bits, as somebody knows it."""

from collections import Counter
from typing import NamedTuple

from zootable.bots.touch.prospects import CARD_BITS, bits
from zootable.games.touch.advice import TouchSight
from zootable.games.touch.state import MISSIONS_TO_WIN, Touch
from zootable.games.zoo.animals import Herd
from zootable.games.zoo.missions import Habitat
from zootable.reviewers.zoo.explanation import memory_of

UNKNOWN = 0


class Lying(NamedTuple):
    card: int
    """Its bits, or `UNKNOWN`."""
    face_up: bool = False
    peekers: frozenset[int] = frozenset()


class Position(NamedTuple):
    seat: int
    """The last to have moved."""
    scores: tuple[int, ...]
    placed: int
    doubled: int
    """The animals that stay in a habitat when a card takes one of their kind from it."""
    row: tuple[Lying, ...]
    unseen: tuple[int, ...]
    """What an `UNKNOWN` card may be."""

    @classmethod
    def before_turn(cls, state: Touch) -> "Position":
        """With every card of the row known."""
        return cls(
            (state.seat - 1) % len(state.missions),
            tuple(map(len, state.missions)),
            *_in_habitats(state.herds),
            tuple(Lying(CARD_BITS[card], up, by) for card, up, by in state.row.slots.values()),
            tuple(CARD_BITS[card] for card in state.row.pile),
        )

    @classmethod
    def seen(cls, sight: TouchSight) -> "Position":
        memory = memory_of(sight)
        cards = {slot: CARD_BITS[card] for slot, card in (memory.face_up | memory.peeked).items()}
        return cls(
            sight.seat,
            tuple(player.score for player in sight.public.players.values()),
            *_in_habitats(sight.public.habitats),
            tuple(
                Lying(
                    cards.get(slot, UNKNOWN),
                    slot in memory.face_up,
                    frozenset(memory.peekers[slot]),
                )
                for slot in sight.public.row
            ),
            tuple(CARD_BITS[card] for card in memory.unseen),
        )

    @property
    def is_over(self) -> bool:
        return MISSIONS_TO_WIN in self.scores

    def with_animal(self, bit: int) -> "Position":
        return self._replace(placed=self.placed | bit, doubled=self.doubled | self.placed & bit)

    def peeked(self, at: int, card: int) -> "Position":
        lying = Lying(card, peekers=self.row[at].peekers | {self.seat})
        return self._with(at, lying)._replace(unseen=tuple(c for c in self.unseen if c != card))

    def tried(self, at: int) -> "Position":
        """The seat turns up a card that is not `UNKNOWN`, and wins it if it can."""
        card = self.row[at].card
        if card & ~self.placed:
            return self._with(at, Lying(card, face_up=True))
        return self._with(at, Lying(UNKNOWN))._replace(
            scores=tuple(score + (seat == self.seat) for seat, score in enumerate(self.scores)),
            placed=self.placed & ~card | self.doubled & card,
            doubled=self.doubled & ~card,
        )

    def _with(self, at: int, lying: Lying) -> "Position":
        return self._replace(row=(*self.row[:at], lying, *self.row[at + 1 :]))


def _in_habitats(herds: dict[Habitat, Herd]) -> tuple[int, int]:
    placed = doubled = 0
    for habitat, herd in herds.items():
        placed |= bits(habitat, herd)
        doubled |= bits(habitat, [animal for animal, n in Counter(herd).items() if n > 1])
    return placed, doubled
