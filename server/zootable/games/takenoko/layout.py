"""Where the plots lie, and what follows from that alone."""

from .hexes import NAMES, POND, SHORE, STEPS, Cell, Region, cells_in, touching_two
from .terms import COLOURS, Colour


class Layout:
    """Never changes, so copies of a garden share one, along with all it has worked out."""

    __slots__ = ("_lines", "_site_region", "_sites", "beds", "laid", "names")

    def __init__(self, beds: dict[Colour, Region], names: tuple[str, ...]) -> None:
        self.beds = beds
        self.names = names
        self.laid: Region = beds["green"] | beds["yellow"] | beds["pink"]
        self._site_region: Region | None = None
        self._sites: list[Cell] | None = None
        self._lines: dict[Cell, list[Cell]] = {}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and (self.beds, self.names) == (other.beds, other.names)

    def __hash__(self) -> int:
        return hash(self.names)

    def with_plot(self, cell: Cell, colour: Colour) -> "Layout":
        beds = {**self.beds, colour: self.beds[colour] | 1 << cell}
        return Layout(beds, (*self.names, NAMES[cell]))

    def leads_to(self, later: "Layout") -> bool:
        """Whether laying more plots can make it that one."""
        return later is self or all(not bed & ~later.beds[c] for c, bed in self.beds.items())

    def site_region(self) -> Region:
        """The empty cells that touch the pond or at least two plots."""
        if self._site_region is None:
            self._site_region = (SHORE | touching_two(self.laid)) & ~(self.laid | 1 << POND)
        return self._site_region

    def sites(self) -> list[Cell]:
        if self._sites is None:
            self._sites = cells_in(self.site_region())
        return self._sites

    def in_line(self, start: Cell) -> list[Cell]:
        """The tiles on a straight line from `start`, with no gap between."""
        found = self._lines.get(start)
        if found is None:
            found = self._lines[start] = []
            tiles = self.laid | 1 << POND
            for step in STEPS:
                cell = start + step
                while tiles >> cell & 1:
                    found.append(cell)
                    cell += step
        return found


POND_ALONE = Layout(dict.fromkeys(COLOURS, 0), ())
