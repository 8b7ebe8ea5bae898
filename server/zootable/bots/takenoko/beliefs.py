"""What the other seats may hold, going by their card backs and by how they have played."""

from bisect import bisect
from collections import Counter
from itertools import accumulate, combinations_with_replacement
from math import comb, exp, fsum, prod
from random import Random
from typing import TypeVar

from zootable.games.takenoko import events
from zootable.games.takenoko.components import CARDS, GardenerCard
from zootable.games.takenoko.dealing import unseen_cards
from zootable.games.takenoko.hexes import cell_at
from zootable.games.takenoko.objectives import has_ground, is_met
from zootable.games.takenoko.state import State
from zootable.games.takenoko.views import TakenokoSight
from zootable_protocol.events import Forked

from .features import MEALS

T = TypeVar("T")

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


def likely_cards(sight: TakenokoSight, state: State, seat: int) -> dict[str, float]:
    """The chance that another seat holds each plot and gardener card."""
    board, hints = state.boards[seat], clues(sight, state, seat)
    chances: dict[str, float] = {}
    for deck in ("plot", "gardener"):
        odds = {
            card: ALREADY_MET
            if is_met(card, state.garden, board.eaten)
            else exp(CLUE * hints.get(card, 0))
            for card in unseen_cards(deck, state.boards, sight.private.hand)
            if board.hand[deck]
        }
        total = fsum(odds.values())
        chances |= {card: board.hand[deck] * each / total for card, each in odds.items()}
    return chances


def likely_meals(state: State, seat: int) -> list[tuple[tuple[str, ...], float]]:
    """The panda cards that another seat may hold, as the seat to act sees it, with their odds."""
    board = state.boards[seat]
    unseen = Counter(unseen_cards("panda", state.boards, state.hands[state.seat]))
    # A card that is met would have been claimed.
    unmet = Counter({c: n for c, n in unseen.items() if not is_met(c, state.garden, board.eaten)})
    pool = unmet if unmet.total() >= board.hand.panda else unseen
    ways = {
        hand: prod(comb(pool[card], hand.count(card)) for card in set(hand))
        for hand in combinations_with_replacement(MEALS, board.hand.panda)
    }
    total = sum(ways.values())
    return [(hand, count / total) for hand, count in ways.items() if count]


def likely_hands(
    sight: TakenokoSight, state: State, seat: int, count: int, luck: Random
) -> list[tuple[str, ...]]:
    """Hands in which each card comes about as often as it is likely."""
    hands: list[tuple[str, ...]] = _spread(dict(likely_meals(state, seat)), count, luck)
    luck.shuffle(hands)
    chances = likely_cards(sight, state, seat)
    for deck in ("plot", "gardener"):
        if held := state.boards[seat].hand[deck]:
            odds = {card: chance for card, chance in chances.items() if CARDS[card].deck == deck}
            cards = _spread(odds, count * held, luck)
            # Copies of a card are neighbours, so no hand gets two.
            hands = [(*hand, *cards[at::count]) for at, hand in enumerate(hands)]
            luck.shuffle(hands)
    return hands


def _spread(odds: dict[T, float], count: int, luck: Random) -> list[T]:
    items, bounds = list(odds), list(accumulate(odds.values()))
    luck_of_first, step = luck.random(), bounds[-1] / count
    return [items[bisect(bounds[:-1], (at + luck_of_first) * step)] for at in range(count)]
