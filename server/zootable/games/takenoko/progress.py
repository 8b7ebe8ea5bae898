"""How near a card is, and what it lacks."""

from collections import Counter
from collections.abc import Sequence

from .advice import Lack, Progress
from .components import CARDS, GardenerCard, PandaCard, PlotCard
from .garden import Garden
from .hexes import POND, SPOTS, Cell, Region, cells_in
from .objectives import PATTERNS, Pattern, has_ground
from .terms import COLOURS, Colour, Plot, Sections


def progress(card_id: str, garden: Garden, eaten: Sections, unlaid: Sequence[Plot]) -> Progress:
    match card := CARDS[card_id]:
        case PlotCard():
            return plot_progress(card, garden, unlaid)
        case GardenerCard():
            return gardener_progress(card, garden, unlaid)
        case PandaCard():
            return panda_progress(card, eaten)


def panda_progress(card: PandaCard, eaten: Sections) -> Progress:
    short = [max(card.sections[colour] - eaten[colour], 0) for colour in COLOURS]
    need = sum(card.sections[colour] for colour in COLOURS)
    if not any(short):
        return Progress(card.id, need, need, met=True)
    return Progress(card.id, need - sum(short), need, lacks="sections", hungry=Sections(*short))


def begun_anchors(pattern: Pattern, garden: Garden) -> Region:
    """Where a pattern has a plot in place, and neither the pond nor a wrong colour in its way."""
    beds, tiles = garden.layout.beds, garden.layout.laid | 1 << POND
    begun = blocked = 0
    for offset, colour in pattern:
        begun |= beds[colour] >> offset
        blocked |= (tiles ^ beds[colour]) >> offset
    return begun & ~blocked


def plot_progress(card: PlotCard, garden: Garden, unlaid: Sequence[Plot]) -> Progress:
    spare = [plot.colour for plot in unlaid]
    plots, sites = garden.plots, garden.layout.sites()
    best: list[tuple[Cell, Colour]] = []
    least = (len(card.cells), 0, 0)
    for pattern in PATTERNS[card.id]:
        for anchor in cells_in(begun_anchors(pattern, garden)):
            place = [(anchor + offset, colour) for offset, colour in pattern]
            wanted = [colour for cell, colour in place if cell not in plots]
            if len(wanted) > least[0] or any(wanted.count(c) > spare.count(c) for c in wanted):
                continue
            dry = sum(not plots[cell].watered for cell, _ in place if cell in plots)
            work = (len(wanted), dry, -sum(cell in sites for cell, _ in place))
            if work < least:
                best, least = place, work
    need = len(card.cells)
    if not best:
        enough = Counter(colour for _, _, colour in card.cells) <= Counter(spare)
        return Progress(card.id, 0, need, lacks="plots" if enough else "impossible")
    good = tuple(SPOTS[cell] for cell, _ in best if cell in plots and plots[cell].watered)
    thirsty = tuple(SPOTS[cell] for cell, _ in best if cell in plots and not plots[cell].watered)
    missing = tuple((*SPOTS[cell], colour) for cell, colour in best if cell not in plots)
    lacks: Lack | None = "plots" if missing else "water" if thirsty else None
    return Progress(card.id, len(good), need, not lacks, lacks, good, thirsty, missing=missing)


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


def gardener_progress(card: GardenerCard, garden: Garden, unlaid: Sequence[Plot]) -> Progress:
    def promise(cell: Cell) -> tuple[int, bool, int, bool]:
        plot = garden.plots[cell]
        return sections_standing(card, plot), has_ground(card, plot), -plot.bamboo, plot.watered

    candidates = [cell for cell, plot in garden.plots.items() if could_serve(card, plot)]
    chosen = sorted(candidates, key=promise, reverse=True)[: card.stalks]
    stalks = {SPOTS[cell]: garden.plots[cell] for cell in chosen}
    wants = {spot: stalk_lack(card, plot) for spot, plot in stalks.items()}
    lacks = next(filter(None, reversed(wants.values())), None)
    to_come = [plot for plot in unlaid if could_serve(card, plot)]
    if len(chosen) < card.stalks:
        lacks = "plots" if len(chosen) + len(to_come) >= card.stalks else "impossible"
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
