"""The mission row's events in English."""

from collections.abc import Sequence

from zootable.games.zoo import events
from zootable.games.zoo.animals import Herd
from zootable.games.zoo.missions import MISSIONS, Card
from zootable_protocol.events import Event


def _listed(herd: Herd) -> str:
    *most, last = herd
    return f"{', '.join(most)} and {last}" if most else last


def _face(card: Card) -> str:
    mission = MISSIONS[card]
    return f"{_listed(mission.animals)} at the {mission.habitat}"


def _shortfall(lacks: Herd, extra: Herd) -> str:
    missing = [f"{_listed(lacks)} missing"] if lacks else []
    surplus = [f"{_listed(extra)} in the way"] if extra else []
    return ", ".join(missing + surplus)


def narrate_row(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.PeekTaken(seat, slot):
            return f"{names[seat]} peeks at the card in slot {slot}."
        case events.Peeked(seat, _, card):
            return f"{names[seat]} sees {_face(card)}."
        case events.Flipped(seat, slot, card):
            return f"{names[seat]} turns up the card in slot {slot}: {_face(card)}."
        case events.MissionWon(seat, _, card):
            return f"{names[seat]} wins the mission: {_face(card)}."
        case events.MissionMissed(seat, _, card, lacks, extra):
            return f"{names[seat]} tries {_face(card)}. Not yet: {_shortfall(lacks, extra)}."
        case events.SlotDealt(slot):
            return f"A new card lies face down in slot {slot}."
        case events.RowDealt():
            return "The row is shuffled into the pile and dealt again."
        case events.Skipped(seat, step):
            return f"{names[seat]} does not {step}."
    raise ValueError(f"not an event of this game: {event!r}")
