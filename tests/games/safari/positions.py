"""Safari positions on one fixed ring."""

from tests.games.safari.pieces import check_pieces
from tests.games.zoo.position import Position, herd, row_of
from zootable.games.interface import Setup
from zootable.games.safari.rules import SAFARI
from zootable.games.safari.state import Player, Safari
from zootable.games.zoo.animals import full_bag, without
from zootable.games.zoo.missions import MISSIONS

RING = (
    *("start", "food", "water", "nest", "binoculars", "food", "water", "nest"),
    *("start", "food", "water", "nest", "binoculars", "food", "water", "nest", "binoculars"),
)
ROW = ("food-pig", "water-pig-sheep", "nest-monkey", "food-chicken-sheep", "nest-chicken-rabbit")
ONE_EACH = {
    **dict.fromkeys((1, 2, 3, 5), "rabbit"),
    **dict.fromkeys((6, 7, 9, 10), "sheep"),
    **dict.fromkeys((11, 13, 14, 15), "chicken"),
}
"""An animal on every habitat, and none that matches a card of `ROW`."""

# These hold 29 animals. With food-pig's they are the most missions that 30 animals can win.
SEVENTEEN_MISSIONS = (
    *("food-chicken", "water-sheep", "water-rabbit", "nest-monkey", "nest-pig"),
    *("food-chicken-sheep", "food-rabbit-sheep", "food-chicken-monkey", "food-monkey-rabbit"),
    *("food-pig-rabbit", "water-chicken-sheep", "water-pig-sheep", "water-monkey-rabbit"),
    *("water-monkey-pig", "water-chicken-pig", "nest-monkey-sheep", "nest-chicken-rabbit"),
)


def player(friend="monkey", tile=0, car="", missions=(), tokens=0):
    return Player(friend, tile, True, herd(car), tuple(missions), tokens)


def position(*players, herds=None, row=ROW, face_up=(), bag=None, swap=False, pending="move"):
    """Seat 0 is to act. With `bag`, all but that many spare animals crowd the far habitats."""
    players = list(players) or [player()]
    if len(players) == 1:
        players.append(player("pig", tile=8))
    won = [card for each in players for card in each.missions]
    tiles = [herd((herds or {}).get(tile, "")) for tile in range(len(RING))]
    elsewhere = [*tiles, *(each.car for each in players), *(MISSIONS[c].animals for c in won)]
    spare = list(without(full_bag(), [animal for group in elsewhere for animal in group]))
    for tile in (15, 14, 13, 11, 10, 9, 7, 6):
        while bag is not None and len(spare) > bag and len(tiles[tile]) < 4:
            tiles[tile] = tuple(sorted((*tiles[tile], spare.pop())))
    tokens = 12 - sum(each.tokens for each in players)
    state = Safari(RING, tiles, spare, row_of(row, face_up, won), players, swap, 0, pending, tokens)
    return Position(SAFARI, state, Setup(len(players), 0, {"swap": swap}), check_pieces)


def dealt(players=2, seed=0, first=0, swap=False):
    return Position.dealt(SAFARI, check_pieces, players, seed, first, swap=swap)


def roll(table, one, other):
    return table.play("roll", chance=[one - 1, other - 1])


def drive(table, pips):
    return roll(table, pips, pips).play("drive", pips)
