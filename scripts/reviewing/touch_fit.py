"""The weights of Touch's chances: a softmax regression from positions to who won."""

from collections.abc import Sequence
from random import Random

import numpy as np

from scripts.reviewing.regression import Batch, regress
from zootable.bots.model import Weights
from zootable.games.touch.rules import TOUCH
from zootable.review.turns import turns_of
from zootable.reviewers.touch.features import NAMES, STAGES, describe
from zootable.reviewers.touch.position import Position
from zootable.simulation.playing import Plan, play

LEVELS = ("easy", "normal", "normal", "normal", "hard")
"""A table is all of one of these, so that a score tells nothing of who is the stronger."""
SHAPE = (len(STAGES), 2, len(NAMES))
PENALTY = 3.0


def sample_game(seed: int, number: int) -> Batch:
    luck = Random(f"{seed} {number}")
    players = luck.randint(TOUCH.min_players, TOUCH.max_players)
    outcome, record = play(Plan("touch", (luck.choice(LEVELS),) * players, {}, seed), number)
    turns, _ = turns_of(record.entries)
    features = np.zeros((len(turns), players, *SHAPE))
    for at, turn in enumerate(turns):
        stage, seats = describe(Position.before_turn(turn.start.game))
        for seat, each in enumerate(seats):
            features[at, seat, STAGES.index(stage), int(seat == turn.seat)] = each
    won = np.array([seat in outcome.result.winners for seat in range(players)], dtype=float)
    return features.reshape(len(turns), players, -1), won / won.sum()


def fit(games: Sequence[Batch]) -> Weights:
    weights = regress(games, PENALTY)
    waiting, to_move = (weights.reshape(SHAPE).transpose(1, 2, 0).round(3) + 0.0).tolist()
    return Weights(
        STAGES, dict(zip(NAMES, waiting, strict=True)), dict(zip(NAMES, to_move, strict=True))
    )
