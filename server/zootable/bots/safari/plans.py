"""Where each action can lead by the end of the loading, when only the challenge is left."""

from collections.abc import Iterator

from zootable.bots.safari.codes import ANIMAL, BINOCULARS, START, shift, shifts
from zootable.bots.safari.table import Table
from zootable.games.safari.ring import ahead
from zootable.games.zoo.animals import as_animal
from zootable_protocol.terms import Action


def plans(table: Table, action: Action) -> Iterator[Table]:
    """For a `drive`, `swap`, `pick` or `drop`, or the `skip` of a swap."""
    seat = table.backdrop.seat
    table = table.copy()
    match action:
        case ("drive", int(pips)):
            table.tiles[seat] = ahead(table.tiles[seat], pips)
        case ("swap", int(other), mine, theirs):
            change = ANIMAL[as_animal(theirs)] - ANIMAL[as_animal(mine)]
            table.cars[seat] += change
            table.cars[other] -= change
        case ("pick" | "drop", _):
            yield _loaded(table, shift(action))
            return
    place = table.places[table.tiles[seat]]
    if place in (START, BINOCULARS):
        table.arrived = True
        yield table
    else:
        yield from (_loaded(table.copy(), load) for load in shifts(table.cars[seat], place))


def _loaded(table: Table, load: int) -> Table:
    seat = table.backdrop.seat
    table.cars[seat] += load
    table.places[table.tiles[seat]] -= load
    return table
