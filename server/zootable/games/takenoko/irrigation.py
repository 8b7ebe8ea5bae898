"""How far the last channels and watersheds can bring water."""

from functools import cache

from msgspec import Struct

from .components import TILE_MIXES
from .dealing import without
from .garden import Garden
from .hexes import SHORE, SPOTS, Edge, Region, edges_onward
from .stock import Stock
from .terms import Colour, Plot

PLENTY = 10
"""With this many channels left, no card is given up for want of water."""


class Water(Struct, frozen=True, cache_hash=True, gc=False):
    """What is left for watering plots. It errs only towards hope."""

    reach: Region
    """The shore, and the cells that a run of the channels left could come to."""
    channels: int
    """Each waters one plot at most, because it starts beside a watered one."""
    chips: int
    printed: tuple[Colour, ...]
    """The unlaid plots that have a watershed."""
    improved: Region
    """The plots that take no chip."""
    shore: int
    """How many cells beside the pond are empty."""

    def suffices(self, dry: Region, gaps: Region = 0, colours: tuple[Colour, ...] = ()) -> bool:
        """Whether these plots, and plots of these colours laid on these gaps, could all be wet."""
        far = dry & ~self.reach
        if far and (far & self.improved or far.bit_count() > self.chips):
            return False
        gaps &= ~SHORE
        printed = sum(map(colours.__contains__, self.printed))
        watersheds = self.chips + min(printed, gaps.bit_count())
        if (dry | gaps).bit_count() > self.channels + watersheds:
            return False
        return (far | gaps & ~self.reach).bit_count() <= watersheds

    def most(self, colour: Colour) -> int:
        """How many more plots of a colour could be wet."""
        return self.channels + self.chips + self.printed.count(colour) + self.shore


def scarce_water(garden: Garden, stock: Stock) -> Water | None:
    """None while there is plenty, so that the notes of most positions stay cached."""
    if stock.channels >= PLENTY:
        return None
    improved = {cell: plot for cell, plot in garden.plots.items() if plot.improvement}
    sheds = [plot for plot in TILE_MIXES[stock.tile_mix] if plot.improvement == "watershed"]
    laid = [
        Plot(plot.colour, "watershed")
        for cell, plot in improved.items()
        if plot.improvement == "watershed" and SPOTS[cell] not in garden.chipped
    ]
    return Water(
        reach=SHORE | reach(garden.fed, stock.channels),
        channels=stock.channels,
        chips=stock.watersheds,
        printed=tuple([plot.colour for plot in without(sheds, laid)]),
        improved=sum([1 << cell for cell in improved]),
        shore=(SHORE & ~garden.layout.laid).bit_count(),
    )


def reach(edges: tuple[Edge, ...], channels: int) -> Region:
    """The cells beside any run of this many channels that begins on one of these edges."""
    region = 0
    for edge in edges if channels else ():
        region |= _reach_from(edge, channels)
    return region


# The grid's edges and the numbers below `PLENTY` are few, and every table shares them.
@cache
def _reach_from(edge: Edge, channels: int) -> Region:
    return 1 << edge[0] | 1 << edge[1] | reach(edges_onward(edge), channels - 1)
