"""The garden: plots, water, growth and eating."""

from msgspec import Struct
from msgspec.structs import replace

from .components import TALLEST
from .hexes import (
    NEIGHBOURS,
    POND,
    SHORE,
    SPOTS,
    SPRINGS,
    Cell,
    Edge,
    Region,
    edge_of,
    edges_onward,
    span_of,
)
from .layout import POND_ALONE, Layout
from .terms import Colour, Improvement, Plot, Shoot, Span, Spot

Growth = tuple[Shoot, ...]


def is_food(plot: Plot) -> bool:
    return plot.bamboo > 0 and plot.improvement != "enclosure"


class Garden(Struct, gc=False):
    """Only `plots` is changed in place. The rest is replaced, so a copy may share it."""

    plots: dict[Cell, Plot] = {}
    layout: Layout = POND_ALONE
    wet: Region = 0
    channels: tuple[Span, ...] = ()
    fed: tuple[Edge, ...] = SPRINGS
    """The free edges with the pond or a channel at one end."""
    chipped: tuple[Spot, ...] = ()
    panda: Cell = POND
    gardener: Cell = POND

    def copy(self) -> "Garden":
        return replace(self, plots=self.plots.copy())

    def place(self, cell: Cell, plot: Plot, chip: Improvement | None = None) -> Growth:
        """Lay a plot, with a chip on it before its first shoot if there is one."""
        if chip:
            plot = Plot(plot.colour, chip)
            self.chipped += (SPOTS[cell],)
        self.plots[cell] = plot
        self.layout = self.layout.with_plot(cell, plot.colour)
        return self.water(cell) if SHORE >> cell & 1 or plot.improvement == "watershed" else ()

    def water(self, cell: Cell) -> Growth:
        """A plot grows once, at the moment that it first becomes watered."""
        plot = self.plots[cell]
        if plot.watered:
            return ()
        self.plots[cell] = Plot(plot.colour, plot.improvement, plot.bamboo, True)
        self.wet |= 1 << cell
        return self.grow(cell)

    def grow(self, cell: Cell) -> Growth:
        plot = self.plots[cell]
        if not plot.watered or plot.bamboo == TALLEST:
            return ()
        height = min(plot.bamboo + (2 if plot.improvement == "fertilizer" else 1), TALLEST)
        self.plots[cell] = Plot(plot.colour, plot.improvement, height, True)
        q, r = SPOTS[cell]
        return ((q, r, height - plot.bamboo),)

    def bed_of(self, cell: Cell) -> list[Cell]:
        """A plot and its neighbours of the same colour. The pond has none."""
        plots = self.plots
        if cell not in plots:
            return []
        colour = plots[cell].colour
        return [cell, *[c for c in NEIGHBOURS[cell] if c in plots and plots[c].colour == colour]]

    def move_gardener(self, cell: Cell) -> Growth:
        self.gardener = cell
        return tuple([shoot for near in self.bed_of(cell) for shoot in self.grow(near)])

    def move_panda(self, cell: Cell) -> Colour | None:
        """Return the colour of the section eaten, if one is."""
        self.panda = cell
        plot = self.plots.get(cell)
        if plot is None or not is_food(plot):
            return None
        self.plots[cell] = Plot(plot.colour, plot.improvement, plot.bamboo - 1, plot.watered)
        return plot.colour

    def lay_channel(self, edge: Edge) -> Growth:
        self.extend_channels((span_of(edge),))
        return self.water(edge[0]) + self.water(edge[1])

    def extend_channels(self, spans: tuple[Span, ...]) -> None:
        self.channels += spans
        laid = [edge_of(span) for span in spans]
        opened = [near for edge in laid for near in self.opened_by(edge)]
        self.fed = tuple(sorted({*self.fed, *opened}.difference(laid)))

    def opened_by(self, edge: Edge) -> list[Edge]:
        """The free edges that a channel on this one would be the first to feed."""
        fed, channels = self.fed, self.channels
        return [e for e in edges_onward(edge) if e not in fed and span_of(e) not in channels]

    def improve(self, cell: Cell, chip: Improvement) -> Growth:
        plot = self.plots[cell]
        self.plots[cell] = Plot(plot.colour, chip, plot.bamboo, plot.watered)
        self.chipped += (SPOTS[cell],)
        return self.water(cell) if chip == "watershed" else ()

    def channel_sites(self) -> list[Edge]:
        plots = self.plots
        return [edge for edge in self.fed if edge[0] in plots and edge[1] in plots]

    def chip_sites(self) -> list[Cell]:
        return [c for c, plot in self.plots.items() if not plot.bamboo and not plot.improvement]

    def rain_sites(self) -> list[Cell]:
        return [c for c, plot in self.plots.items() if plot.watered and plot.bamboo < TALLEST]
