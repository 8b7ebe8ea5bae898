"""How much work a plot or gardener card still takes.

Work is a rough count of actions, which only has to put nearer cards before further ones. What an
amount of work does to a card's worth is for the fitted weights to say.
"""

from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from zootable.games.takenoko.components import (
    CARDS,
    PLOTS_DRAWN,
    TILE_MIXES,
    GardenerCard,
    PlotCard,
)
from zootable.games.takenoko.hexes import (
    NEIGHBOURS,
    POND,
    SHORE,
    Cell,
    Edge,
    Region,
    cells_in,
    edges_meeting,
)
from zootable.games.takenoko.layout import Layout
from zootable.games.takenoko.objectives import PATTERNS, has_ground
from zootable.games.takenoko.progress import begun_anchors, could_serve
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import COLOURS, Colour, PlayerBoard, Plot

from .beds import Bed
from .features import HOPELESS

FAR = 5
TO_LAY = 0.125
"""The work left in a piece from the reserve. Without any, it would never be laid."""
PLOT: dict[Colour, float] = {"green": 1.25, "yellow": 1.5, "pink": 2}
"""About the draws that it takes to be offered a plot of each colour."""
OUT_OF_REACH = 0.5
"""More for an empty cell where no plot may be laid yet."""
UNBEGUN = 2.5
CHIP = 4.0
"""The wait for clouds."""
TRIM = 0.75
SAME_BED = 0.375
"""The share of a further stalk's work that counts when it grows along with another."""

meeting = cache(edges_meeting)


class PlotEffort(NamedTuple):
    work: float
    gaps: tuple[tuple[Cell, Colour], ...]
    """The empty cells in the best place for the pattern."""
    channels: int
    """How many more than the reserve it takes to water that place."""


class StalkEffort(NamedTuple):
    work: float
    cell: Cell
    """`POND` for a plot that is still to be drawn."""
    needs_chip: bool = False
    needs_water: bool = False


@lru_cache(maxsize=512)
def water_distances(fed: tuple[Edge, ...]) -> dict[Cell, int]:
    """How many channels each cell is from water, for those nearer than `FAR`."""
    distances = dict.fromkeys(NEIGHBOURS[POND], 0)
    edges = set(fed)
    for distance in range(1, FAR):
        distances = {cell: distance for edge in edges for cell in edge} | distances
        edges = {near for edge in edges for near in meeting(edge)}
    return distances


def watering(channels: int, reserve: int) -> float:
    return channels - (1 - TO_LAY) * min(channels, reserve)


def pattern_effort(card: str, state: State, board: PlayerBoard) -> PlotEffort:
    garden, reserve = state.garden, board.channels + 2 * board.chips.watershed
    beds = garden.layout.beds.values()
    return _best_place(card, reserve, garden.wet, garden.fed, state.rules.tile_mix, *beds)


@lru_cache(maxsize=256)
def _ground(tile_mix: str, *beds: Region) -> tuple[Layout, dict[Colour, int]]:
    """The layout, and how many plots of each colour are still to come."""
    layout = Layout(dict(zip(COLOURS, beds, strict=True)), ())
    box = [plot.colour for plot in TILE_MIXES[tile_mix]]
    return layout, {c: box.count(c) - bed.bit_count() for c, bed in layout.beds.items()}


@lru_cache(maxsize=2048)
def _places(name: str, tile_mix: str, *beds: Region) -> list[tuple[PlotEffort, list[Cell]]]:
    """Each place where a pattern is begun, with its cells, by the work of laying its plots."""
    card = CARDS[name]
    assert isinstance(card, PlotCard)
    layout, spare = _ground(tile_mix, *beds)
    sites, laid = layout.sites(), set(cells_in(layout.laid))
    colours = [colour for _, _, colour in card.cells]
    scarce = [colour for colour in COLOURS if colours.count(colour) > spare[colour]]
    unbegun = HOPELESS if scarce else UNBEGUN + sum(PLOT[colour] for colour in colours)
    places: list[tuple[PlotEffort, list[Cell]]] = [(PlotEffort(unbegun, (), 0), [])]
    for pattern in PATTERNS[name]:
        for anchor in cells_in(begun_anchors(pattern, layout)):
            work, gaps, cells = 0.0, [], []
            for offset, colour in pattern:
                cells.append(cell := anchor + offset)
                if cell not in laid:
                    gaps.append((cell, colour))
                    work += PLOT[colour] + OUT_OF_REACH * (cell not in sites)
            if not any(sum(c == colour for _, c in gaps) > spare[colour] for colour in scarce):
                places.append((PlotEffort(work, tuple(gaps), 0), cells))
    return sorted(places, key=lambda place: place[0].work)


@lru_cache(maxsize=4096)
def _best_place(
    name: str, reserve: int, wet: Region, fed: tuple[Edge, ...], tile_mix: str, *beds: Region
) -> PlotEffort:
    distances, best = water_distances(fed), PlotEffort(HOPELESS, (), 0)
    for (work, gaps, _), cells in _places(name, tile_mix, *beds):
        if work >= best.work:
            break
        dry = [far for cell in cells if (far := distances.get(cell, FAR)) and not wet >> cell & 1]
        channels = max(dry) + len(dry) - 1 if dry else 0
        if (work := work + watering(channels, reserve)) < best.work:
            best = PlotEffort(work, gaps, max(channels - reserve, 0))
    return best


