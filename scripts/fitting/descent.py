"""From games to weights: gradient descent, by Adam, on the returns of TD(λ)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scripts.fitting.samples import Game
from zootable.bots.model import Weights, blend
from zootable.bots.network import FEATURE_STEPS, LINEAR, WEIGHT_STEPS, Layers

Array = NDArray[np.float64]
Indices = NDArray[np.intp] | slice

LAMBDA = 0.3
"""How far a position's target trusts what happened next, against the network's view of it."""
PASSES = 2
"""Over all the positions, in each fit. The targets are worked out anew for each."""
STEP = 256
"""Positions."""
DECAY = 1e-6
"""What a weight pays for its square, so that a rare feature cannot mislead."""
DIGITS = 4
"""Rounding hides the last bits of a sum, which differ from one processor to another."""
_CHUNK = 4096


class Arrays(NamedTuple):
    """`Layers`, as the fit changes them."""

    inputs: Array
    """By feature and unit."""
    output: Array
    """By role (waiting, to move), stage and unit."""

    @classmethod
    def of(cls, layers: Layers) -> "Arrays":
        roles = layers.output.waiting, layers.output.to_move
        output = np.array([list(role.values()) for role in roles], dtype=float).transpose(0, 2, 1)
        return cls(np.array(list(layers.inputs.values())) / WEIGHT_STEPS, output)

    def as_layers(self, names: Sequence[str], stages: tuple[float, ...]) -> Layers:
        inputs = (self.inputs * WEIGHT_STEPS).round().astype(int).tolist()
        waiting, to_move = (
            {str(unit): row for unit, row in enumerate((role.T.round(DIGITS) + 0.0).tolist())}
            for role in self.output
        )
        return Layers(dict(zip(names, inputs, strict=True)), Weights(stages, waiting, to_move))


class Batch:
    """Some games as arrays, with a row for each position."""

    def __init__(self, games: Sequence[Game], stages: Sequence[float]) -> None:
        samples = [sample for game in games for sample in game.samples]
        self.features = np.array([[s.waiting for s in samples], [s.to_move for s in samples]])
        self.shares = np.array([blend(stages, sample.stage) for sample in samples])
        self.luck = np.array([sample.luck for sample in samples])
        self.results = np.array([game.result for game in games], dtype=float)
        self.lengths = np.array([len(game.samples) for game in games])

    def chances(self, weights: Arrays) -> Array:
        starts = range(0, len(self.luck), _CHUNK)
        return np.concatenate([_Pass(weights, self, slice(s, s + _CHUNK)).chances for s in starts])

    def targets(self, chances: Array) -> Array:
        """Worked back from the end of every game at once. The seats alternate, hence the 1 -."""
        targets = np.empty_like(chances)
        later, ends = self.results.copy(), np.cumsum(self.lengths)
        for back in range(1, self.lengths.max() + 1):
            going = self.lengths >= back
            rows = ends[going] - back
            targets[rows] = 1 - later[going]
            later[going] = LAMBDA * targets[rows] + (1 - LAMBDA) * chances[rows] - self.luck[rows]
        return targets


class _Pass:
    """The network on some positions. Arrays are by role, position, and feature or unit."""

    def __init__(self, weights: Arrays, batch: Batch, rows: Indices) -> None:
        self._features, self._shares = batch.features[:, rows] / FEATURE_STEPS, batch.shares[rows]
        sums = self._features @ weights.inputs
        self._signs = np.sign(sums)
        self._signs[..., :LINEAR] = 1
        self._units, self._output = sums * self._signs, self._shares @ weights.output
        waiting, to_move = (self._units * self._output).sum(axis=2)
        self.chances: Array = 0.5 + np.tanh((waiting - to_move) / 2) / 2

    def gradient(self, targets: Array) -> Arrays:
        """Of the mean cross-entropy."""
        errors = np.multiply.outer([1, -1], self.chances - targets)[..., None] / len(targets)
        inputs = self._features.transpose(0, 2, 1) @ (errors * self._output * self._signs)
        return Arrays(inputs.sum(axis=0), self._shares.T @ (errors * self._units))


def refit(
    weights: Arrays, batches: Sequence[Batch], rate: float, luck: np.random.RandomState
) -> None:
    """The rate falls to nothing, so the last positions weigh no more than the first."""
    means, squares = ([np.zeros_like(array) for array in weights] for _ in range(2))
    taken = 0
    for done in range(PASSES):
        steps = []
        for batch in batches:
            targets = batch.targets(batch.chances(weights))
            parts = np.array_split(luck.permutation(len(targets)), len(targets) // STEP + 1)
            steps += [(batch, rows, targets[rows]) for rows in parts]
        for at, step in enumerate(luck.permutation(len(steps))):
            batch, rows, targets = steps[step]
            gradient = _Pass(weights, batch, rows).gradient(targets)
            taken += 1
            size = rate * (1 - (done + at / len(steps)) / PASSES) * (1 - 0.999**taken) ** 0.5
            for array, slope, mean, square in zip(weights, gradient, means, squares, strict=True):
                pull = slope + DECAY * array
                mean += 0.1 * (pull - mean)
                square += 0.001 * (pull**2 - square)
                array -= size * mean / (np.sqrt(square) + 1e-5)
