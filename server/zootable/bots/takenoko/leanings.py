"""How `hard` departs from the fitted model when it plays.

The model is fitted to say who will win, and a feature that goes with winning is not always worth a
move. `scripts/fit` finds how far to lean each way by matches, and writes `leanings.json`.
"""

from collections.abc import Mapping
from importlib.resources import files
from math import fsum

import msgspec

from zootable.bots.model import Model, Weights
from zootable.games.takenoko.terms import COLOURS

from .judgement import MODEL

LEANINGS: dict[str, dict[str, float]] = {
    "points": {"lead": 0.2},
    "claims": {"cards_ahead": 1.0},
    "plot_cards": {"plot_far": 0.8},
    "gardener_cards": {"gardener_far": 0.8},
    "panda_cards": {"meal_1": 0.6, "meal_2": 0.6, "meal_3": 0.6},
    "near_plots": {"plot_near": 0.8},
    "near_stalks": {"gardener_near": 0.8},
    "near_meals": {"meal_1": 0.5},
    "full_hand": {"hand_4": 0.5, "hand_5": 0.5},
    "channels": {"channel_1": 0.35, "channel_2": 0.35, "channel_3": 0.35},
    "chips": {"enclosure": 0.4, "fertilizer": 0.4, "watershed": 0.4},
    "spare_sections": {f"spare_{colour}_{count}": 0.5 for colour in COLOURS for count in (1, 2)},
    "food_in_line": {f"{colour}_in_line": 0.3 for colour in COLOURS},
    "standing_food": {"meal_ungrown": -0.4, "meal_last_ungrown": -0.4},
}
"""The points that one step of each adds to some features."""


def leaned(model: Model, steps: Mapping[str, float]) -> Model:
    """Stage 0 is left as it was fitted, since its chances are one turn from the truth."""
    weights = model.weights
    point = [0, *weights.waiting["lead"][1:]]

    def shifted(rows: dict[str, list[float]]) -> dict[str, list[float]]:
        return {
            feature: [
                weight + shift(feature) * each for weight, each in zip(row, point, strict=True)
            ]
            for feature, row in rows.items()
        }

    def shift(feature: str) -> float:
        return fsum(steps.get(name, 0) * adds.get(feature, 0) for name, adds in LEANINGS.items())

    return Model(Weights(weights.stages, shifted(weights.waiting), shifted(weights.to_move)))


STEPS = msgspec.json.decode(
    files(__package__).joinpath("leanings.json").read_bytes(), type=dict[str, float]
)
PLAYING_MODEL = leaned(MODEL, STEPS)
