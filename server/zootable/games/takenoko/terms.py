"""The game's words, and the small values that its state, views and events share."""

from typing import Literal, Self, get_args

from msgspec import Struct
from msgspec.structs import replace

Colour = Literal["green", "yellow", "pink"]
Improvement = Literal["enclosure", "fertilizer", "watershed"]
Deck = Literal["plot", "gardener", "panda"]
Weather = Literal["sun", "rain", "wind", "storm", "clouds", "any"]
Pending = Literal["weather", "rain", "storm", "chip", "plot"]
ActionKind = Literal["draw_plots", "take_channel", "gardener", "panda", "draw_card"]
Ending = Literal["emperor", "stall", "stopped"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
IMPROVEMENTS: tuple[Improvement, ...] = get_args(Improvement)
DECKS: tuple[Deck, ...] = get_args(Deck)
DIE: tuple[Weather, ...] = get_args(Weather)
ACTION_KINDS: tuple[ActionKind, ...] = get_args(ActionKind)

Spot = tuple[int, int]
"""A cell's axial `(q, r)`: pointy side up, `+q` east, `+r` south-east. The pond is `(0, 0)`."""

Span = tuple[int, int, int, int]
"""The edge between two cells, as `(q1, r1, q2, r2)` with the smaller `(q, r)` first."""

Shoot = tuple[int, int, int]
"""`(q, r, sections added)`."""

ColouredSpot = tuple[int, int, Colour]


class Plot(Struct, frozen=True, omit_defaults=True, gc=False):
    """A plot in the garden, or one that is not laid yet and so is bare and dry."""

    colour: Colour
    improvement: Improvement | None = None
    bamboo: int = 0
    watered: bool = False


class Tally(Struct, frozen=True, gc=False):
    """A count of each of three kinds. All three are always sent."""

    def __getitem__(self, kind: str) -> int:
        count: int = getattr(self, kind)
        return count

    def plus(self, kind: str, count: int = 1) -> Self:
        return replace(self, **{kind: getattr(self, kind) + count})


class Sections(Tally, frozen=True):
    """Bamboo sections by colour."""

    green: int = 0
    yellow: int = 0
    pink: int = 0


class Chips(Tally, frozen=True):
    """Improvement chips by kind."""

    enclosure: int = 0
    fertilizer: int = 0
    watershed: int = 0


class Backs(Tally, frozen=True):
    """Face-down cards by deck."""

    plot: int = 0
    gardener: int = 0
    panda: int = 0


class Supply(Struct, frozen=True, gc=False):
    channels: int
    chips: Chips


class PlayerBoard(Struct, frozen=True, gc=False):
    """What lies in front of one player."""

    hand: Backs
    eaten: Sections
    channels: int
    chips: Chips
    done: tuple[str, ...]
    """The claimed cards, in the order claimed."""
    score: int
    """The emperor included."""
