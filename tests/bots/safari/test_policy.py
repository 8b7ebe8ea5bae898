import pytest

from tests.bots.zoo.games import choice, play_out, wins
from tests.games.safari.positions import ONE_EACH, dealt, drive, player, position, roll
from zootable.bots.safari import search

sound_levels = pytest.mark.parametrize("level", ["normal", "hard"])


@sound_levels
def test_it_drives_loads_and_points_to_win_a_mission(level):
    table = roll(position(player(car="pig"), herds=ONE_EACH, face_up=[1]), 3, 6)
    for action, reason in [
        (("drive", 6), "complete_mission"),
        (("drop", "pig"), "complete_mission"),
        (("point", 1, 6), "win_mission"),
    ]:
        assert choice(table, level) == (action, reason)
        table.play(*action)


@sound_levels
def test_it_remembers_a_peek_from_an_earlier_turn(level):
    table = position(player(car="pig"), herds=ONE_EACH, face_up=[0])
    drive(table, 4).play("peek", 1).play("skip").play("draw")
    drive(table, 2).play("drop", "pig")
    assert choice(table, level) == (("flip", 1), "win_mission")


@sound_levels
def test_it_ends_the_game_when_ahead_and_not_when_behind(level):
    def at_last_token(mine):
        players = player(tile=7, tokens=mine), player("pig", tile=1, tokens=11 - mine)
        return roll(position(*players, herds=ONE_EACH), 1, 2)

    assert choice(at_last_token(6), level) == (("drive", 1), "end_ahead")
    assert choice(at_last_token(4), level).action == ("drive", 2)


@sound_levels
def test_it_swaps_for_the_animal_that_a_mission_needs(level):
    players = player(car="rabbit"), player("chicken", tile=6, car="pig")
    table = drive(position(*players, herds=ONE_EACH, face_up=[1], swap=True), 6)
    assert choice(table, level) == (("swap", 1, "rabbit", "pig"), "complete_mission")


def test_it_peeks_at_a_card_that_it_does_not_know():
    table = position(herds=ONE_EACH, face_up=[2, 3, 4])
    drive(table, 4).play("peek", 0).play("skip").play("draw")
    table.state.mover.tile = 0
    assert choice(drive(table, 4), "normal") == (("peek", 1), "look_at_card")


def test_normal_takes_the_animal_that_a_rival_is_about_to_use():
    players = player(tile=5, car="chicken"), player("rabbit", tile=5, car="pig")
    table = drive(position(*players, herds={6: "sheep"}, face_up=[1]), 1)
    assert choice(table, "normal").reason == "block_rival"


@pytest.mark.parametrize("swap", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_level_finishes_at_every_table_through_forks(players, swap, monkeypatch):
    monkeypatch.setattr(search, "CHECKS", ((1, 2),))
    levels = ["hard", "easy", "normal", "random"][:players]
    assert play_out(dealt(players, seed=players, swap=swap), levels, forks=0.1).winners


@pytest.mark.parametrize("levels", [("easy", "random"), ("normal", "easy")], ids="-".join)
def test_a_level_beats_the_one_below(levels):
    assert wins(dealt, levels, games=12) >= 9
