import pytest

from tests.games.safari.positions import player, position
from zootable_protocol.terms import Result


def score(**holdings):
    return position(player("monkey", **holdings)).standing.scores[0]


def test_a_mission_scores_one_and_one_for_each_animal():
    assert score(missions=["food-chicken", "food-monkey-pig-sheep"]) == 2 + 4


def test_tokens_count():
    assert score(tokens=3) == 3


@pytest.mark.parametrize(("friends", "points"), [(0, 0), (1, 3), (2, 4), (3, 5)])
def test_friends_in_the_car_score_three_four_or_five(friends, points):
    assert score(car="monkey " * friends) == points


def test_other_animals_in_the_car_score_nothing():
    assert score(car="monkey pig sheep") == 3


def test_the_highest_score_wins_whatever_the_missions():
    table = position(player(missions=["food-chicken"]), player("pig", tokens=3))
    assert table.standing == Result((2, 3), (1,))


def test_a_tie_goes_to_the_most_missions():
    table = position(player(tokens=2), player("pig", missions=["food-chicken"]))
    assert table.standing == Result((2, 2), (1,))


def test_a_tie_in_missions_too_is_shared():
    table = position(player(tokens=3), player("sheep"), player("pig", car="pig"))
    assert table.standing == Result((3, 0, 3), (0, 2))
