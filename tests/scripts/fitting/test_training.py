from dataclasses import replace
from math import exp
from random import Random

import msgspec
import numpy as np
import pytest

from scripts.fitting import safari, takenoko
from scripts.fitting.descent import Arrays, Batch
from scripts.fitting.samples import Course, Game, Round, Rows, Sample
from scripts.fitting.text import layers_text
from scripts.fitting.training import train
from zootable.bots.network import Layers, Network, labels

SEAT = labels("skill", "nerves")
row = Rows(("skill", "nerves"))


def one_toss(network, luck):
    """Two turns, then a toss that favours more skill, and nerves that are nearer to 0."""
    seats = [(luck.gauss(0, 1), luck.gauss(0, 1)) for _ in range(2)]
    first, second = (row([(SEAT, seat)]) for seat in seats)
    one, other = (skill - abs(nerves) for skill, nerves in seats)
    samples = [Sample(0, first, second, luck=0), Sample(1, second, first, luck=0)]
    return Game(samples, result=luck.random() < 1 / (1 + exp(other - one)))


def test_the_fit_finds_the_odds_of_a_game_that_no_weighted_sum_describes():
    rounds = (Round(3000, 0.02),) * 3
    course = Course(
        package="",
        names=("skill", "nerves"),
        stages=(0, 1),
        first_guess={},
        rounds=rounds,
        play=one_toss,
    )
    *_, layers = train(course, seed=0, jobs=1)
    network = Network(layers)
    seats = (1, 0), (-1, 0), (0, 1), (0, -1)
    strengths = [network.strength(network.units([(SEAT, seat)]), 1, False) for seat in seats]
    assert strengths == pytest.approx([1, -1, -1, -1], abs=0.2)


def test_the_seed_alone_decides_the_weights():
    course = replace(safari.COURSE, rounds=(Round(2, 0.01),) * 2)
    alone = list(train(course, seed=5, jobs=1))
    assert next(train(course, seed=5, jobs=2)) == alone[0]
    assert list(train(course, seed=5, jobs=1)) == alone
    assert next(train(course, seed=6, jobs=1)) != alone[0]
    assert msgspec.json.decode(layers_text(alone[-1]), type=Layers) == alone[-1]


def test_the_fit_sees_a_game_of_takenoko_as_the_bots_do(monkeypatch):
    judged, judge = [], takenoko.chances_after_turn

    def watched(state, network):
        judged.append(judge(state, network)[state.seat])
        return judge(state, network)

    monkeypatch.setattr(takenoko, "chances_after_turn", watched)
    network = Network.shipped(takenoko.COURSE.package)
    game = takenoko.play(network, Random(0))
    stages = [sample.stage for sample in game.samples]
    assert (stages[0], stages[-1], stages) == (9, 0, sorted(stages, reverse=True))
    assert game.result in (0, 0.5, 1)
    chances = Batch([game], takenoko.COURSE.stages).chances(Arrays.of(network.layers))
    assert np.allclose(chances, judged[: len(stages)])
