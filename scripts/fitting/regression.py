"""From games to weights: logistic regression on the returns of TD(λ)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from scripts.fitting.samples import Game, Penalties
from zootable.bots.model import Weights, blend

Array = NDArray[np.float64]

LAMBDA = 0.6
"""How far a position's target trusts what happened next, against the model's view of it."""
STEPS = 25
DIGITS = 4
"""Rounding hides the last bits of a sum, which differ from one processor to another."""


class Batch:
    """Some games as arrays, with a row for each position."""

    def __init__(self, games: Sequence[Game], stages: Sequence[float]) -> None:
        samples = [sample for game in games for sample in game.samples]
        self.features = np.array([[*s.waiting, *s.to_move] for s in samples], dtype=float)
        self.features[:, self.features.shape[1] // 2 :] *= -1
        self.shares = np.array([blend(stages, sample.stage) for sample in samples])
        self.luck = np.array([sample.luck for sample in samples])
        self.results = np.array([game.result for game in games], dtype=float)
        self.lengths = np.array([len(game.samples) for game in games])

    def chances(self, weights: Array) -> Array:
        logits = ((self.features @ weights.T) * self.shares).sum(axis=1)
        return np.asarray(0.5 + np.tanh(logits / 2) / 2)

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

    def gradient(self, weights: Array) -> Array:
        chances = self.chances(weights)
        errors = self.targets(chances) - chances
        return np.asarray((self.shares * errors[:, None]).T @ self.features)

    def curvature(self, weights: Array) -> Array:
        # The floor keeps a step short where the model is sure, and may be wrong.
        chances = self.chances(weights)
        slopes = np.maximum(chances * (1 - chances), 0.05)
        stages, width = weights.shape
        blocks = np.zeros((stages, width, stages, width))
        for one in range(stages):
            for two in range(one, min(one + 2, stages)):
                scale = slopes * self.shares[:, one] * self.shares[:, two]
                rows = self.features[scale > 0]
                block = (rows * scale[scale > 0, None]).T @ rows
                blocks[one, :, two, :] = blocks[two, :, one, :] = block
        return blocks.reshape(weights.size, weights.size)


def as_array(weights: Weights) -> Array:
    """A row for each stage."""
    return np.array([*weights.waiting.values(), *weights.to_move.values()], dtype=float).T


def penalty_matrix(penalties: Penalties, stages: int, width: int) -> Array:
    steps, roles = np.diff(np.eye(stages), axis=0), np.kron([[1, -1], [-1, 1]], np.eye(width // 2))
    return np.asarray(
        penalties.change * np.eye(stages * width)
        + penalties.between_stages * np.kron(steps.T @ steps, np.eye(width))
        + penalties.between_roles * np.kron(np.eye(stages), roles)
    )


def refit(old: Weights, guess: Weights, penalties: Penalties, batches: Sequence[Batch]) -> Weights:
    """Newton steps from the old weights, each towards targets that the last step has moved."""
    weights, guessed = as_array(old), as_array(guess)
    stages, width = weights.shape
    penalty = penalty_matrix(penalties, stages, width)
    inverse = np.linalg.inv(sum((batch.curvature(weights) for batch in batches), penalty))
    for _ in range(STEPS):
        gradient = np.sum([batch.gradient(weights) for batch in batches], axis=0).ravel()
        gradient -= penalty @ (weights - guessed).ravel()
        weights = weights + (inverse @ gradient).reshape(stages, width)
    rows = (weights.T.round(DIGITS) + 0.0).tolist()
    waiting, to_move = rows[: width // 2], rows[width // 2 :]
    return Weights(
        old.stages,
        dict(zip(old.waiting, waiting, strict=True)),
        dict(zip(old.to_move, to_move, strict=True)),
    )
