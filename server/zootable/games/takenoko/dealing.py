"""Dealing the secrets: at the start, and afresh for a fork or a bot's guess."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from zootable.games.chance import Chance, shuffle
from zootable.games.effects import Effects
from zootable.games.interface import Setup

from .components import CARDS, CHANNELS, CHIPS, FULL_DECKS, TILE_MIXES
from .garden import Garden
from .hexes import SPOTS
from .state import Rules, State
from .terms import DECKS, Backs, Chips, Deck, PlayerBoard, Plot, Sections, Supply
from .turns import begin_turn

T = TypeVar("T")

FIRST_BOARD = PlayerBoard(Backs(1, 1, 1), Sections(), channels=0, chips=Chips(), done=(), score=0)


def set_up(setup: Setup, effects: Effects) -> State:
    state = State(
        rules=Rules.of(setup),
        garden=Garden(),
        supply=Supply(CHANNELS, CHIPS),
        boards=[FIRST_BOARD] * setup.players,
        hands=[()] * setup.players,
        decks={},
        pile=(),
        seat=setup.first,
    )
    redeal(state, None, effects.chance)
    for seat in range(setup.players):
        effects.show(seat)
    begin_turn(state, effects, setup.first)
    return state


def without(items: Iterable[T], taken: Iterable[T]) -> list[T]:
    rest = list(items)
    for item in taken:
        rest.remove(item)
    return rest


def unlaid_plots(garden: Garden, tile_mix: str) -> list[Plot]:
    laid = (
        Plot(plot.colour, None if SPOTS[cell] in garden.chipped else plot.improvement)
        for cell, plot in garden.plots.items()
    )
    return without(TILE_MIXES[tile_mix], laid)


def unseen_cards(deck: Deck, boards: Iterable[PlayerBoard], hand: Iterable[str]) -> list[str]:
    """The cards of a deck that are neither claimed nor in one known hand."""
    seen = [*hand, *(card for board in boards for card in board.done)]
    return without(FULL_DECKS[deck], (card for card in seen if CARDS[card].deck == deck))


def redeal(state: State, viewer: int | None, chance: Chance) -> None:
    """Deal from the box, less what the viewer sees, so the old secrets leave no trace."""
    kept = state.drawn if viewer == state.seat else ()
    plots = without(unlaid_plots(state.garden, state.rules.tile_mix), kept)
    shuffle(plots, chance)
    hidden = len(state.drawn) - len(kept)
    state.drawn, state.pile = kept + tuple(plots[:hidden]), tuple(plots[hidden:])

    known = () if viewer is None else state.hands[viewer]
    stacks = {}
    for deck in DECKS:
        cards = unseen_cards(deck, state.boards, known)
        shuffle(cards, chance)
        stacks[deck] = iter(cards)
    for seat, board in enumerate(state.boards):
        if seat != viewer:
            dealt = (card for deck in DECKS for card in islice(stacks[deck], board.hand[deck]))
            state.hands[seat] = tuple(dealt)
    state.decks = {deck: tuple(rest) for deck, rest in stacks.items()}
