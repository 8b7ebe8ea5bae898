"""What a card in hand still needs, as advice reports it."""

from typing import Literal

from msgspec import Struct

from .stock import ChipSource
from .terms import ColouredSpot, Sections, Spot

Lack = Literal[
    "plots",  # more plots must be laid
    "impossible",  # the plots or the water that it takes are no longer to be had
    "improvement",  # a plot of the colour must get the card's improvement, as a chip
    "water",  # the plots are there, but some are dry
    "growth",  # a stalk must grow
    "trimming",  # a stalk is too tall, and the panda must eat from it
    "sections",  # the panda must eat more
]

Step = Literal[
    "clear",  # the panda eats the plot bare, so that it can take a chip
    "chip",  # the card's improvement is put on it
    "water",
    "grow",
    "trim",  # the panda eats one section
]


class Stalk(Struct, frozen=True, gc=False):
    """A plot that could serve a gardener card, and what it still takes, in order."""

    at: Spot
    steps: tuple[Step, ...]


class Progress(Struct, frozen=True, omit_defaults=True, gc=False):
    """How near one card in hand is."""

    card: str
    have: int
    need: int
    """`have` out of `need`, for a bar: watered plots in place for a plot card, sections standing
    for a gardener card (a stalk one too tall counts as one short), and sections eaten for a panda
    card. They are equal just when the card is met."""
    met: bool = False
    lacks: Lack | None = None
    """The first thing to put right, unless it is met."""
    good: tuple[Spot, ...] = ()
    """In the most promising place, the plots that are as the card wants them."""
    dry: tuple[Spot, ...] = ()
    """The plots there that need water."""
    growing: tuple[Spot, ...] = ()
    """A gardener card's watered plots there whose height or improvement is not right yet."""
    missing: tuple[ColouredSpot, ...] = ()
    """A plot card's empty cells there. None are named until a plot of its pattern is laid."""
    hungry: Sections | None = None
    """The sections that a panda card is short of."""
    food: tuple[Spot, ...] = ()
    """The plots where the panda could eat one of those."""
    to_lay: int = 0
    """How many more plots a plot or gardener card needs."""
    missing_dry: tuple[Spot, ...] = ()
    """The `missing` cells that the pond does not water."""
    unsupported: tuple[Spot, ...] = ()
    """The `missing` cells that take no plot until one outside the pattern is laid."""
    stalks: tuple[Stalk, ...] = ()
    """A gardener card's `dry` and `growing` plots."""
    in_pile: int = 0
    """While a gardener card lacks a plot or a chip: how many unlaid plots suit it as printed."""
    chip: ChipSource | None = None
    """Where the chip is, if a gardener card's plot, laid or not, is to get one."""
    as_copy: "Progress | None" = None
    """For a later copy of a panda card: how near it is once the earlier ones are paid for."""
    competes: bool = False
    """This panda card is met, but paying for it would leave a different one no longer met."""