class Stalks:
    """Serves one decision, over which the plots still to come barely change."""

    def __init__(self, state: State) -> None:
        # Which plots are left is public. Their order is never read.
        self._unlaid = state.pile + state.drawn
        self._shore_is_full = state.garden.layout.laid & SHORE == SHORE
        self._fresh: dict[str, list[StalkEffort]] = {}
        self._known: dict[object, tuple[StalkEffort, frozenset[Cell]]] = {}

    def effort(
        self, card: GardenerCard, bed: Bed, state: State, board: PlayerBoard
    ) -> tuple[StalkEffort, frozenset[Cell]]:
        """The effort, and where one visit of the gardener would complete the card."""
        chip, fed = HOPELESS, state.garden.fed
        if card.ground and card.ground != "plain":
            if getattr(board.chips, card.ground):
                chip = TO_LAY
            elif getattr(state.supply.chips, card.ground):
                chip = CHIP
        is_wet = len(bed.tended_from) == len(bed.plots)
        key = (card.id, bed, chip) if is_wet else (card.id, bed, chip, board.channels, fed)
        if (found := self._known.get(key)) is None:
            effort = self._effort(card, bed, chip, board.channels, fed)
            finishing = _finishing(card, bed) if effort.work <= 2 else frozenset()
            found = self._known[key] = effort, finishing
        return found

    def _effort(
        self, card: GardenerCard, bed: Bed, chip: float, channels: int, fed: tuple[Edge, ...]
    ) -> StalkEffort:
        """For a group, the work of all its stalks, and the rest of the easiest."""
        stalks = self._fresh_stalks(card).copy()
        for cell, plot in bed.plots.items():
            far = 0 if plot.watered else water_distances(fed).get(cell, FAR)
            stalks.append(_stalk(card.id, cell, plot, far, far and channels, chip))
        if len(stalks) < card.stalks:
            return StalkEffort(HOPELESS, POND)
        if card.stalks == 1:
            return min(stalks)
        chosen = sorted(stalks)[: card.stalks]
        work, counted = 0.0, set[Cell]()
        for stalk in reversed(chosen):
            alone = stalk.needs_water or counted.isdisjoint(NEIGHBOURS[stalk.cell])
            work += stalk.work * (1 if alone or stalk.cell == POND else SAME_BED)
            counted.add(stalk.cell)
            counted.discard(POND)
        return StalkEffort(work, chosen[-1].cell, False, any(s.needs_water for s in chosen))

    def _fresh_stalks(self, card: GardenerCard) -> list[StalkEffort]:
        """The stalks that the pile could still provide."""
        if card.id not in self._fresh:
            plots = [p for p in self._unlaid if p.colour == card.colour and has_ground(card, p)]
            odds = 1 - (1 - len(plots) / max(len(self._unlaid), 1)) ** PLOTS_DRAWN
            stalks = sorted(_stalk(card.id, POND, p, 2 * self._shore_is_full, 0, 0) for p in plots)
            self._fresh[card.id] = [
                stalk._replace(work=stalk.work + round(4 / odds) / 4)
                for stalk in stalks[: card.stalks]
            ]
        return self._fresh[card.id]


@lru_cache(maxsize=8192)
def _stalk(name: str, cell: Cell, plot: Plot, far: int, reserve: int, chip: float) -> StalkEffort:
    """One plot, `far` channels from water, given the work of getting the card's chip."""
    card = CARDS[name]
    assert isinstance(card, GardenerCard)
    if not could_serve(card, plot):
        return StalkEffort(HOPELESS, cell)
    work, height = 0.0, plot.bamboo
    ground: str | None = plot.improvement
    if needs_chip := not has_ground(card, plot):
        work, height, ground = chip + TRIM * height, 0, card.ground
    rate = 2 if ground == "fertilizer" else 1
    needs_water = far > 0 and ground != "watershed"
    if not plot.watered:
        work, height = work + watering(far, reserve) * needs_water, rate
    short = card.height - height
    if short < 0 or (card.height == 3 and short % rate):
        work += TRIM
    work += max(ceil(short / rate), 0)
    return StalkEffort(work, cell, needs_chip and chip > TO_LAY, needs_water)


def _finishing(card: GardenerCard, bed: Bed) -> frozenset[Cell]:
    met, nearly = set(), set()
    for cell, plot in bed.plots.items():
        if plot.watered and has_ground(card, plot):
            rate = 2 if plot.improvement == "fertilizer" else 1
            if plot.bamboo == card.height:
                met.add(cell)
            elif min(plot.bamboo + rate, 4) == card.height:
                nearly.add(cell)
    grown = {cell: {cell, *NEIGHBOURS[cell]} for cell in (bed.plots if nearly else ())}
    return frozenset(
        [
            cell
            for cell, near in grown.items()
            if len(nearly & near) + len(met - near) >= card.stalks
        ]
    )
