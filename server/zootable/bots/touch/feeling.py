"""Telling the lumps apart by their parts."""

from collections.abc import Sequence
from random import Random

from zootable.games.touch.feel import FEEL
from zootable.games.touch.views import Lump, TouchPublic
from zootable.games.zoo.animals import Animal, full_bag, species, without


def in_bag(public: TouchPublic) -> list[Animal]:
    """The kinds of animal that are left in the bag."""
    placed = (animal for herd in public.habitats.values() for animal in herd)
    return species(without(tuple(full_bag()), placed))


def feels_like(lump: Lump, animals: Sequence[Animal], touch: float, luck: Random) -> list[Animal]:
    """The animals that have every part that is noticed. `touch` is the chance of noticing each."""
    noticed = {word for word in lump.feel if luck.random() < touch}
    return [animal for animal in animals if noticed.issubset(FEEL[animal])]
