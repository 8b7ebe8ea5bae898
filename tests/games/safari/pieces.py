"""Nothing in a Safari box is ever made or lost."""

from collections import Counter

from tests.games.zoo.pieces import check_animals, check_cards
from zootable.games.zoo.missions import HABITATS, MISSIONS


def check_pieces(state):
    won = [card for player in state.players for card in player.missions]
    cars = [player.car for player in state.players]
    check_animals(state.bag, [*state.herds, *cars, *(MISSIONS[card].animals for card in won)])
    check_cards(state.row, won)
    assert len(state.row.slots) == min(5, len(MISSIONS) - len(won))
    assert state.tokens + sum(player.tokens for player in state.players) == 12
    assert Counter(state.ring) == {"start": 2, "binoculars": 3, "food": 4, "water": 4, "nest": 4}
    assert len({player.friend for player in state.players}) == len(state.players)
    assert all(len(car) <= 3 for car in cars)
    for kind, herd in zip(state.ring, state.herds, strict=True):
        assert len(herd) <= (4 if kind in HABITATS else 0)
