"""The cards' rules written again, slowly and on plain dicts, sharing only the box's contents
with the game. Tests hold advice and hints against it."""

from collections import Counter
from functools import cache
from itertools import product

from msgspec.structs import asdict

from zootable.games.effects import Effects
from zootable.games.takenoko.rules import TAKENOKO

POND = (0, 0)
AROUND = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def plots_of(state):
    plots = TAKENOKO.public(state).plots
    return {spot_of(name): asdict(plot) for name, plot in plots.items()}


@cache
def spot_of(name):
    return tuple(map(int, name.split(",")))


def after(state, action):
    then = TAKENOKO.copy(state)
    TAKENOKO.apply(then, action, Effects(lambda below: 0))
    return then


def unlaid(state):
    return [asdict(plot) for plot in (*state.pile, *state.drawn)]


def takes_a_plot(spot, laid):
    near = [(spot[0] + q, spot[1] + r) for q, r in AROUND]
    return POND in near or sum(one in laid for one in near) >= 2


def left_empty(gaps, plots):
    """The gaps that stay empty when plots are laid on gaps alone."""
    gaps, laid = set(gaps), set(plots)
    while sites := {gap for gap in gaps if takes_a_plot(gap, laid)}:
        gaps, laid = gaps - sites, laid | sites
    return gaps


def begun_places(card, plots):
    """Each way to lay a plot card over at least one plot, with nothing in its way."""
    cells = card.cells
    for _ in range(6):
        cells = [(-r, q + r, colour) for q, r, colour in cells]
        shifts = {
            (spot[0] - q, spot[1] - r)
            for q, r, colour in cells
            for spot, plot in plots.items()
            if plot["colour"] == colour
        }
        for dq, dr in shifts:
            place = {(q + dq, r + dr): colour for q, r, colour in cells}
            if POND not in place and all(
                plots[s]["colour"] == place[s] for s in place.keys() & plots
            ):
                yield place


def suits(card, plot):
    return plot["colour"] == card.colour and card.ground in (None, plot["improvement"] or "plain")


def is_met(card, plots, eaten):
    if card.deck == "panda":
        return not Counter(asdict(card.sections)) - Counter(asdict(eaten))
    if card.deck == "gardener":
        stalks = [p for p in plots.values() if suits(card, p) and p["bamboo"] == card.height]
        return len(stalks) >= card.stalks
    wet = frozenset((spot, plot["colour"]) for spot, plot in plots.items() if plot["watered"])
    return has_pattern(card, wet)


@cache
def has_pattern(card, wet):
    plots = {spot: {"colour": colour} for spot, colour in wet}
    return any(place.keys() <= plots.keys() for place in begun_places(card, plots))


def chips_left(state, kind):
    holders = (state.supply, *state.boards)
    return sum(getattr(holder.chips, kind or "", 0) for holder in holders)


def around(spot):
    return {(spot[0] + q, spot[1] + r) for q, r in AROUND}


@cache
def in_reach(spans):
    """The cells beside every edge that the channels not yet laid could run to."""
    edges = {frozenset((POND, spot)) for spot in AROUND}
    new = edges = edges | {frozenset((span[:2], span[2:])) for span in spans}
    for _ in range(20 - len(spans)):
        new = {frozenset((c, s)) for a, b in new for c in around(a) & around(b) for s in (a, b)}
        new, edges = new - edges, new | edges
    return set().union(*edges)


def printed_watersheds(state, colours):
    return sum(p["improvement"] == "watershed" and p["colour"] in colours for p in unlaid(state))


def may_water(state, plots, place):
    """Whether water might come to all of a place, given as a colour for each spot."""
    dry = {s for s in place if s not in AROUND and not plots.get(s, {}).get("watered")}
    if not dry:
        return True
    reach, chips = in_reach(state.garden.channels), chips_left(state, "watershed")
    gaps, far = dry - plots.keys(), dry - reach
    printed = printed_watersheds(state, [place[spot] for spot in place.keys() - plots.keys()])
    watersheds = chips + min(printed, len(gaps))
    return (
        not any(plots[spot]["improvement"] for spot in far - gaps)
        and len(far - gaps) <= chips
        and max(len(far), len(dry) - (20 - len(state.garden.channels))) <= watersheds
    )


def fewest_plots(card, state):
    """How many plots a plot card is short of at its best place, or None if there is no place."""
    plots, pile = plots_of(state), Counter(plot["colour"] for plot in unlaid(state))
    for place in sorted(begun_places(card, plots), key=lambda one: len(one.keys() - plots.keys())):
        gaps = place.keys() - plots.keys()
        if (
            not Counter(place[gap] for gap in gaps) - pile
            and len(gaps) + bool(left_empty(gaps, plots)) <= pile.total()
            and may_water(state, plots, place)
        ):
            return len(gaps)
    if Counter(cell[2] for cell in card.cells) - pile:
        return None
    empty = ({(0, 12)} | in_reach(state.garden.channels)) - plots.keys() - {POND}
    for spot, colour in product(empty, {cell[2] for cell in card.cells}):
        for place in begun_places(card, {spot: {"colour": colour}}):
            if not place.keys() & plots and may_water(state, plots, place):
                return len(card.cells)
    return None


def may_serve(card, state, plot):
    """Whether anyone could ever make this plot one of a gardener card's."""
    stuck = plot["improvement"] == "enclosure" and plot["bamboo"] > card.height
    by_chip = not plot["improvement"] and chips_left(state, card.ground)
    return plot["colour"] == card.colour and not stuck and bool(suits(card, plot) or by_chip)
