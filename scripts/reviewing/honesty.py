"""Whether the chart's chances come true, and beat a guess from the scores."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from scripts.reviewing.regression import Array, chances_of, regress
from zootable.review.report import chances_at
from zootable.review.turns import turns_of
from zootable.simulation.playing import Plan, play


class Forecasts(NamedTuple):
    """Each has a row for the start of each turn, and a column for each seat."""

    chances: Array
    scores: Array
    won: Array


class Tenth(NamedTuple):
    forecasts: int
    said: float
    came_true: float


def forecasts(plan: Plan, number: int) -> Forecasts:
    turns, end = turns_of(play(plan, number)[1].entries)
    return Forecasts(
        np.array([chances_at(turn.start).chances for turn in turns]),
        np.array([end.rules.standing(turn.start.game).scores for turn in turns], dtype=float),
        np.array([chances_at(end).chances] * len(turns)),
    )


def joined(games: Sequence[Forecasts]) -> Forecasts:
    return Forecasts(*(np.concatenate(part) for part in zip(*games, strict=True)))


def tenths(found: Forecasts) -> list[Tenth]:
    tenth = np.minimum((found.chances * 10).astype(int), 9)
    members = (tenth == number for number in range(10))
    return [
        Tenth(int(inside.sum()), found.chances[inside].mean(), found.won[inside].mean())
        for inside in members
        if inside.any()
    ]


def brier(chances: Array, won: Array) -> float:
    return float(((chances - won) ** 2).mean())


def guess_from_scores(found: Forecasts) -> Array:
    """Fitted to these very games, and told how late it is by the top score, so it is flattered."""
    top = found.scores.max(axis=1, keepdims=True)
    behind, late = found.scores - top, top / top.max()
    features = np.stack([behind, behind * late, behind * late**2, behind == 0], axis=-1)
    return chances_of(features, regress([(features, found.won)]))


def best_power(found: Forecasts) -> float:
    """The power of the chances that would have done best: what to multiply `sharpness` by."""
    logs = np.log(np.maximum(found.chances, 5e-4))
    return float(regress([(logs[..., None], found.won)])[0])
