from random import Random

import pytest

from tests.games.safari.positions import dealt, drive, player, position, roll
from zootable.games.safari.rules import SAFARI


def test_one_start_is_tile_0_and_the_other_is_six_tiles_clear_of_it():
    rings = [dealt(seed=seed).state.ring for seed in range(40)]
    assert {ring[0] for ring in rings} == {"start"}
    assert {ring.index("start", 1) for ring in rings} == {7, 8, 9, 10}
    assert len(set(rings)) == 40


def test_each_habitat_begins_with_one_animal():
    public = dealt().public
    for tile in public["tiles"].values():
        assert len(tile.get("animals", [])) == (tile["kind"] in ("food", "water", "nest"))
    assert (public["bag"], public["tokens"]) == (18, 12)


def test_five_missions_lie_face_down():
    public = dealt().public
    assert public["row"] == dict.fromkeys("01234", "hidden")
    assert public["pile"] == 17


def test_any_friend_may_be_dealt_and_it_lies_face_up():
    assert len({dealt(seed=seed).public["players"]["1"]["friend"] for seed in range(40)}) == 5


def test_players_park_in_turn_order_and_then_the_first_moves():
    table = dealt(players=3, first=2)
    assert table.heard() == [{"type": "turn", "seat": 2}]
    for seat, following in [(2, 0), (0, 1), (1, 2)]:
        assert (table.turn, table.public["pending"]) == (seat, "park")
        assert table.play("park", 0).heard()[-1] == {"type": "turn", "seat": following}
    assert (table.turn, table.public["pending"]) == (2, "move")


def test_a_car_parks_on_either_start():
    table = dealt()
    assert table.legal == [("park", 0), ("park", table.state.ring.index("start", 1))]


def test_parking_pays_nothing_and_tile_0_is_not_left_out_of_the_view():
    public = dealt().play("park", 0).public
    mine, theirs = public["players"].values()
    assert (mine["tile"], mine["tokens"], mine["score"], public["tokens"]) == (0, 0, 0, 12)
    assert "tile" not in theirs


def test_playing_on_leaves_a_copy_and_a_view_as_they_were():
    table = position(player(tile=7), herds={1: "pig"}, face_up=[0])
    copy, view = SAFARI.copy(table.state), SAFARI.public(table.state)
    drive(table, 1).play("point", 0, 1)
    untouched = position(player(tile=7), herds={1: "pig"}, face_up=[0]).state
    assert copy == untouched
    assert view == SAFARI.public(untouched)


@pytest.mark.parametrize(
    "reach",
    [
        lambda table: roll(table, 1, 2),
        lambda table: drive(table, 4).play("peek", 0),
        lambda table: drive(table, 1).play("flip", 0),
    ],
    ids=["drive", "peeking", "point"],
)
def test_stopping_in_the_middle_of_a_turn_leaves_a_clean_view(reach):
    table = reach(position())
    SAFARI.stop(table.state)
    assert set(table.public) == {"tiles", "row", "pile", "bag", "tokens", "players"}
    assert (table.turn, table.legal, table.private(0)) == (None, [], {})


def test_a_redeal_for_a_spectator_keeps_the_table_and_ends_a_peek():
    table = drive(position(face_up=[1]), 4).play("peek", 0)
    public = table.public
    SAFARI.redeal(table.state, None, Random(1).randrange)
    assert (table.public, table.private(0)) == (public, {})
