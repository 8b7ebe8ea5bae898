import pytest

from tests.games.touch.positions import grab, idle, position


def test_goals_are_the_cards_that_the_seat_knows_and_what_they_lack():
    table = position(food="pig rabbit", face_up=[0]).play("peek", 2)
    assert table.advice(0)["goals"] == {
        "0": {"card": "food-pig", "habitat": "food", "lacks": []},
        "2": {"card": "food-monkey-pig-sheep", "habitat": "food", "lacks": ["monkey", "sheep"]},
    }
    assert "food-monkey-pig-sheep" not in str(table.advice(1))


def test_a_fresh_row_leaves_nothing_remembered():
    table = position(bag="").play("peek", 2)
    assert list(table.advice(0)["remembered"]) == ["2"]
    assert table.play("skip").advice(0)["remembered"] == {}


def test_the_holder_sees_what_each_habitat_would_complete_or_help():
    table = grab(position(face_up=range(4)), "pig")
    assert table.advice(0)["places"] == {
        "food": {"completes": [0], "helps": [2]},
        "water": {"completes": [], "helps": [1]},
        "nest": {"completes": [], "helps": []},
    }
    assert table.advice(1)["places"] == {}


def test_advice_is_the_same_however_the_lumps_lie():
    one, other = (position(face_up=[0]).play("reach", chance=[n]) for n in (0, 3))
    assert one.private(0) != other.private(0)
    assert one.advice(0) == other.advice(0)


def test_the_last_three_animals_are_a_low_bag():
    assert [position(bag="pig " * n).advice()["bag_low"] for n in (4, 3)] == [False, True]


def test_a_seat_with_two_cards_is_close_to_winning():
    table = position(missions=[("water-sheep",), ("nest-pig", "nest-monkey"), ()])
    assert table.advice()["close_to_winning"] == [1]


@pytest.mark.parametrize(
    ("table", "obstacles"),
    [
        (position(), {}),
        (position(bag=""), {"reach": "bag_empty"}),
        (position(face_up=range(4)), {"peek": "all_face_up"}),
        (idle(position(), 6), {"peek": "must_reach"}),
        (position(pending="challenge"), {"claim": "none_face_up"}),
        (position(pending="challenge", face_up=range(4)), {"flip": "all_face_up"}),
    ],
)
def test_the_mover_is_told_why_an_action_is_not_allowed(table, obstacles):
    assert (table.advice(0)["obstacles"], table.advice(1)["obstacles"]) == (obstacles, {})


def test_the_suggestion_names_no_lump_and_takes_a_card_in_plain_sight():
    assert position().play("reach").advice()["suggestion"] is None
    table = grab(position(water="pig", face_up=[1]), "sheep")
    for action in (["place", "water"], ["claim", 1]):
        assert (table.advice(0)["suggestion"], table.advice(1)["suggestion"]) == (action, None)
        table.play(*action)
