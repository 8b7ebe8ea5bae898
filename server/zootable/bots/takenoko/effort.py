"""How much work a plot or gardener card still takes, in actions."""

from collections import Counter
from functools import cache, lru_cache
from math import ceil

from zootable.games.takenoko.components import PLOTS_DRAWN, GardenerCard, PlotCard
from zootable.games.takenoko.garden import Garden
from zootable.games.takenoko.hexes import (
    NEIGHBOURS,
    POND,
    SHORE,
    Cell,
    Edge,
    cells_in,
    edges_meeting,
)
from zootable.games.takenoko.objectives import PATTERNS, has_ground
from zootable.games.takenoko.progress import begun_anchors, could_serve
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import Colour, PlayerBoard, Plot

from .weights import Weights

HOPELESS = 30.0
FAR = 5
TO_LAY = 0.1
"""The work left in a piece from the reserve. Without any, it would never be laid."""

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


class Estimator:
    """Serves one decision, over which the plots still to come barely change."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.weights = weights
        # Which plots are left is public. Their order is never read.
        self.unlaid = state.pile + state.drawn
        self.spare = Counter(plot.colour for plot in self.unlaid)
        self.shore_is_full = state.garden.layout.laid & SHORE == SHORE
        self._patterns: dict[object, tuple[float, Gaps]] = {}
        self._stalks: dict[object, float] = {}
        self._fresh: dict[str, list[float]] = {}

    def watering(self, channels: float, reserve: int) -> float:
        return self.weights.channel * (channels - (1 - TO_LAY) * min(channels, reserve))

    def pattern(self, card: PlotCard, garden: Garden, board: PlayerBoard) -> tuple[float, Gaps]:
        """The work of the best place for a pattern, and the empty cells there."""
        reserve = board.channels + 2 * board.chips.watershed
        key = (card.id, reserve, garden.wet, garden.channels, *garden.layout.beds.values())
        found = self._patterns.get(key)
        if found is None:
            found = self._patterns[key] = self.best_place(card, garden, reserve)
        return found

    def best_place(self, card: PlotCard, garden: Garden, reserve: int) -> tuple[float, Gaps]:
        weights, spare, plots = self.weights, self.spare, garden.plots
        sites, distances = garden.layout.sites(), water_distances(garden.fed)
        colours = [colour for _, _, colour in card.cells]
        scarce = any(colours.count(colour) > spare[colour] for colour in colours)
        least = HOPELESS if scarce else weights.unbegun + sum(weights.plot[c] for c in colours)
        best: Gaps = []
        for pattern in PATTERNS[card.id]:
            for anchor in cells_in(begun_anchors(pattern, garden.layout)):
                work, gaps = 0.0, []
                for offset, colour in pattern:
                    if (cell := anchor + offset) not in plots:
                        gaps.append((cell, colour))
                        work += weights.plot[colour] + weights.out_of_reach * (cell not in sites)
                if work >= least:
                    continue
                dry = [
                    distance
                    for offset, _ in pattern
                    if (distance := distances.get(anchor + offset, FAR))
                    and not garden.wet >> anchor + offset & 1
                ]
                if dry:
                    channels = max(dry) + weights.further_dry_plot * (len(dry) - 1)
                    work += self.watering(channels, reserve)
                if work < least and not (scarce and Counter(c for _, c in gaps) - spare):
                    least, best = work, gaps
        return least, best

    def stalks(self, card: GardenerCard, state: State, board: PlayerBoard) -> float:
        garden, colour, chip = state.garden, card.colour, HOPELESS
        if card.ground and card.ground != "plain":
            if getattr(board.chips, card.ground):
                chip = TO_LAY
            elif getattr(state.supply.chips, card.ground):
                chip = self.weights.chip
        works = self.fresh_stalks(card).copy()
        for cell, plot in garden.plots.items():
            if plot.colour == colour:
                far = 0 if plot.watered else water_distances(garden.fed).get(cell, FAR)
                key = (card.id, plot, far and self.watering(far, board.channels), chip)
                work = self._stalks.get(key)
                if work is None:
                    work = self._stalks[key] = self.stalk(card, *key[1:])
                works.append(work)
        if len(works) < card.stalks:
            return HOPELESS
        if card.stalks == 1:
            return min(works)
        *others, hardest = sorted(works)[: card.stalks]
        return hardest + self.weights.further_stalk * sum(others)

    def stalk(self, card: GardenerCard, plot: Plot, water: float, chip: float) -> float:
        """The work of one plot, given that of bringing it water and of getting the card's chip."""
        if not could_serve(card, plot):
            return HOPELESS
        work, height, trim = 0.0, plot.bamboo, self.weights.trim
        ground: str | None = plot.improvement
        if not has_ground(card, plot):
            work, height, ground = chip + trim * height, 0, card.ground
        rate = 2 if ground == "fertilizer" else 1
        if not plot.watered:
            work, height = work + water * (ground != "watershed"), rate
        short = card.height - height
        if short < 0:
            return work + trim
        if card.height == 3 and short % rate:
            work += trim
        return work + ceil(short / rate) * (self.weights.enclosed if ground == "enclosure" else 1)

    def fresh_stalks(self, card: GardenerCard) -> list[float]:
        """The work of each stalk that the pile could still provide."""
        if card.id not in self._fresh:
            plots = [p for p in self.unlaid if p.colour == card.colour and has_ground(card, p)]
            odds = 1 - (1 - len(plots) / max(len(self.unlaid), 1)) ** PLOTS_DRAWN
            water = self.watering(2, 0) if self.shore_is_full else 0
            works = [self.weights.new_plot / odds + self.stalk(card, p, water, 0) for p in plots]
            self._fresh[card.id] = sorted(works)[: card.stalks]
        return self._fresh[card.id]
