"""Nothing in the box is ever made or lost."""

from collections import Counter

from zootable.games.takenoko.components import CARDS, FULL_DECKS, TILE_MIXES
from zootable.games.takenoko.hexes import SPOTS, cell_at
from zootable.games.takenoko.terms import DECKS, IMPROVEMENTS, Plot


def check_pieces(state):
    garden, boards = state.garden, state.boards

    laid = [
        Plot(plot.colour, None if SPOTS[cell] in garden.chipped else plot.improvement)
        for cell, plot in garden.plots.items()
    ]
    assert Counter([*laid, *state.pile, *state.drawn]) == Counter(TILE_MIXES[state.rules.tile_mix])

    cards = [card for stack in (*state.hands, *state.decks.values()) for card in stack]
    cards += [card for board in boards for card in board.done]
    assert sorted(cards) == sorted(card for deck in FULL_DECKS.values() for card in deck)

    held = [state.supply.channels, *(board.channels for board in boards)]
    assert min(held) >= 0
    assert sum(held) + len(set(garden.channels)) == 20

    placed = [garden.plots[cell_at(*spot)].improvement for spot in garden.chipped]
    for kind in IMPROVEMENTS:
        held = [state.supply.chips[kind], *(board.chips[kind] for board in boards)]
        assert min(held) >= 0
        assert sum(held) + placed.count(kind) == 3

    for seat, (board, hand) in enumerate(zip(boards, state.hands, strict=True)):
        backs = [CARDS[card].deck for card in hand]
        assert len(hand) <= 5
        assert all(board.hand[deck] == backs.count(deck) for deck in DECKS)
        assert min(board.eaten.green, board.eaten.yellow, board.eaten.pink) >= 0
        points = sum(CARDS[card].points for card in board.done)
        assert board.score == points + 2 * (seat == state.emperor)

    assert all(0 <= plot.bamboo <= 4 * plot.watered for plot in garden.plots.values())
