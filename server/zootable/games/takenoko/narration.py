"""The game's events in English."""

from collections.abc import Sequence

from zootable_protocol.events import Event

from . import events
from .components import EMPEROR_POINTS, STALL_ROUNDS
from .garden import Growth
from .terms import Colour, Improvement, Spot

FACE_NAMES = {"storm": "a storm", "any": "a free choice of weather"}


def where(spot: Spot) -> str:
    return "the pond" if spot == (0, 0) else f"({spot[0]}, {spot[1]})"


def a(noun: str) -> str:
    return f"an {noun}" if noun[0] in "aeiou" else f"a {noun}"


def plot_name(colour: Colour, improvement: Improvement | None) -> str:
    return f"a {colour} plot with {a(improvement)}" if improvement else f"a {colour} plot"


def growth(grew: Growth) -> str:
    shoots = [f"by {sections} at {where((q, r))}" for q, r, sections in grew]
    return f" Bamboo grows {', '.join(shoots)}." if grew else ""


def narrate(event: Event, names: Sequence[str]) -> str:
    match event:
        case events.WeatherRolled(seat, face):
            return f"{names[seat]} rolls {FACE_NAMES.get(face, face)}."
        case events.WeatherChosen(seat, face):
            return f"{names[seat]} chooses {FACE_NAMES.get(face, face)}."
        case events.WeatherDeclined(seat, pending):
            return f"{names[seat]} declines the {pending}."
        case events.Rained(seat, grew):
            return f"{names[seat]} uses the rain.{growth(grew)}"
        case events.PlotsDrawn(seat, count):
            return f"{names[seat]} draws {count} plot{'s' * (count > 1)}."
        case events.PlotPlaced(seat, at, colour, improvement, chip, grew):
            plot = plot_name(colour, improvement) + " chip" * chip
            return f"{names[seat]} places {plot} at {where(at)}.{growth(grew)}"
        case events.PlotsReturned(plots):
            returned = " and ".join(plot_name(plot.colour, plot.improvement) for plot in plots)
            return f"Under the pile: {returned}."
        case events.ChannelTaken(seat):
            return f"{names[seat]} takes a channel."
        case events.ChannelLaid(seat, edge, grew):
            between = f"{where(edge[:2])} and {where(edge[2:])}"
            return f"{names[seat]} lays a channel between {between}.{growth(grew)}"
        case events.ChipTaken(seat, kind):
            return f"{names[seat]} takes {a(kind)} chip."
        case events.ChipPlaced(seat, kind, at, grew):
            return f"{names[seat]} puts {a(kind)} chip on {where(at)}.{growth(grew)}"
        case events.GardenerMoved(seat, _, to, grew):
            result = growth(grew) or " Nothing grows."
            return f"{names[seat]} moves the gardener to {where(to)}.{result}"
        case events.PandaMoved(seat, _, to, ate, storm):
            mover = f"{names[seat]}'s storm sends" if storm else f"{names[seat]} moves"
            meal = f"a {ate} section" if ate else "nothing"
            return f"{mover} the panda to {where(to)}. It eats {meal}."
        case events.CardDrawn(seat, deck):
            return f"{names[seat]} draws a {deck} card."
        case events.CardKept(card, discarded):
            met = f" Already met, so put under the deck: {', '.join(discarded)}."
            return f"It is {card}.{met if discarded else ''}"
        case events.CardClaimed(seat, card, points):
            return f"{names[seat]} claims {card} for {points} points."
        case events.EmperorTaken(seat):
            return f"{names[seat]} takes the emperor for {EMPEROR_POINTS} points: the last round."
        case events.Stalled():
            return f"Nothing was placed, drawn or claimed for {STALL_ROUNDS} rounds: the game ends."
    raise ValueError(f"not an event of Takenoko: {event!r}")
