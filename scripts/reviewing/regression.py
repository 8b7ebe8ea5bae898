"""Softmax regression over the seats of a table."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Batch = tuple[Array, Array]
"""Features by position, seat and weight; and each seat's share of the win."""

STEPS = 10


def chances_of(features: Array, weights: Array) -> Array:
    odds = np.exp(features @ weights)
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def regress(batches: Sequence[Batch], penalty: float = 1) -> Array:
    """Newton's method. The penalty keeps the weights of rare cases small."""
    weights = np.zeros(batches[0][0].shape[-1])
    for _ in range(STEPS):
        gradient, curvature = -penalty * weights, penalty * np.eye(weights.size)
        for features, won in batches:
            chances = chances_of(features, weights)
            gradient += np.einsum("ps,psw->w", won - chances, features)
            centred = features - np.einsum("ps,psw->pw", chances, features)[:, None]
            rows = (centred * np.sqrt(chances)[..., None]).reshape(-1, weights.size)
            curvature += rows.T @ rows
        weights += np.linalg.solve(curvature, gradient)
    return weights
