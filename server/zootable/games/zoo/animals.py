"""The animals, the herds that they stand in, and the bag."""

from collections.abc import Iterable
from typing import Literal, cast, get_args

from zootable.games.chance import Chance

Animal = Literal["chicken", "monkey", "pig", "rabbit", "sheep"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
EACH_SPECIES = 6

Herd = tuple[Animal, ...]
"""The animals in one place, always sorted, so that equal herds compare equal."""

Bag = list[Animal]
"""Sorted too: a bag has no order to keep secret, and all its luck is in the draw."""


def as_animal(word: str | int) -> Animal:
    """An argument of a legal action."""
    return cast(Animal, word)


def joined(herd: Herd, animal: Animal) -> Herd:
    return tuple(sorted((*herd, animal)))


def without(herd: Herd, animals: Iterable[Animal]) -> Herd:
    """The herd less one animal for each of `animals` that it has."""
    rest = list(herd)
    for animal in animals:
        if animal in rest:
            rest.remove(animal)
    return tuple(rest)


def species(animals: Iterable[Animal]) -> list[Animal]:
    """One of each kind, in the order given."""
    return list(dict.fromkeys(animals))


def full_bag() -> Bag:
    return [animal for animal in ANIMALS for _ in range(EACH_SPECIES)]


def draw(bag: Bag, chance: Chance) -> Animal:
    return bag.pop(chance(len(bag)))


def put_back(bag: Bag, animals: Iterable[Animal]) -> None:
    bag.extend(animals)
    bag.sort()
