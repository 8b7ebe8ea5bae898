"""A fitted judgement of positions: each seat's chance to win, from numbers that describe it."""

from collections.abc import Sequence
from importlib.resources import files
from math import exp, fsum
from operator import mul

import msgspec

Features = Sequence[float]


class Weights(msgspec.Struct, frozen=True):
    """For each feature, its weight at each of `stages`. `scripts/fit` writes these."""

    stages: tuple[float, ...]
    """Values of the game's own measure of the time left, in rising order."""
    waiting: dict[str, list[float]]
    to_move: dict[str, list[float]]
    """For the seat whose turn is next. Every other seat is `waiting`."""


class Model:
    """A seat's strength is a weighted sum of its features, and the chances are their softmax."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._at: dict[tuple[float, bool], list[float]] = {}

    @classmethod
    def shipped(cls, package: str) -> "Model":
        text = files(package).joinpath("weights.json").read_bytes()
        return cls(msgspec.json.decode(text, type=Weights))

    def at(self, stage: float, to_move: bool) -> list[float]:
        """The weight of each feature, in order."""
        found = self._at.get((stage, to_move))
        if found is None:
            shares = blend(self.weights.stages, stage)
            rows = self.weights.to_move if to_move else self.weights.waiting
            found = self._at[stage, to_move] = [dot(row, shares) for row in rows.values()]
        return found


def blend(stages: Sequence[float], stage: float) -> list[float]:
    """The share of each of `stages` in a straight line between the two on either side."""
    shares = [0.0] * len(stages)
    above = next((at for at in range(1, len(stages)) if stages[at] >= stage), len(stages) - 1)
    low, high = stages[above - 1], stages[above]
    shares[above] = min(max((stage - low) / (high - low), 0), 1)
    shares[above - 1] = 1 - shares[above]
    return shares


def dot(weights: Features, features: Features) -> float:
    """Sums of fractions use `fsum` throughout: `sum` rounds differently from Python 3.12 on."""
    return fsum(map(mul, weights, features))


def softmax(strengths: Sequence[float]) -> list[float]:
    best = max(strengths)
    odds = [exp(strength - best) for strength in strengths]
    total = fsum(odds)
    return [each / total for each in odds]
