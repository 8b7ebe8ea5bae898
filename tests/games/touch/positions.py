"""Positions of Touch the Animals."""

from tests.games.touch.pieces import check_pieces
from tests.games.zoo.position import Position, herd, row_of
from zootable.games.interface import Setup
from zootable.games.touch.rules import TOUCH
from zootable.games.touch.state import Touch
from zootable.games.zoo.animals import full_bag, without

ROW = ("food-pig", "water-pig-sheep", "food-monkey-pig-sheep", "food-chicken-sheep")
"""No card wants the nest, so animals can be left there."""


def position(
    food="", water="", bag=None, row=ROW, face_up=(), missions=((), (), ()), pending="action"
):
    """Seat 0 is to act. With `bag`, every animal not named stands at the nest."""
    herds = {"food": herd(food), "water": herd(water), "nest": ()}
    spare = without(full_bag(), herds["food"] + herds["water"])
    if bag is not None:
        herds["nest"], spare = without(spare, herd(bag)), herd(bag)
    cards = row_of(row, face_up, won=[card for cards in missions for card in cards])
    state = Touch(herds, list(spare), cards, list(missions), 0, pending)
    return Position(TOUCH, state, Setup(len(missions), 0, {}), check_pieces)


def dealt(players=3, seed=0, first=0):
    return Position.dealt(TOUCH, check_pieces, players, seed, first)


def under_hand(table):
    return [find.animal for find in table.state.finds]


def grab(table, animal):
    return table.play("reach").play("grab", under_hand(table).index(animal))


def idle(table, turns):
    for _ in range(turns):
        table.play("peek", 2).play("skip")
    return table
