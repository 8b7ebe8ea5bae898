"""How near a card is, and what it lacks."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from .components import CARDS, TILE_MIXES, GardenerCard, PandaCard, PlotCard
from .dealing import unlaid_plots
from .garden import Garden
from .hexes import POND, SPOTS, Cell, Region, cells_in
from .layout import Layout
from .objectives import PATTERNS, Pattern, has_ground
from .terms import COLOURS, Colour, ColouredSpot, Plot, Sections, Spot

Lack = Literal[
    "plots",  # more plots must be laid
    "impossible",  # the plots that it takes are no longer to be had
    "improvement",  # a plot of the colour must get the card's improvement, as a chip
    "water",  # the plots are there, but some are dry
    "growth",  # a stalk must grow
    "trimming",  # a stalk is too tall, and the panda must eat from it
    "sections",  # the panda must eat more
]


class Progress(Struct, frozen=True, omit_defaults=True, gc=False):
    """How near one card in hand is."""

    card: str
    have: int
    need: int
    """`have` out of `need`, for a bar: watered plots in place for a plot card, sections standing
    for a gardener card (a stalk one too tall counts as one short), and sections eaten for a panda
    card. They are equal just when the card is met."""
    met: bool = False
    lacks: Lack | None = None
    """The first thing to put right, unless it is met."""
    good: tuple[Spot, ...] = ()
    """In the most promising place, the plots that are as the card wants them."""
    dry: tuple[Spot, ...] = ()
    """The plots there that need water."""
    growing: tuple[Spot, ...] = ()
    """A gardener card's watered plots there whose height or improvement is not right yet."""
    missing: tuple[ColouredSpot, ...] = ()
    """A plot card's empty cells there. None are named until a plot of its pattern is laid."""
    hungry: Sections | None = None
    """The sections that a panda card is short of."""
    food: tuple[Spot, ...] = ()
    """The plots where the panda could eat one of those."""


def progress(card_id: str, garden: Garden, eaten: Sections, tile_mix: str) -> Progress:
    match card := CARDS[card_id]:
        case PlotCard():
            return plot_progress(card, garden.layout, garden.wet, tile_mix)
        case GardenerCard():
            return gardener_progress(card, garden, tile_mix)
        case PandaCard():
            return panda_progress(card, garden, eaten)


def panda_progress(card: PandaCard, garden: Garden, eaten: Sections) -> Progress:
    price = card.sections
    need = price.green + price.yellow + price.pink
    short = {colour: max(price[colour] - eaten[colour], 0) for colour in COLOURS}
    have = need - sum(short.values())
    if have == need:
        return Progress(card.id, have, need, met=True)
    food = [
        SPOTS[cell]
        for cell, plot in garden.plots.items()
        if short[plot.colour] and plot.bamboo and plot.improvement != "enclosure"
    ]
    hungry = Sections(*short.values())
    return Progress(card.id, have, need, lacks="sections", hungry=hungry, food=tuple(food))


def begun_anchors(pattern: Pattern, layout: Layout) -> Region:
    """Where a pattern has a plot in place, and neither the pond nor a wrong colour in its way."""
    beds, tiles = layout.beds, layout.laid | 1 << POND
    begun = blocked = 0
    for offset, colour in pattern:
        begun |= beds[colour] >> offset
        blocked |= (tiles ^ beds[colour]) >> offset
    return begun & ~blocked


# The dearest part of advice, and it changes only when a plot is laid or watered.
@lru_cache(maxsize=4096)
def plot_progress(card: PlotCard, layout: Layout, wet: Region, tile_mix: str) -> Progress:
    box = [plot.colour for plot in TILE_MIXES[tile_mix]]
    spare = {colour: box.count(colour) - layout.beds[colour].bit_count() for colour in COLOURS}
    laid, watered, sites = set(cells_in(layout.laid)), set(cells_in(wet)), set(layout.sites())
    need = len(card.cells)
    best: dict[Cell, Colour] = {}
    least = (need, 0, 0)
    for pattern in PATTERNS[card.id]:
        for anchor in cells_in(begun_anchors(pattern, layout)):
            wanted = [colour for offset, colour in pattern if anchor + offset not in laid]
            if len(wanted) > least[0] or any(wanted.count(c) > spare[c] for c in wanted):
                continue
            place = {anchor + offset: colour for offset, colour in pattern}
            work = (len(wanted), -len(watered & place.keys()), -len(sites & place.keys()))
            if work < least:
                best, least = place, work
    if not best:
        wanted = [colour for _, _, colour in card.cells]
        enough = all(wanted.count(colour) <= spare[colour] for colour in wanted)
        return Progress(card.id, 0, need, lacks="plots" if enough else "impossible")
    good = tuple(SPOTS[cell] for cell in best if cell in watered)
    dry = tuple(SPOTS[cell] for cell in best if cell in laid and cell not in watered)
    missing = tuple((*SPOTS[cell], colour) for cell, colour in best.items() if cell not in laid)
    lacks: Lack | None = "plots" if missing else "water" if dry else None
    return Progress(card.id, len(good), need, not lacks, lacks, good, dry, missing=missing)


def stalk_lack(card: GardenerCard, plot: Plot) -> Lack | None:
    if not has_ground(card, plot):
        return "improvement"
    if not plot.watered:
        return "water"
    if plot.bamboo == card.height:
        return None
    return "growth" if plot.bamboo < card.height else "trimming"


def could_serve(card: GardenerCard, plot: Plot) -> bool:
    """Whether growing, eating and a chip could ever make this plot one of the card's."""
    if plot.colour != card.colour or (
        plot.improvement == "enclosure" and plot.bamboo > card.height
    ):
        return False
    return has_ground(card, plot) or plot.improvement is None


def sections_standing(card: GardenerCard, plot: Plot) -> int:
    return card.height - abs(card.height - plot.bamboo) if has_ground(card, plot) else 0


def gardener_progress(card: GardenerCard, garden: Garden, tile_mix: str) -> Progress:
    colour = card.colour
    bed = tuple([entry for entry in garden.plots.items() if entry[1].colour == colour])
    report = bed_progress(card, bed)
    if report.lacks == "plots":
        plots = [*(plot for _, plot in bed), *unlaid_plots(garden, tile_mix)]
        if sum(could_serve(card, plot) for plot in plots) < card.stalks:
            return replace(report, lacks="impossible")
    return report


# Most moves leave the plots of any one colour as they were.
@lru_cache(maxsize=4096)
def bed_progress(card: GardenerCard, bed: tuple[tuple[Cell, Plot], ...]) -> Progress:
    def promise(entry: tuple[Spot, Plot]) -> tuple[int, bool, int, bool]:
        _, plot = entry
        return sections_standing(card, plot), has_ground(card, plot), -plot.bamboo, plot.watered

    candidates = [(SPOTS[cell], plot) for cell, plot in bed if could_serve(card, plot)]
    stalks = dict(sorted(candidates, key=promise, reverse=True)[: card.stalks])
    wants = {spot: stalk_lack(card, plot) for spot, plot in stalks.items()}
    lacks = next(filter(None, reversed(wants.values())), None)
    if len(stalks) < card.stalks:
        lacks = "plots"
    return Progress(
        card.id,
        have=sum(sections_standing(card, plot) for plot in stalks.values()),
        need=card.stalks * card.height,
        met=not lacks,
        lacks=lacks,
        good=tuple(spot for spot, want in wants.items() if not want),
        dry=tuple(spot for spot, plot in stalks.items() if not plot.watered),
        growing=tuple(spot for spot, plot in stalks.items() if plot.watered and wants[spot]),
    )
