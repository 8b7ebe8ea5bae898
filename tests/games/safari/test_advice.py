import pytest

from tests.games.safari.positions import ONE_EACH, drive, player, position, roll


def test_every_seat_is_told_where_each_die_leads():
    table = position(player(), player("pig", tile=14), herds=ONE_EACH | {2: ""}).play("draw")
    roll(table, 6, 3)
    assert (
        table.advice(0)["destinations"]
        == table.advice(1)["destinations"]
        == [
            {"pips": 6, "tile": 3, "refills": [], "ends_game": False},
            {"pips": 3, "tile": 0, "refills": [2], "ends_game": False},
        ]
    )


@pytest.mark.parametrize(("tokens", "bag", "ends"), [(0, 2, False), (0, 1, True), (11, 2, True)])
def test_a_die_that_ends_the_game_is_marked(tokens, bag, ends):
    table = position(player(tile=7, tokens=tokens), herds=ONE_EACH | {1: "", 2: ""}, bag=bag)
    destination = roll(table, 1, 2).advice()["destinations"][0]
    table.play("drive", 1)
    assert destination["ends_game"] == (table.turn is None) == ends
    assert destination["refills"] == [e["tile"] for e in table.heard() if e["type"] == "refill"]


def test_a_goal_lists_its_matches_and_what_each_habitat_lacks():
    table = position(herds={2: "rabbit", 6: "pig", 10: "pig sheep"}, face_up=[1])
    assert table.advice()["goals"] == {
        "1": {
            "card": "water-pig-sheep",
            "matches": [10],
            "fits": [
                {"tile": 10, "lacks": [], "extra": []},
                {"tile": 6, "lacks": ["sheep"], "extra": []},
                {"tile": 14, "lacks": ["pig", "sheep"], "extra": []},
                {"tile": 2, "lacks": ["pig", "sheep"], "extra": ["rabbit"]},
            ],
        }
    }


def test_a_peeked_card_is_a_goal_for_that_seat_alone():
    table = drive(position(face_up=[1]), 4).play("peek", 0).play("skip")
    assert table.advice(0)["remembered"] == {"0": "food-pig"}
    assert list(table.advice(0)["goals"]) == ["0", "1"]
    assert "food-pig" not in str(table.advice(1))


def test_a_load_shows_what_it_completes_and_what_it_costs_in_friends():
    table = drive(position(player("pig", car="pig"), player(), herds={2: "sheep"}, face_up=[1]), 2)
    assert table.advice()["loads"] == [
        {"verb": "pick", "animal": "sheep", "completes": [], "friend_change": 0},
        {"verb": "drop", "animal": "pig", "completes": [1], "friend_change": -3},
    ]


def test_the_bag_is_low_once_a_refill_would_nearly_empty_it():
    assert not position(herds=ONE_EACH, bag=4).advice()["bag_low"]
    assert position(herds=ONE_EACH | {1: "", 2: ""}, bag=4).advice()["bag_low"]


def test_the_last_two_tokens_are_low():
    assert [position(player(tokens=n)).advice()["tokens_low"] for n in (9, 10)] == [False, True]


def test_the_score_sheet_adds_up_to_the_score():
    table = position(player(car="monkey", missions=["food-pig-rabbit"], tokens=4))
    sheet = {"animals": 2, "missions": 1, "tokens": 4, "friend": 3, "total": 10}
    assert table.advice(1)["scores"]["0"] == sheet
    assert table.public["players"]["0"]["score"] == 10


@pytest.mark.parametrize(
    ("table", "obstacles"),
    [
        (position(), {}),
        (position(player(car="pig pig pig")), {"draw": "car_full"}),
        (position(bag=0), {"draw": "bag_empty"}),
        (drive(position(herds={1: "pig"}), 1), {"drop": "car_empty", "skip": "must_load"}),
        (drive(position(player(car="pig")), 1), {"pick": "habitat_empty", "skip": "must_load"}),
        (
            drive(position(player(car="pig " * 3), herds={1: "pig"}), 1),
            {"pick": "car_full", "skip": "must_load"},
        ),
        (
            drive(position(player(car="pig"), herds={1: "pig " * 4}), 1),
            {"drop": "habitat_full", "skip": "must_load"},
        ),
        (position(pending="challenge"), {"point": "must_flip", "skip": "must_flip"}),
        (position(pending="challenge").play("flip", 0), {"flip": "one_attempt"}),
    ],
)
def test_the_mover_is_told_why_an_action_is_not_allowed(table, obstacles):
    assert (table.advice(0)["obstacles"], table.advice(1)["obstacles"]) == (obstacles, {})


def test_the_suggestion_takes_what_is_in_plain_sight():
    table = drive(position(player(car="pig"), herds=ONE_EACH, face_up=[1]), 6)
    for action in (["drop", "pig"], ["point", 1, 6]):
        assert (table.advice(0)["suggestion"], table.advice(1)["suggestion"]) == (action, None)
        table.play(*action)


def test_the_suggestion_uses_a_peek_while_it_shows_and_remembers_nothing():
    table = drive(position(herds=ONE_EACH | {3: "monkey"}, face_up=[0]), 4).play("peek", 2)
    assert table.advice()["suggestion"] == ["flip", 2]
    table.play("skip").play("draw")
    assert drive(table, 4).advice()["suggestion"] == ["flip", 1]
