"""What each way of ending a Touch turn is worth, in cards, to the seat that is choosing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from zootable.bots.touch.reasons import Reason
from zootable.games.zoo.animals import ANIMALS, Animal
from zootable.games.zoo.missions import HABITATS, MISSIONS, Habitat

# No card asks for two of a species, so a set of (habitat, animal) pairs says all that matters.
# As bits, what a card lacks is `card & ~placed`.
BIT = {pair: 1 << at for at, pair in enumerate(product(HABITATS, ANIMALS))}


def bits(habitat: Habitat, animals: Iterable[Animal]) -> int:
    return sum(BIT[habitat, animal] for animal in set(animals))


CARD_BITS = {card: bits(mission.habitat, mission.animals) for card, mission in MISSIONS.items()}

SECRET_WORTH = {0: 0.5, 1: 0.5, 2: 0.1}
"""A card that only this seat knows, by the number of animals that it lacks."""


@dataclass(frozen=True, slots=True)
class Prospects:
    """The table as one seat believes it to be. Cards are bits, by slot."""

    face_up: dict[int, int]
    peeked: dict[int, int]
    unknown: list[int]
    """The slots that it does not know. It would try the first."""
    unseen: list[int]
    caution: float
    """What it costs this seat if the next player wins a card."""

    def endings(self, placed: int) -> list[tuple[float, int | None, Reason]]:
        """Each sensible challenge: its worth, its slot (None to skip), and why."""
        quiet = self._afterwards(placed)
        endings: list[tuple[float, int | None, Reason]] = [(quiet, None, "no_match")]
        for slot, card in (self.face_up | self.peeked).items():
            if not card & ~placed:
                endings.append((1 + self._afterwards(placed, won=card), slot, "win_mission"))
        if self.unknown:
            endings.append((quiet + self._blind_flip(placed), self.unknown[0], "try_luck"))
        return endings

    def worth(self, placed: int) -> float:
        return max(worth for worth, _, _ in self.endings(placed))

    def peek_worth(self, placed: int) -> float:
        """Looking at an unknown card: take it if it matches, or else keep the secret."""
        quiet = self._afterwards(placed)
        others = [
            worth
            for worth, _, reason in self.endings(placed)
            if reason != "try_luck" or len(self.unknown) > 1
        ]
        kept = self._secret(self.peeked.values(), placed)
        return sum(
            max(others) + max(0, self._secret([card], placed) - kept)
            if card & ~placed
            else max(1 + quiet, *others)
            for card in self.unseen
        ) / len(self.unseen)

    def _blind_flip(self, placed: int) -> float:
        """It may match. If it lacks one animal, it is a present for the next player."""
        lacking = Counter((card & ~placed).bit_count() for card in self.unseen)
        present = self.caution * (1 - self._offer(placed))
        return (lacking[0] - lacking[1] * present) / len(self.unseen)

    def _afterwards(self, placed: int, won: int = 0) -> float:
        secrets = (card for card in self.peeked.values() if card != won)
        return self._secret(secrets, placed & ~won) - self.caution * self._offer(placed & ~won, won)

    def _offer(self, placed: int, won: int = 0) -> float:
        """The next player's chance of a card: a face-up one, or the best blind flip."""
        if any((card & ~placed).bit_count() <= 1 for card in self.face_up.values() if card != won):
            return 1
        if not (self.unknown or self.peeked or won):
            return 0
        lacking = Counter(card & ~placed for card in self.unseen)
        one_short = max((n for lacks, n in lacking.items() if lacks.bit_count() == 1), default=0)
        return (lacking[0] + one_short) / len(self.unseen)

    @staticmethod
    def _secret(cards: Iterable[int], placed: int) -> float:
        return max((SECRET_WORTH.get((card & ~placed).bit_count(), 0) for card in cards), default=0)
