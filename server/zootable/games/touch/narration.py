"""The events of Touch the Animals in English."""

from collections.abc import Sequence

from zootable.games.touch import events
from zootable.games.zoo.narration import narrate_row
from zootable_protocol.events import Event


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.Reached(seat):
            return f"{names[seat]} reaches into the bag."
        case events.Grabbed(seat, animal):
            return f"{names[seat]} pulls out a {animal}."
        case events.Placed(seat, animal, habitat):
            return f"{names[seat]} puts the {animal} at the {habitat}."
        case events.BagRefilled():
            return "The bag has been empty for a whole turn, so every animal goes back."
    return narrate_row(event, names)
