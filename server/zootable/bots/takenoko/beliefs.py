"""What the other seats may hold, going by their card backs and by how they have played."""

from collections import Counter
from math import exp
from random import Random

from zootable.games.takenoko import events
from zootable.games.takenoko.components import CARDS, GardenerCard
from zootable.games.takenoko.dealing import unseen_cards
from zootable.games.takenoko.hexes import cell_at
from zootable.games.takenoko.objectives import has_ground, is_met
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import DECKS
from zootable.games.takenoko.views import TakenokoSight
from zootable_protocol.events import Forked

CLUE = 0.5
"""The log of how much likelier a gardener card is, once its holder has grown a stalk for it."""
OLDER_CLUE = 0.7
CLUES_KEPT = 6
ALREADY_MET = 0.01
"""A card that is met would have been claimed, unless this very turn met it."""


def clues(sight: TakenokoSight, state: State, seat: int) -> dict[str, float]:
    """How strongly the bamboo that a seat has grown lately points to each gardener card."""
    found: dict[str, float] = {}
    age = 0
    for event in reversed(sight.events):
        if isinstance(event, Forked) or age == CLUES_KEPT:
            break
        if isinstance(event, events.GardenerMoved | events.Rained) and event.seat == seat:
            plots = [state.garden.plots[cell_at(q, r)] for q, r, _ in event.grew]
            for card in CARDS.values():
                if isinstance(card, GardenerCard):
                    served = sum(p.colour == card.colour and has_ground(card, p) for p in plots)
                    strength = served / 2 if card.stalks > 1 else min(served, 1)
                    found[card.id] = found.get(card.id, 0) + strength * OLDER_CLUE**age
            age += 1
    return found


class Beliefs:
    def __init__(self, sight: TakenokoSight, state: State) -> None:
        self._boards = state.boards
        self._unseen = {
            deck: unseen_cards(deck, state.boards, sight.private.hand) for deck in DECKS
        }
        self._odds: dict[int, dict[str, float]] = {}
        self.expected: dict[int, dict[str, float]] = {}
        """For each other seat, how many of each card it holds on average."""
        for seat, board in enumerate(state.boards):
            if seat == sight.seat:
                continue
            hints = clues(sight, state, seat)
            odds = self._odds[seat] = {}
            expected = self.expected[seat] = {}
            for deck in filter(board.hand.__getitem__, DECKS):
                for card in self._unseen[deck]:
                    met = is_met(card, state.garden, board.eaten)
                    odds[card] = ALREADY_MET if met else exp(CLUE * hints.get(card, 0))
                total = sum(odds[card] for card in self._unseen[deck])
                for card, copies in Counter(self._unseen[deck]).items():
                    expected[card] = board.hand[deck] * copies * odds[card] / total

    def sample(self, luck: Random) -> dict[int, tuple[str, ...]]:
        """One guess at all the other hands."""
        left = {deck: cards.copy() for deck, cards in self._unseen.items()}
        hands = {}
        for seat, odds in self._odds.items():
            hand = []
            for deck, cards in left.items():
                for _ in range(self._boards[seat].hand[deck]):
                    hand += luck.choices(cards, [odds[card] for card in cards])
                    cards.remove(hand[-1])
            hands[seat] = tuple(hand)
        return hands
