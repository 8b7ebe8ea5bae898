"""Animals as they come under the hand: nameless shapes, different at every reach."""

import cmath
from collections.abc import Iterator
from functools import lru_cache
from hashlib import shake_128
from math import sin, tau
from typing import NamedTuple

from zootable.games.chance import Chance, shuffle
from zootable.games.touch.curves import POINTS, in_box
from zootable.games.touch.feel import FEEL
from zootable.games.touch.outlines import SHAPES
from zootable.games.touch.views import Lump
from zootable.games.zoo.animals import Animal, Bag, species

GRAINS = 2**31
WOBBLE = 0.028
"""How far a point may stray each way, in radii: enough to squash a body, but not to lose an ear."""
RIPPLES = (2.5, 4.5)
"""The range of a wobble's radians to the radius. Slow waves bend a shape and never fold it."""
SIZES = (0.9, 1.0)


class Find(NamedTuple):
    """All that the state keeps of a lump, so that folding a log draws no outline."""

    animal: Animal
    grain: int
    """The chance outcome that decides how it lies."""


def rummage(bag: Bag, chance: Chance) -> tuple[Find, ...]:
    """One animal of each species in the bag, in random order."""
    animals = species(bag)
    shuffle(animals, chance)
    return tuple(Find(animal, chance(GRAINS)) for animal in animals)


@lru_cache(maxsize=256)
def lump(find: Find) -> Lump:
    """The same find always feels the same, so a reconnect or a replay changes nothing."""
    luck = _fractions(find.grain)
    start = int(next(luck) * POINTS)
    shape = SHAPES[find.animal][start:] + SHAPES[find.animal][:start]
    if next(luck) < 0.5:
        # Reversed as well, so that every outline runs clockwise.
        shape = [point.conjugate() for point in reversed(shape)]
    turn = cmath.rect(1, tau * next(luck))
    shape = _wobbled([point * turn for point in shape], luck)
    size = _between(SIZES, next(luck))
    words = sorted(FEEL[find.animal], key=lambda _: next(luck))
    return Lump(in_box(shape, size), tuple(words))


def _wobbled(shape: list[complex], luck: Iterator[float]) -> list[complex]:
    across, down = _between(RIPPLES, next(luck)), _between(RIPPLES, next(luck))
    x_phase, y_phase = tau * next(luck), tau * next(luck)
    return [
        p + WOBBLE * complex(sin(down * p.imag + x_phase), sin(across * p.real + y_phase))
        for p in shape
    ]


def _between(limits: tuple[float, float], fraction: float) -> float:
    low, high = limits
    return low + (high - low) * fraction


def _fractions(grain: int) -> Iterator[float]:
    """Stretch one outcome into sixteen numbers from 0 up to 1."""
    stream = shake_128(grain.to_bytes(4, "big")).digest(32)
    return (int.from_bytes(stream[at : at + 2], "big") / 2**16 for at in range(0, 32, 2))
