"""Nothing in a Touch box is ever made or lost."""

from tests.games.zoo.pieces import check_animals, check_cards


def check_pieces(state):
    check_animals(state.bag, [*state.herds.values(), [state.held] if state.held else []])
    check_cards(state.row, [card for cards in state.missions for card in cards])
    assert list(state.row.slots) == [0, 1, 2, 3]
    under_hand = sorted(set(state.bag)) if state.pending == "grab" else []
    assert sorted(find.animal for find in state.finds) == under_hand
