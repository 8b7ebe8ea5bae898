"""What the fit needs of a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from zootable.bots.network import FEATURE_STEPS, Network, Part

Row = NDArray[np.int16]
"""One seat's features, in `FEATURE_STEPS`."""


class Sample(NamedTuple):
    """A position between two turns of a two-seat game."""

    stage: float
    waiting: Row
    """Of the seat that has just moved."""
    to_move: Row
    luck: float
    """How much of that seat's chance to win it owes to this turn's dice and experiments."""


class Game(NamedTuple):
    samples: list[Sample]
    """One after each turn but the last."""
    result: float
    """For the seat that took the last turn: 1 for a win, less its luck in that turn."""


class Round(NamedTuple):
    games: int
    """How many are played before the fit."""
    rate: float
    """The size of the fit's first step."""


@dataclass(frozen=True, kw_only=True)
class Course:
    """How one game's weights are learned."""

    package: str
    names: tuple[str, ...]
    stages: tuple[float, ...]
    first_guess: dict[str, float]
    """What some features add to a seat's strength, at any stage."""
    rounds: tuple[Round, ...]
    play: Callable[[Network, Random], Game]


class Rows:
    """Turns parts into rows, rounded as the network rounds them."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._columns = {name: column for column, name in enumerate(names)}
        self._row = lru_cache(maxsize=30_000)(self._row_of)

    def __call__(self, parts: Iterable[Part]) -> Row:
        return np.asarray(np.sum(list(map(self._row, parts)), axis=0, dtype=np.int16))

    def _row_of(self, part: Part) -> Row:
        function, arguments = part
        row = np.zeros(len(self._columns), dtype=np.int16)
        for name, value in function(*arguments).items():
            row[self._columns[name]] = round(value * FEATURE_STEPS)
        return row
