from dataclasses import replace
from math import exp
from random import Random

import pytest

from scripts.fitting import safari, takenoko
from scripts.fitting.samples import Course, Game, Penalties, Sample
from scripts.fitting.training import train
from zootable.bots.model import Model


def one_toss(model, luck):
    """Two turns, then a toss that favours the higher `skill` by the logistic of the gap."""
    first, second = luck.gauss(0, 1), luck.gauss(0, 1)
    samples = [Sample(0, [first], [second], luck=0), Sample(1, [second], [first], luck=0)]
    return Game(samples, result=luck.random() < 1 / (1 + exp(second - first)))


def test_the_fit_finds_the_weights_of_a_game_whose_odds_are_known():
    course = Course(
        package="",
        names=("skill",),
        stages=(0, 1),
        first_guess={},
        penalties=Penalties(0.01, 0, 0),
        rounds=(4000,),
        play=one_toss,
    )
    (weights,) = train(course, seed=0, jobs=1)
    assert weights.waiting["skill"] + weights.to_move["skill"] == pytest.approx([1] * 4, abs=0.12)


def test_the_seed_alone_decides_the_weights():
    course = replace(safari.COURSE, rounds=(2, 2))
    alone = list(train(course, seed=5, jobs=1))
    assert list(train(replace(course, rounds=(2,)), seed=5, jobs=2)) == alone[:1]
    assert list(train(course, seed=5, jobs=1)) == alone
    assert next(train(course, seed=6, jobs=1)) != alone[0]


def test_a_game_of_takenoko_is_described_turn_by_turn_to_its_end():
    samples, result = takenoko.play(Model.shipped(takenoko.COURSE.package), Random(0))
    stages = [sample.stage for sample in samples]
    assert (stages[0], stages[-1], stages) == (9, 0, sorted(stages, reverse=True))
    assert all(len(s.waiting) == len(s.to_move) == len(takenoko.COURSE.names) for s in samples)
    assert result in (0, 0.5, 1)
