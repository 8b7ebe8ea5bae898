"""Where each action can lead by the end of the loading, when only the challenge is left."""

from collections.abc import Iterator
from itertools import product

from zootable.bots.safari.codes import ANIMAL, BINOCULARS, START, herd_of, shift, shifts
from zootable.bots.safari.table import Table
from zootable.games.safari.ring import ahead
from zootable.games.zoo.animals import Animal, as_animal, species
from zootable_protocol.terms import Action


def plans(table: Table, action: Action) -> list[Table]:
    """For a `drive`, `swap`, `pick` or `drop`, or the `skip` of a swap."""
    match action:
        case ("drive", int(pips)):
            return _drives(table, pips)
        case ("swap", int(other), mine, theirs):
            return _loadings(_swapped(table, other, as_animal(mine), as_animal(theirs)))
        case ("skip",):
            return _loadings(table)
    return [_loaded(table, shift(action))]


def _drives(table: Table, pips: int) -> list[Table]:
    seat = table.backdrop.seat
    there = table.copy()
    there.tiles[seat] = tile = ahead(table.tiles[seat], pips)
    if there.places[tile] in (START, BINOCULARS):
        there.arrived = True
        return [there]
    return [plan for traded in (there, *_swaps(there)) for plan in _loadings(traded)]


def _swaps(table: Table) -> Iterator[Table]:
    seat = table.backdrop.seat
    for other, tile in enumerate(table.tiles):
        if table.backdrop.swapping and other != seat and tile == table.tiles[seat]:
            cars = (species(herd_of(table.cars[driver])) for driver in (seat, other))
            for mine, theirs in product(*cars):
                if mine != theirs:
                    yield _swapped(table, other, mine, theirs)


def _swapped(table: Table, other: int, mine: Animal, theirs: Animal) -> Table:
    after = table.copy()
    after.cars[table.backdrop.seat] += ANIMAL[theirs] - ANIMAL[mine]
    after.cars[other] += ANIMAL[mine] - ANIMAL[theirs]
    return after


def _loadings(table: Table) -> list[Table]:
    seat = table.backdrop.seat
    loads = shifts(table.cars[seat], table.places[table.tiles[seat]])
    return [_loaded(table, load) for load in loads]


def _loaded(table: Table, load: int) -> Table:
    seat = table.backdrop.seat
    after = table.copy()
    after.cars[seat] += load
    after.places[table.tiles[seat]] -= load
    return after
