from random import Random
from statistics import fmean

import pytest

from tests.bots.zoo.games import choice, play_out, wins
from tests.games.touch.positions import dealt, idle, position, under_hand
from zootable.bots.touch import easy
from zootable.bots.touch.feeling import feels_like
from zootable.bots.touch.policy import HARD, NORMAL
from zootable.games.touch.lumps import Find, lump
from zootable.games.zoo.animals import ANIMALS

sound_levels = pytest.mark.parametrize("level", ["normal", "hard"])


@sound_levels
def test_it_reaches_feels_places_and_claims_to_win_a_card(level):
    table = position(water="pig", face_up=[1])
    assert choice(table, level) == (("reach",), "complete_mission")
    sheep = under_hand(table.play("reach")).index("sheep")
    for action, reason in [
        (("grab", sheep), "feels_right"),
        (("place", "water"), "complete_mission"),
        (("claim", 1), "win_mission"),
    ]:
        assert choice(table, level) == (action, reason)
        table.play(*action)


def test_how_often_it_can_name_a_lump_rises_with_its_level():
    def accuracy(touch):
        luck = Random(0)
        felt = [(a, feels_like(lump(Find(a, 0)), ANIMALS, touch, luck)) for a in ANIMALS * 200]
        assert all(animal in guesses for animal, guesses in felt)
        return fmean(guesses == [animal] for animal, guesses in felt)

    assert (
        0.3 < accuracy(easy.TOUCH) < 0.6 < 0.9 < accuracy(NORMAL.touch) < accuracy(HARD.touch) == 1
    )


@pytest.mark.parametrize(("level", "least", "most"), [("easy", 23, 50), ("hard", 100, 100)])
def test_easy_often_grabs_the_wrong_lump_and_hard_never(level, least, most):
    found = 0
    for seed in range(100):
        table = position(water="pig", face_up=[1]).play_by_luck(("reach",), Random(1000 + seed))
        found += under_hand(table)[choice(table, level, seed).action[1]] == "sheep"
    assert least <= found <= most


@sound_levels
def test_it_flips_a_peeked_card_only_if_it_matches(level):
    assert choice(position(food="pig").play("peek", 0), level) == (("flip", 0), "win_mission")
    assert choice(position().play("peek", 0), level).action != ("flip", 0)


@sound_levels
def test_it_does_not_leave_a_face_up_card_one_animal_short(level):
    row = ("food-rabbit-sheep", "water-pig-sheep", "food-monkey-pig-sheep", "food-chicken-sheep")
    table = position(row=row, face_up=range(4)).play("reach")
    table.play("grab", under_hand(table).index("sheep"))
    assert {choice(table, level, seed).action for seed in range(10)} == {("place", "nest")}


@sound_levels
def test_it_copes_with_an_empty_bag_and_with_being_made_to_reach(level):
    assert choice(position(bag=""), level).action[0] == "peek"
    table = idle(position(), 6).play_by_luck(("reach",), Random(0))
    assert choice(table, level).action in table.legal


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_level_finishes_at_every_table_through_forks(players):
    levels = (["hard", "easy", "normal", "random"] * 2)[:players]
    assert max(play_out(dealt(players, seed=players), levels, forks=0.1).scores) == 3


@pytest.mark.parametrize(("level", "below"), [("easy", "random"), ("normal", "easy")])
def test_a_level_beats_two_of_the_one_below(level, below):
    assert wins(dealt, (level, below, below), games=12) >= 8
