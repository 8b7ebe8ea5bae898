"""A garden by colour. A move changes one colour's plots, so what is known of the others is kept."""

from functools import lru_cache

from zootable.bots.network import Part
from zootable.games.takenoko.garden import Garden, is_food
from zootable.games.takenoko.hexes import NEIGHBOURS, Cell, Region, cells_in
from zootable.games.takenoko.terms import Colour, Plot

from . import features

_PLENTY = 3


class Bed:
    """Every laid plot of one colour."""

    def __init__(self, colour: Colour, region: Region, plots: tuple[Plot, ...]) -> None:
        self.plots = dict(zip(_cells(region), plots, strict=True))
        wet = {cell: plot for cell, plot in self.plots.items() if plot.watered}
        grazed = {cell: plot for cell, plot in wet.items() if plot.improvement != "enclosure"}
        self.edible = {cell for cell, plot in grazed.items() if is_food(plot)}
        self.bare = [cell for cell in grazed if cell not in self.edible]
        self.food = min(sum([plot.bamboo for plot in grazed.values()]), _PLENTY) if grazed else -1
        """The sections standing, or -1 with no plot to grow them."""
        self.tended_from = {cell: _around(region, cell) for cell in wet}
        """For each plot that can grow, where the gardener would grow it."""
        counts = len(wet), len(plots) - len(wet), sum([plot.bamboo > 1 for plot in plots])
        enclosed = len(grazed) < len(wet)
        fertile = any(plot.improvement == "fertilizer" for plot in grazed.values())
        self.part: Part = features.bed, (colour, self.food, *counts, enclosed, fertile)


class Beds(dict[tuple[Colour, Region, tuple[Plot, ...]], Bed]):
    """The beds that one decision has met."""

    def __missing__(self, key: tuple[Colour, Region, tuple[Plot, ...]]) -> Bed:
        bed = self[key] = Bed(*key)
        return bed

    def of(self, garden: Garden) -> list[Bed]:
        """In the order of `COLOURS`."""
        plot_at, regions = garden.plots.__getitem__, garden.layout.beds.items()
        return [self[colour, at, tuple(map(plot_at, _cells(at)))] for colour, at in regions]


_cells = lru_cache(maxsize=1024)(cells_in)


@lru_cache(maxsize=1024)
def _around(region: Region, cell: Cell) -> frozenset[Cell]:
    return frozenset([cell, *[near for near in NEIGHBOURS[cell] if region >> near & 1]])
