from random import Random

import pytest

from scripts.fitting.tuning import START, STEPS_A_POINT, Trial, best_steps
from zootable.bots.takenoko.leanings import LEANINGS


def test_a_leaning_moves_by_what_it_gained_and_not_by_luck():
    luck, claims, trials = Random(0), list(LEANINGS).index("claims"), []
    for _ in range(40):
        signs = [luck.choice((-1, 1)) for _ in LEANINGS]
        lucky = luck.gauss(3 * signs[0], 5)
        trials.append(Trial(signs, 2 * signs[claims] + lucky, lucky))
    expected = dict.fromkeys(LEANINGS, 0) | START | {"claims": START["claims"] + 2 * STEPS_A_POINT}
    assert best_steps(trials) == pytest.approx(expected)
