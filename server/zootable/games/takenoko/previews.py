"""What each legal action would do."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from typing import Any, Literal

from msgspec import Struct

from zootable_protocol.terms import Action

from .actions import TakenokoAction
from .components import CARDS, GardenerCard, PandaCard, PlotCard
from .garden import Garden, Growth, is_food
from .hexes import SHORE, Cell, cell_at, edge_of
from .needs import Progress
from .objectives import COMPLETES, is_met
from .survey import Survey
from .terms import COLOURS, Colour, Plot, Shoot, Spot
from .views import TakenokoSight, legal_in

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
    useless: bool = False
    """A weather that would have nothing to act on, or a channel that waters no plot and takes the
    water nowhere new."""


def within_one_move(verb: str, cards: list[Progress]) -> Collection[Progress]:
    """Spares each preview the cards that its kind of move cannot complete."""
    decks = COMPLETES[verb]
    return {c.card: c for c in cards if CARDS[c.card].deck in decks and _is_near(c, verb)}.values()


def _is_near(report: Progress, verb: str) -> bool:
    """One move lays one plot, feeds one section, or changes a stalk by two at the most."""
    card, short = CARDS[report.card], report.need - report.have
    if isinstance(card, PlotCard):
        return not report.met and len(report.missing) <= 1
    if isinstance(card, PandaCard):
        return short == 1
    return 0 < short <= (2 * card.stalks if verb == "gardener" else 2) and not report.to_lay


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


def previews(sight: TakenokoSight, found: Survey, cards: list[Progress]) -> list[Preview]:
    garden, made = found.garden, list[Preview]()
    for verb, actions in groupby(legal_in(sight), itemgetter(0)):
        if verb == "weather":
            made += [Preview(action, useless=is_useless(action[-1], garden)) for action in actions]
        elif verb not in COMPLETES:
            made += map(Preview, actions)
        elif verb in BRINGS_WATER:
            near = [report.card for report in within_one_move(verb, cards)]
            made += [preview(action, sight, garden, near) for action in actions]
        else:
            made += _on_one_bed(actions, sight, found, within_one_move(verb, cards))
    return made


def _on_one_bed(
    actions: Iterable[Any], sight: TakenokoSight, found: Survey, near: Collection[Progress]
) -> Iterator[Preview]:
    """The panda, the gardener and the rain act only on plots of the colour that they come to."""
    garden = found.garden
    wanted = {colour: [r.card for r in near if _wants(r, colour)] for colour in COLOURS if near}
    for action in actions:
        plot = garden.plots.get(cell_at(action[1], action[2]))
        if plot and (cards := wanted.get(plot.colour)):
            yield preview(action, sight, garden, cards)
        else:
            known = found.beds[plot.colour].known if plot else found.known
            yield known.get(action) or known.setdefault(action, preview(action, sight, garden, []))


def _wants(report: Progress, colour: Colour) -> bool:
    card = CARDS[report.card]
    if isinstance(card, GardenerCard):
        return card.colour == colour
    return bool(report.hungry and report.hungry[colour])


def preview(
    action: TakenokoAction, sight: TakenokoSight, before: Garden, near: list[str]
) -> Preview:
    """`near` are the cards that it might complete."""
    verb = action[0]
    # Most plots are laid dry, and this spares a copy of the garden for each.
    if (
        action[0] == "place_plot"
        and not SHORE >> cell_at(action[2], action[3]) & 1
        and "watershed" not in (action[-1], sight.private.drawn[action[1]].improvement)
    ):
        return Preview(action)
    # Nor do most channels water anything.
    if action[0] == "lay_channel":
        edge = edge_of(action[1:])
        if before.plots[edge[0]].watered and before.plots[edge[1]].watered:
            return Preview(action, useless=not before.opened_by(edge))
    garden = before.copy()
    grows, eats = try_out(action, garden, sight.private.drawn)
    if not grows and not eats:
        if verb in BRINGS_WATER:
            return Preview(action)
        figure = garden.gardener if verb == "gardener" else garden.panda
        return Preview(action, wasted=waste(verb == "gardener", figure, garden))
    waters = tuple([(q, r) for q, r, _ in grows]) if verb in BRINGS_WATER else ()
    if not near:
        return Preview(action, grows, waters, eats)
    eaten = sight.public.players[sight.seat].eaten
    eaten = eaten.plus(eats) if eats else eaten
    completes = tuple([card for card in near if is_met(card, garden, eaten)])
    return Preview(action, grows, waters, eats, completes)


def is_useless(face: object, garden: Garden) -> bool:
    if face == "storm":
        return not any(map(is_food, garden.plots.values()))
    return face == "rain" and not garden.rain_sites()


def waste(by_gardener: bool, cell: Cell, garden: Garden) -> Waste:
    plot = garden.plots.get(cell)
    if plot is None:
        return "pond"
    if by_gardener:
        return "full" if plot.watered else "dry"
    return "enclosure" if plot.bamboo else "bare"
