from random import Random

from scripts.first_game import play
from tests.bots.zoo.games import choice
from tests.games.safari.positions import ONE_EACH, drive, player, position, roll
from zootable.bundles.registry import find_bundle


def moves(table):
    return {choice(table, "easy", seed).action for seed in range(40)}


def test_it_never_misses_a_match_in_plain_sight():
    table = drive(position(player(car="pig"), herds=ONE_EACH, face_up=[1]), 6)
    assert moves(table) == {("drop", "pig")}
    assert moves(table.play("drop", "pig")) == {("point", 1, 6)}


def test_it_does_not_end_a_game_that_it_is_losing_and_does_end_one_that_it_has_won():
    def at_last_token(mine):
        players = player(tile=7, tokens=mine), player("pig", tile=1, tokens=11 - mine)
        return roll(position(*players, herds=ONE_EACH), 1, 2)

    assert moves(at_last_token(4)) == {("drive", 2)}
    assert moves(at_last_token(6)) == {("drive", 1)}


def test_it_does_not_put_its_friend_out_for_nothing():
    table = drive(position(player("monkey", car="monkey sheep"), herds=ONE_EACH), 2)
    assert ("drop", "monkey") not in moves(table)


def test_it_sometimes_overlooks_the_die_that_would_complete_a_card():
    table = roll(position(player(car="pig"), herds=ONE_EACH, face_up=[1]), 3, 6)
    assert moves(table) == {("drive", 3), ("drive", 6)}


def test_it_sometimes_tries_a_habitat_with_one_animal_too_many():
    table = position(herds={1: "pig rabbit"}, pending="challenge").play("flip", 0)
    assert moves(table) == {("skip",), ("point", 0, 1)}


def test_following_the_hand_wins_a_good_share_of_first_games():
    """Too few games to measure by, but enough to notice a rout either way."""
    wins = sum(play(find_bundle("safari"), 2, 0, Random(seed)) for seed in range(60))
    assert 18 <= wins <= 34
