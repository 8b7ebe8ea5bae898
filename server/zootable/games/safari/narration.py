"""Safari's events in English."""

from collections.abc import Sequence

from zootable.games.safari import events
from zootable.games.zoo.narration import narrate_row
from zootable_protocol.events import Event

_ENDINGS = {"tokens": "That was the last token.", "bag": "The bag has no animal left to give."}


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.Parked(seat, tile):
            return f"{names[seat]} parks on tile {tile}."
        case events.Boarded(seat, animal):
            return f"{names[seat]} draws a {animal} from the bag."
        case events.DiceRolled(seat, (one, other)):
            return f"{names[seat]} rolls {one} and {other}."
        case events.Drove(seat, pips, _, tile, kind):
            return f"{names[seat]} drives {pips}, to the {kind} on tile {tile}."
        case events.TokenTaken(seat, _, left):
            return f"{names[seat]} takes a token, leaving {left}."
        case events.Refilled(tile, animal):
            return f"A {animal} comes to tile {tile}."
        case events.Swapped(seat, other, gave, took):
            return f"{names[seat]} gives {names[other]} a {gave} and takes a {took}."
        case events.Picked(seat, tile, animal):
            return f"{names[seat]} picks up a {animal} from tile {tile}."
        case events.Dropped(seat, tile, animal):
            return f"{names[seat]} drops a {animal} on tile {tile}."
        case events.RanOut(ending):
            return _ENDINGS[ending]
    return narrate_row(event, names)
