"""Whole games that agree with what one seat has seen."""

from collections.abc import Iterator
from math import exp
from random import Random

from zootable.games.takenoko import events
from zootable.games.takenoko.adviser import TakenokoSight
from zootable.games.takenoko.components import CARDS, GardenerCard
from zootable.games.takenoko.dealing import redeal, unseen_cards
from zootable.games.takenoko.hexes import cell_at
from zootable.games.takenoko.objectives import has_ground, is_met
from zootable.games.takenoko.showing import garden_in
from zootable.games.takenoko.state import Rules, State
from zootable.games.takenoko.terms import DECKS
from zootable_protocol.events import Forked

CLUE = 0.5
"""The log of how much likelier a gardener card is, once its holder has grown a stalk for it."""
OLDER_CLUE = 0.7
CLUES_KEPT = 6
ALREADY_MET = 0.01
"""A card that is met would have been claimed, unless this very turn met it."""


def imagine(sight: TakenokoSight, luck: Random) -> State:
    """The position of the seat to act, with what it cannot see dealt by luck."""
    view, rules = sight.public, Rules.of(sight.setup)
    stalling = view.turns_left is not None and view.emperor is None
    state = State(
        rules=rules,
        garden=garden_in(view),
        supply=view.supply,
        boards=[view.players[seat] for seat in range(rules.players)],
        hands=[sight.private.hand if seat == sight.seat else () for seat in range(rules.players)],
        decks={},
        pile=(),
        drawn=sight.private.drawn,
        seat=sight.seat,
        round=view.round,
        weather=view.weather,
        pending=view.pending,
        used=view.used,
        quiet=rules.stall_turns + 1 - (view.turns_left or 0) if stalling else 0,
        emperor=view.emperor,
    )
    redeal(state, sight.seat, luck.randrange)
    return state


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


def sample_hands(
    sight: TakenokoSight, state: State, count: int, luck: Random
) -> Iterator[dict[int, tuple[str, ...]]]:
    """Guesses at the other seats' hands, which favour the cards that their play points to."""
    unseen = {deck: unseen_cards(deck, state.boards, sight.private.hand) for deck in DECKS}
    odds = {}
    for seat, board in enumerate(state.boards):
        if seat != sight.seat:
            hints = clues(sight, state, seat)
            odds[seat] = {
                card: ALREADY_MET
                if is_met(card, state.garden, board.eaten)
                else exp(CLUE * hints.get(card, 0))
                for deck in DECKS
                if board.hand[deck]
                for card in unseen[deck]
            }
    for _ in range(count):
        left = {deck: cards.copy() for deck, cards in unseen.items()}
        hands = {}
        for seat, likelihood in odds.items():
            hand = []
            for deck, cards in left.items():
                for _ in range(state.boards[seat].hand[deck]):
                    hand += luck.choices(cards, [likelihood[card] for card in cards])
                    cards.remove(hand[-1])
            hands[seat] = tuple(hand)
        yield hands
