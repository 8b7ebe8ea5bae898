"""What the progress of cards depends on in a garden, gathered once for every card and seat."""

from msgspec import Struct

from .garden import Garden, is_food
from .hexes import SPOTS, Cell
from .terms import Colour, Plot, Spot


class Bed(Struct, frozen=True, cache_hash=True, gc=False):
    """Every laid plot of one colour."""

    plots: tuple[tuple[Cell, Plot], ...]


class Food(Struct, frozen=True, cache_hash=True, gc=False):
    """Where the panda could eat, and what."""

    places: tuple[tuple[Spot, Colour], ...]


class Survey(Struct, frozen=True, gc=False):
    garden: Garden
    beds: dict[Colour, Bed]
    food: Food


def survey(garden: Garden) -> Survey:
    beds: dict[Colour, list[tuple[Cell, Plot]]] = {"green": [], "yellow": [], "pink": []}
    food = []
    for entry in garden.plots.items():
        cell, plot = entry
        beds[plot.colour].append(entry)
        if is_food(plot):
            food.append((SPOTS[cell], plot.colour))
    return Survey(garden, {c: Bed(tuple(bed)) for c, bed in beds.items()}, Food(tuple(food)))
