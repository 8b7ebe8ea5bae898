"""A whole game that agrees with what one seat sees."""

from random import Random

from zootable.bots.zoo.worlds import imagine_row
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.state import Player, Safari
from zootable.games.safari.views import SafariPublic
from zootable.games.zoo.animals import Bag, full_bag, without
from zootable.games.zoo.missions import MISSIONS


def imagine(sight: SafariSight, luck: Random, mover: int) -> Safari:
    view = sight.public
    return Safari(
        ring=tuple(tile.kind for tile in view.tiles.values()),
        herds=[tile.animals for tile in view.tiles.values()],
        bag=bag_in(view),
        row=imagine_row(sight, luck),
        players=[
            Player(p.friend, p.tile or 0, p.tile is not None, p.car, p.missions, p.tokens)
            for p in view.players.values()
        ],
        swapping=bool(sight.setup.options["swap"]),
        seat=mover,
        pending=view.pending,
        tokens=view.tokens,
        dice=view.dice,
        flipped=view.flipped,
    )


def bag_in(view: SafariPublic) -> Bag:
    """Every animal that is not in sight."""
    players = view.players.values()
    herds = [
        *(tile.animals for tile in view.tiles.values()),
        *(player.car for player in players),
        *(MISSIONS[card].animals for player in players for card in player.missions),
    ]
    return list(without(tuple(full_bag()), (animal for herd in herds for animal in herd)))
