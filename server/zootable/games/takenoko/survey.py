"""A garden, cut into the parts that advice depends on.

A move changes one part or two. The others carry over to the next survey, with all that has been
worked out from them.
"""

from typing import Any

from msgspec import Struct

from .garden import Garden, is_food
from .hexes import SPOTS, Cell
from .terms import COLOURS, Colour, Plot, Spot

Known = dict[object, Any]
"""Results that depend on nothing but one part and their key."""


class Bed(Struct, frozen=True, gc=False):
    """Every laid plot of one colour."""

    plots: list[tuple[Cell, Plot]]
    known: Known = {}


class Food(Struct, frozen=True, gc=False):
    """Where the panda could eat, and what."""

    places: list[tuple[Spot, Colour]]
    known: Known = {}


class Survey(Struct, frozen=True, gc=False):
    garden: Garden
    beds: dict[Colour, Bed]
    food: Food
    known: Known = {}
    """Of the layout, and which plots are wet."""


def survey(garden: Garden, before: Survey | None = None) -> Survey:
    plots = garden.plots
    if before is None or not before.garden.layout.leads_to(garden.layout):
        before = Survey(Garden(), {colour: Bed([]) for colour in COLOURS}, Food([]))
    old, beds, food = before.garden.plots, before.beds, before.food
    changed = [cell for cell, plot in plots.items() if old.get(cell) is not plot]
    for colour in {plots[cell].colour for cell in changed}:
        beds = beds | {colour: Bed([item for item in plots.items() if item[1].colour == colour])}
    if any(is_food(plots[cell]) != (cell in old and is_food(old[cell])) for cell in changed):
        food = Food([(SPOTS[cell], plot.colour) for cell, plot in plots.items() if is_food(plot)])
    is_same_ground = len(plots) == len(old) and garden.wet == before.garden.wet
    return Survey(garden, beds, food, before.known if is_same_ground else {})
