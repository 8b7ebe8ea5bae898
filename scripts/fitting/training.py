"""Rounds of self-play, each followed by a fit."""

from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random

from msgspec.json import decode, encode

from scripts.fitting.regression import Batch, refit
from scripts.fitting.samples import Course, Game
from zootable.bots.model import Model, Weights
from zootable.cli.cores import results

ROUNDS_KEPT = 4
"""A fit reads the games of so many rounds. Older ones show how a weaker bot played."""


def train(course: Course, seed: int, jobs: int) -> Iterator[Weights]:
    """The weights after each round."""
    guess = {name: [course.first_guess.get(name, 0)] * len(course.stages) for name in course.names}
    weights = guessed = Weights(course.stages, guess, guess)
    batches: list[Batch] = []
    for round_, games in enumerate(course.rounds):
        with results(partial(_play, course, weights, f"{seed} {round_}"), games, jobs) as played:
            batches.append(Batch(list(played), course.stages))
        del batches[:-ROUNDS_KEPT]
        weights = refit(weights, guessed, course.penalties, batches)
        yield weights


def _play(course: Course, weights: Weights, seed: str, number: int) -> Game:
    return course.play(_model(encode(weights)), Random(f"{seed} {number}"))


@lru_cache(maxsize=1)
def _model(weights: bytes) -> Model:
    """One for a round, so that what it has worked out serves all of a worker's games."""
    return Model(decode(weights, type=Weights))
