import pytest

from zootable.bots.takenoko.features import NAMES
from zootable.bots.takenoko.judgement import MODEL
from zootable.bots.takenoko.leanings import LEANINGS, STEPS, leaned


def test_the_shipped_steps_are_for_these_leanings():
    """If not, run scripts/fit."""
    assert list(STEPS) == list(LEANINGS)
    assert {feature for each in LEANINGS.values() for feature in each} <= set(NAMES)


def test_a_step_adds_its_points_at_every_stage_but_the_last_round():
    fitted, bent = MODEL.weights.waiting, leaned(MODEL, {"claims": 2}).weights.waiting
    rows = zip(bent["cards_ahead"], fitted["cards_ahead"], fitted["lead"], strict=True)
    assert [(new - old) / point for new, old, point in rows] == pytest.approx([0, 2, 2, 2, 2, 2])
    assert bent | {"cards_ahead": fitted["cards_ahead"]} == fitted
