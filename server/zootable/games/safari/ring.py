"""The ring of 17 tiles."""

from collections.abc import Sequence

from zootable.games.chance import Chance, shuffle
from zootable.games.safari.views import Kind
from zootable.games.zoo.animals import Herd
from zootable.games.zoo.missions import HABITATS

TILES = 17
SECOND_STARTS = (7, 8, 9, 10)
"""These leave six tiles or more between the starts, either way round."""

_BETWEEN_STARTS: dict[Kind, int] = {"binoculars": 3, "food": 4, "water": 4, "nest": 4}

Ring = tuple[Kind, ...]


def lay_ring(chance: Chance) -> Ring:
    kinds = [kind for kind, count in _BETWEEN_STARTS.items() for _ in range(count)]
    shuffle(kinds, chance)
    kinds.insert(0, "start")
    kinds.insert(SECOND_STARTS[chance(len(SECOND_STARTS))], "start")
    return tuple(kinds)


def ahead(tile: int, pips: int) -> int:
    return (tile + pips) % TILES


def tiles_of(ring: Ring, kind: Kind) -> list[int]:
    return [tile for tile, laid in enumerate(ring) if laid == kind]


def empty_habitats(ring: Ring, herds: Sequence[Herd], start: int) -> list[int]:
    """Clockwise from `start`."""
    clockwise = [*range(start, TILES), *range(start)]
    return [tile for tile in clockwise if ring[tile] in HABITATS and not herds[tile]]
