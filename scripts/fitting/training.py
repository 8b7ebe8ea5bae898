"""Rounds of self-play, each followed by a fit."""

from collections.abc import Iterator
from functools import lru_cache, partial
from random import Random

import numpy as np
from msgspec.json import decode, encode

from scripts.fitting.descent import Arrays, Batch, refit
from scripts.fitting.samples import Course, Game
from zootable.bots.network import Layers, Network
from zootable.cli.cores import results

UNITS = 32
ROUNDS_KEPT = 4
"""A fit reads the games of so many rounds. Older ones show how a weaker bot played."""


def train(course: Course, seed: int, jobs: int) -> Iterator[Layers]:
    """The weights after each round."""
    # Only this older generator of NumPy's promises the same numbers in every version.
    luck = np.random.RandomState(Random(seed).getrandbits(32))
    layers = first_guess(course, luck)
    batches: list[Batch] = []
    for number, (games, rate) in enumerate(course.rounds):
        play = partial(_play, course, encode(layers), f"{seed} {number}")
        with results(play, games, jobs) as played:
            batches.append(Batch(list(played), course.stages))
        del batches[:-ROUNDS_KEPT]
        weights = Arrays.of(layers)
        refit(weights, batches, rate, luck)
        yield (layers := weights.as_layers(course.names, course.stages))


def first_guess(course: Course, luck: np.random.RandomState) -> Layers:
    """One unit holds the course's guess. The others are random, and count for little."""
    inputs = luck.normal(0, 0.08, (len(course.names), UNITS))
    output = np.tile(luck.normal(0, 0.02, UNITS), (2, len(course.stages), 1))
    inputs[:, 0] = [course.first_guess.get(name, 0) for name in course.names]
    output[..., 0] = 1
    return Arrays(inputs, output).as_layers(course.names, course.stages)


def _play(course: Course, layers: bytes, seed: str, number: int) -> Game:
    return course.play(_network(layers), Random(f"{seed} {number}"))


@lru_cache(maxsize=1)
def _network(layers: bytes) -> Network:
    """One for a round, so that what it has worked out serves all of a worker's games."""
    return Network(decode(layers, type=Layers))
