"""A whole game that agrees with what one seat sees."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from zootable.games.takenoko import events
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.dealing import redeal, unlaid_plots, unseen_cards, without
from zootable.games.takenoko.state import Rules, State
from zootable.games.takenoko.terms import DECKS, Deck, Plot
from zootable.games.takenoko.views import TakenokoSight, garden_in
from zootable_protocol.events import Event, TurnBegan

T = TypeVar("T")


def imagine(sight: TakenokoSight, luck: Random) -> State:
    """The position of the seat to act, with what is not in its views dealt by luck."""
    state = _in_view(sight, sight.seat)
    redeal(state, sight.seat, luck.randrange)
    return state


def imagine_exactly(sight: TakenokoSight, luck: Random, mover: int) -> State:
    """On anyone's turn, and true to the events too: what the seat put under a stack lies there."""
    state, view = _in_view(sight, mover), sight.public
    state.quiet = state.quiet or min(_quiet_turns(sight.events), state.rules.players)

    unlaid = unlaid_plots(state.garden, state.rules.tile_mix)
    known = _last(_known_plots(sight.events), view.pile)
    known = [None] * (view.pile - len(known)) + known
    rest = without(unlaid, [*state.drawn, *filter(None, known)])
    luck.shuffle(rest)
    state.pile = tuple(plot or rest.pop() for plot in known)
    state.drawn += tuple(rest)

    for deck, bottom in _known_cards(sight).items():
        cards = without(unseen_cards(deck, state.boards, sight.private.hand), bottom)
        luck.shuffle(cards)
        for seat, board in enumerate(state.boards):
            if seat != sight.seat:
                state.hands[seat] += tuple(cards.pop() for _ in range(board.hand[deck]))
        state.decks[deck] = (*cards, *bottom)
    return state


def _in_view(sight: TakenokoSight, mover: int) -> State:
    view, rules = sight.public, Rules.of(sight.setup)
    stalling = view.turns_left is not None and view.emperor is None
    return State(
        rules=rules,
        garden=garden_in(view),
        supply=view.supply,
        boards=[view.players[seat] for seat in range(rules.players)],
        hands=[sight.private.hand if seat == sight.seat else () for seat in range(rules.players)],
        decks={},
        pile=(),
        drawn=sight.private.drawn,
        seat=mover,
        round=view.round,
        weather=view.weather,
        pending=view.pending,
        used=view.used,
        quiet=rules.stall_turns + 1 - (view.turns_left or 0) if stalling else 0,
        emperor=view.emperor,
    )


def _quiet_turns(told: Sequence[Event]) -> int:
    turns = 0
    for event in reversed(told):
        if isinstance(event, events.PlotPlaced | events.CardDrawn | events.CardClaimed):
            break
        turns += isinstance(event, TurnBegan)
    return turns


def _known_plots(told: Sequence[Event]) -> list[Plot | None]:
    """The bottom of the pile, with None for each plot that another seat put there."""
    bottom: list[Plot | None] = []
    returned = 0
    for event in told:
        if isinstance(event, events.PlotsDrawn):
            returned = event.count - 1
        elif isinstance(event, events.PlotPlaced):
            bottom += [None] * returned
        elif isinstance(event, events.PlotsReturned):
            bottom[len(bottom) - len(event.plots) :] = event.plots
    return bottom


def _known_cards(sight: TakenokoSight) -> dict[Deck, list[str]]:
    """The bottom of each deck, as the seat left it, unless another seat has drawn from it since."""
    bottoms: dict[Deck, list[str]] = {deck: [] for deck in DECKS}
    for event in sight.events:
        if isinstance(event, events.CardDrawn) and event.seat != sight.seat:
            bottoms[event.deck] = []
        elif isinstance(event, events.CardKept):
            bottoms[CARDS[event.card].deck] += event.discarded
    return {deck: _last(cards, sight.public.decks[deck]) for deck, cards in bottoms.items()}


def _last(items: list[T], count: int) -> list[T]:
    """A stack is drawn from the top, so whatever it still holds is the last that went under it."""
    return items[max(len(items) - count, 0) :]
