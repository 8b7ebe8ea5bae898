"""What each legal action would do."""

from typing import Literal

from msgspec import Struct

from zootable_protocol.terms import Action

from .actions import TakenokoAction
from .components import CARDS
from .garden import Garden, Growth
from .hexes import Cell, cell_at
from .objectives import COMPLETES, is_met
from .progress import Progress
from .terms import Colour, Plot, Shoot, Spot
from .views import TakenokoSight

Shortlists = dict[str, list[str]]
Waste = Literal["pond", "enclosure", "bare", "dry", "full"]

BRINGS_WATER = ("place_plot", "lay_channel", "place_chip")


class Preview(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one legal action would do."""

    action: Action
    grows: tuple[Shoot, ...] = ()
    waters: tuple[Spot, ...] = ()
    eats: Colour | None = None
    completes: tuple[str, ...] = ()
    """The cards in hand that are not met now, and would be."""
    wasted: Waste | None = None
    """Why the panda would eat nothing there, or the gardener grow nothing."""


def within_one_move(verb: str, cards: list[Progress]) -> list[str]:
    """Spares each preview the cards that its kind of move cannot complete."""
    decks = COMPLETES.get(verb, ())
    unmet = (card.card for card in cards if not card.met and len(card.missing) <= 1)
    return [card for card in dict.fromkeys(unmet) if CARDS[card].deck in decks]


def try_out(
    action: TakenokoAction, garden: Garden, drawn: tuple[Plot, ...]
) -> tuple[Growth, Colour | None]:
    """Make a move's change to a garden; return what grew and what was eaten."""
    match action:
        case "place_plot", index, q, r:
            return garden.place(cell_at(q, r), drawn[index]), None
        case "place_plot", index, q, r, chip:
            return garden.place(cell_at(q, r), drawn[index], chip), None
        case "gardener", q, r:
            return garden.move_gardener(cell_at(q, r)), None
        case (("panda" | "storm"), q, r):
            return (), garden.move_panda(cell_at(q, r))
        case "rain", q, r:
            return garden.grow(cell_at(q, r)), None
        case "place_chip", kind, q, r:
            return garden.improve(cell_at(q, r), kind), None
        case "lay_channel", q1, r1, q2, r2:
            return garden.lay_channel((cell_at(q1, r1), cell_at(q2, r2))), None
    return (), None


def preview(
    action: TakenokoAction, sight: TakenokoSight, before: Garden, near: Shortlists
) -> Preview:
    verb = action[0]
    if verb not in COMPLETES:
        return Preview(action)
    garden = before.copy()
    grows, eats = try_out(action, garden, sight.private.drawn)
    if not grows and not eats:
        if verb in BRINGS_WATER:
            return Preview(action)
        figure = garden.gardener if verb == "gardener" else garden.panda
        return Preview(action, wasted=waste(verb == "gardener", figure, garden))
    eaten = sight.public.players[sight.seat].eaten
    eaten = eaten.plus(eats) if eats else eaten
    waters = tuple([(q, r) for q, r, _ in grows]) if verb in BRINGS_WATER else ()
    completes = tuple([card for card in near[verb] if is_met(card, garden, eaten)])
    return Preview(action, grows, waters, eats, completes)


def waste(by_gardener: bool, cell: Cell, garden: Garden) -> Waste:
    plot = garden.plots.get(cell)
    if plot is None:
        return "pond"
    if by_gardener:
        return "full" if plot.watered else "dry"
    return "enclosure" if plot.bamboo else "bare"
