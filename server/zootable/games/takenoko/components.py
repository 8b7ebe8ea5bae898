"""What is in the box."""

from typing import ClassVar, Literal

from msgspec import Struct

from .terms import (
    COLOURS,
    DECKS,
    Chips,
    Colour,
    ColouredSpot,
    Deck,
    Improvement,
    Plot,
    Sections,
    Spot,
)

CHANNELS = 20
CHIPS = Chips(enclosure=3, fertilizer=3, watershed=3)
TALLEST = 4
HAND_LIMIT = 5
PLOTS_DRAWN = 3
EMPEROR_POINTS = 2
CARDS_TO_END = {2: 9, 3: 8, 4: 7}
CARDS_TO_END_SHORT = 5
STALL_ROUNDS = 10


class Face(Struct, tag_field="deck", frozen=True, omit_defaults=True, cache_hash=True):
    deck: ClassVar[Deck]
    id: str
    points: int
    copies: int


class PlotCard(Face, tag="plot", frozen=True):
    """Every cell needs a watered plot of its colour: anywhere, turned any way, never mirrored."""

    deck: ClassVar[Deck] = "plot"
    cells: tuple[ColouredSpot, ...]


class GardenerCard(Face, tag="gardener", frozen=True):
    """At least `stalks` stalks of exactly `height`, on plots with `ground`, or on any."""

    deck: ClassVar[Deck] = "gardener"
    colour: Colour
    stalks: int
    height: int
    ground: Improvement | Literal["plain"] | None = None


class PandaCard(Face, tag="panda", frozen=True):
    """Paid from the sections that the player's panda moves have eaten."""

    deck: ClassVar[Deck] = "panda"
    sections: Sections


Card = PlotCard | GardenerCard | PandaCard

# Points are for green, yellow and pink.
SHAPES: dict[str, tuple[tuple[Spot, ...], tuple[int, int, int]]] = {
    "line": (((0, 0), (0, 1), (0, 2)), (2, 3, 4)),
    "bend": (((0, 0), (-1, 1), (-1, 2)), (2, 3, 4)),
    "triangle": (((0, 0), (0, 1), (-1, 1)), (2, 3, 4)),
    "rhombus": (((0, 0), (0, 1), (-1, 1), (-1, 2)), (3, 4, 5)),
}
TWO_COLOURS: tuple[tuple[Colour, Colour, int], ...] = (
    ("green", "yellow", 3),
    ("green", "pink", 4),
    ("pink", "yellow", 5),
)
TALL_STALKS: dict[Improvement | Literal["plain"], tuple[int, int, int]] = {
    "fertilizer": (3, 4, 5),
    "watershed": (4, 5, 6),
    "enclosure": (4, 5, 6),
    "plain": (5, 6, 7),
}
# Colour, stalks, points.
GROUPS: tuple[tuple[Colour, int, int], ...] = (("green", 4, 8), ("yellow", 3, 7), ("pink", 2, 6))

FACES: tuple[Card, ...] = (
    *(
        PlotCard(f"plot-{shape}-{colour}", points, 1, tuple((q, r, colour) for q, r in cells))
        for shape, (cells, worth) in SHAPES.items()
        for colour, points in zip(COLOURS, worth, strict=True)
    ),
    *(
        PlotCard(
            f"plot-rhombus-{one}-{two}",
            points,
            1,
            ((0, 0, one), (0, 1, one), (-1, 1, two), (-1, 2, two)),
        )
        for one, two, points in TWO_COLOURS
    ),
    *(
        GardenerCard(f"gardener-{colour}-{ground}", points, 1, colour, 1, TALLEST, ground)
        for ground, worth in TALL_STALKS.items()
        for colour, points in zip(COLOURS, worth, strict=True)
    ),
    *(
        GardenerCard(f"gardener-{colour}-group", points, 1, colour, stalks, 3)
        for colour, stalks, points in GROUPS
    ),
    PandaCard("panda-green", 3, 5, Sections(green=2)),
    PandaCard("panda-yellow", 4, 4, Sections(yellow=2)),
    PandaCard("panda-pink", 5, 3, Sections(pink=2)),
    PandaCard("panda-mixed", 6, 3, Sections(green=1, yellow=1, pink=1)),
)

CARDS: dict[str, Card] = {card.id: card for card in FACES}

FULL_DECKS: dict[Deck, tuple[str, ...]] = {
    deck: tuple(card.id for card in FACES if card.deck == deck for _ in range(card.copies))
    for deck in DECKS
}

PRINTED: tuple[Improvement | None, ...] = (None, "watershed", "enclosure", "fertilizer")
ELEVEN, NINE, SEVEN = (6, 2, 2, 1), (6, 1, 1, 1), (4, 1, 1, 1)

TILE_MIXES: dict[str, tuple[Plot, ...]] = {
    mix: tuple(
        Plot(colour, improvement)
        for colour, row in zip(COLOURS, rows, strict=True)
        for improvement, count in zip(PRINTED, row, strict=True)
        for _ in range(count)
    )
    for mix, rows in {"box": (ELEVEN, NINE, SEVEN), "article": (NINE, ELEVEN, SEVEN)}.items()
}


class Catalogue(Struct, frozen=True):
    """What is printed on the components, and the numbers in the rulebook."""

    cards: dict[str, Card]
    plots: dict[str, tuple[Plot, ...]]
    """The 27 plots, for each value of the option `tile_mix`."""
    channels: int
    chips: Chips
    tallest: int
    hand_limit: int
    emperor_points: int


CATALOGUE = Catalogue(CARDS, TILE_MIXES, CHANNELS, CHIPS, TALLEST, HAND_LIMIT, EMPEROR_POINTS)
