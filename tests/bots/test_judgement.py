from random import Random

import pytest

from zootable.bots.model import Model, Weights, blend
from zootable.bots.safari import features as safari_features
from zootable.bots.safari import judgement as safari
from zootable.bots.takenoko import features as takenoko_features
from zootable.bots.takenoko import judgement as takenoko
from zootable.bundles.registry import GAMES
from zootable.games.effects import Effects
from zootable.games.interface import Setup


def test_weights_run_straight_between_stages_and_stay_level_beyond_them():
    model = Model(Weights((0, 2, 6), {"a": [1, 3, 11]}, {"a": [0, 0, 4]}))
    assert [model.at(stage, False) for stage in (0, 1, 2, 5, 9)] == [[1], [2], [3], [9], [11]]
    assert model.at(3, True) == [1]
    assert blend((0, 2, 6), 3) == [0, 0.75, 0.25]


@pytest.mark.parametrize(
    ("judgement", "features"), [(safari, safari_features), (takenoko, takenoko_features)]
)
def test_the_shipped_weights_are_for_these_features(judgement, features):
    """If not, run scripts/fit."""
    layers = judgement.NETWORK.layers
    assert (tuple(layers.inputs), layers.output.stages) == (features.NAMES, features.STAGES)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(("game", "judgement"), [("safari", safari), ("takenoko", takenoko)])
def test_the_chances_add_up_and_come_to_favour_the_winner(game, judgement, players):
    rules, luck = GAMES[game], Random(players)
    options = {name: option.default for name, option in rules.options.items()}
    effects = Effects(luck.randrange)
    state, turns = rules.setup(Setup(players, 0, options), effects), []
    while rules.turn(state) is not None:
        if effects.turn_passed_at is not None:
            turns.append(judgement.chances(state))
        effects = Effects(luck.randrange)
        rules.apply(state, luck.choice(rules.legal(state)), effects)
    winners = rules.standing(state).winners
    assert all(sum(each) == pytest.approx(1) and min(each) >= 0 for each in turns)
    assert max(turns[0]) < 0.8
    assert sum(turns[-1][seat] for seat in winners) > 1 / players
    assert judgement.chances(state) == [(s in winners) / len(winners) for s in range(players)]
