"""How much work a plot or gardener card still takes, in actions."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil

from zootable.games.takenoko.components import PLOTS_DRAWN, GardenerCard, PlotCard
from zootable.games.takenoko.garden import Garden
from zootable.games.takenoko.hexes import NEIGHBOURS, POND, Cell, Edge, cells_in, edges_meeting
from zootable.games.takenoko.objectives import PATTERNS, has_ground
from zootable.games.takenoko.progress import begun_anchors, could_serve
from zootable.games.takenoko.terms import Chips, Colour, Plot

from . import weights

HOPELESS = 30.0
FAR = 5
IN_RESERVE = 0.9
"""What is in the reserve counts for a little less than what is laid, so that it gets laid."""

Gaps = list[tuple[Cell, Colour]]

meeting = cache(edges_meeting)


@lru_cache(maxsize=512)
def water_distances(fed: tuple[Edge, ...]) -> dict[Cell, int]:
    """How many channels each cell is from water, for those nearer than `FAR`."""
    distances = dict.fromkeys(NEIGHBOURS[POND], 0)
    edges = set(fed)
    for distance in range(1, FAR):
        distances = {cell: distance for edge in edges for cell in edge} | distances
        edges = {near for edge in edges for near in meeting(edge)}
    return distances


def watering(channels: float, reserve: int) -> float:
    return weights.CHANNEL * (channels - IN_RESERVE * min(channels, reserve))


def pattern_work(
    card: PlotCard, garden: Garden, reserve: int, spare: Counter[Colour]
) -> tuple[float, Gaps]:
    """The work of the best place for a pattern, and the empty cells there."""
    plots, sites = garden.plots, garden.layout.sites()
    distances = water_distances(garden.fed)
    colours = [colour for _, _, colour in card.cells]
    scarce = any(colours.count(colour) > spare[colour] for colour in colours)
    least = HOPELESS if scarce else weights.UNBEGUN + sum(weights.PLOT[c] for c in colours)
    best: Gaps = []
    for pattern in PATTERNS[card.id]:
        for anchor in cells_in(begun_anchors(pattern, garden)):
            work, furthest, dry = 0.0, 0, 0
            gaps: Gaps = []
            for offset, colour in pattern:
                cell = anchor + offset
                if cell not in plots:
                    gaps.append((cell, colour))
                    work += weights.PLOT[colour] + weights.OUT_OF_REACH * (cell not in sites)
                elif plots[cell].watered:
                    continue
                if distance := distances.get(cell, FAR):
                    furthest, dry = max(furthest, distance), dry + 1
            if dry:
                work += watering(furthest + weights.SHARED_CHANNEL * (dry - 1), reserve)
            if work < least and not (scarce and Counter(c for _, c in gaps) - spare):
                least, best = work, gaps
    return least, best


def stalk_work(card: GardenerCard, plot: Plot, water: float, chip: float) -> float:
    """The work of one plot, given that of bringing it water and of getting the card's chip."""
    if not could_serve(card, plot):
        return HOPELESS
    work, height = 0.0, plot.bamboo
    ground: str | None = plot.improvement
    if not has_ground(card, plot):
        work, height, ground = chip + weights.TRIM * height, 0, card.ground
    rate = 2 if ground == "fertilizer" else 1
    if not plot.watered:
        work, height = work + water * (ground != "watershed"), rate
    short = card.height - height
    if short < 0:
        return work + weights.TRIM
    if card.height == 3 and rate == 2 and short % 2:
        work += weights.TRIM
    return work + ceil(short / rate) * (weights.ENCLOSED if ground == "enclosure" else 1)


def fresh_stalk_work(card: GardenerCard, unlaid: Sequence[Plot], water: float) -> list[float]:
    """The work of each stalk that the pile could still provide, the least first."""
    suitable = [plot for plot in unlaid if plot.colour == card.colour and has_ground(card, plot)]
    if not suitable:
        return []
    odds = 1 - (1 - len(suitable) / len(unlaid)) ** PLOTS_DRAWN
    works = sorted(stalk_work(card, plot, water, 0) for plot in suitable)
    return [weights.NEW_PLOT / odds + work for work in works[: card.stalks]]


def stalks_work(
    card: GardenerCard,
    garden: Garden,
    reserve: int,
    chips: Chips,
    supply: Chips,
    fresh: list[float],
) -> float:
    chip = HOPELESS
    if card.ground and card.ground != "plain":
        if chips[card.ground]:
            chip = 1 - IN_RESERVE
        elif supply[card.ground]:
            chip = weights.CHIP
    works = fresh.copy()
    for cell, plot in garden.plots.items():
        if plot.colour == card.colour:
            far = 0 if plot.watered else water_distances(garden.fed).get(cell, FAR)
            works.append(stalk_work(card, plot, far and watering(far, reserve), chip))
    if len(works) < card.stalks:
        return HOPELESS
    *others, hardest = sorted(works)[: card.stalks]
    return hardest + weights.TOGETHER * sum(others)
