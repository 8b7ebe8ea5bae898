"""Finds Takenoko's leanings by matches between two bots that lean opposite ways."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from scripts.fitting.takenoko import new_game, play_turn
from zootable.bots.model import Model
from zootable.bots.takenoko.appraisal import Appraiser
from zootable.bots.takenoko.leanings import LEANINGS, leaned
from zootable.cli.cores import results
from zootable.games.effects import Effects
from zootable.games.takenoko.actions import END_TURN
from zootable.games.takenoko.moves import apply

TRIALS = 120
STEPS_A_POINT = 0.1
"""Short of the whole way that a gain suggests, since some of it is noise."""
START = {
    "points": 0.6,
    "claims": 0.7,
    "plot_cards": -0.3,
    "gardener_cards": 0.9,
    "panda_cards": 0.2,
    "near_plots": -0.5,
    "near_stalks": -0.3,
    "near_meals": -0.2,
    "full_hand": 0.3,
    "chips": -0.2,
    "spare_sections": -0.3,
    "food_in_line": 0.3,
    "standing_food": -0.3,
}
"""In steps. Trials are dear, so they are made around these, rounded from earlier ones."""


class Trial(NamedTuple):
    signs: list[int]
    """Which way the first bot leaned, for each of `LEANINGS`."""
    lead: float
    """Its lead in points, over one deal played from both sides."""
    luck: float
    """How much of that it seems to owe to the weather and its draws."""


def tune(model: Model, seed: int, jobs: int) -> dict[str, float]:
    """How many steps to take of each of `LEANINGS`."""
    with results(partial(trial, model, f"{seed} leanings"), TRIALS, jobs) as played:
        return best_steps(list(played))


def best_steps(trials: Sequence[Trial]) -> dict[str, float]:
    """From `START`, in proportion to what each leaning gained, with the luck regressed out."""
    causes = np.array([[*each.signs, each.luck] for each in trials])
    gains = np.linalg.lstsq(causes, np.array([each.lead for each in trials]))[0][:-1]
    steps = _from_start(np.clip(STEPS_A_POINT * gains, -1, 1).tolist())
    return {name: round(step, 2) + 0.0 for name, step in steps.items()}


def trial(model: Model, seed: str, number: int) -> Trial:
    luck = Random(f"{seed} {number}")
    signs, deal = [luck.choice((-1, 1)) for _ in LEANINGS], luck.getrandbits(64)
    one, other = leaned(model, _from_start(signs)), leaned(model, _from_start([-s for s in signs]))
    there, back = _duel([one, other], deal), _duel([other, one], deal)
    return Trial(signs, (there[0] - back[0]) / 2, (there[1] - back[1]) / 2)


def _from_start(steps: Sequence[float]) -> dict[str, float]:
    return {name: START.get(name, 0) + step for name, step in zip(LEANINGS, steps, strict=True)}


def _duel(models: list[Model], deal: int) -> tuple[int, float]:
    """The first seat's lead at the end, and its luck."""
    effects, lucky = Effects(Random(deal).randrange), [0.0, 0.0]
    state = new_game(effects)
    while not state.ending:
        appraiser = Appraiser(state, models[state.seat])
        lucky[state.seat] += play_turn(state, appraiser, effects, lambda kind: 0)
        apply(state, END_TURN, effects)
    return state.boards[0].score - state.boards[1].score, lucky[0] - lucky[1]
