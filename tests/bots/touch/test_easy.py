from random import Random

from scripts.first_game import play
from tests.bots.zoo.games import choice
from tests.games.touch.positions import grab, position
from zootable.bundles.registry import find_bundle


def moves(table):
    return {choice(table, "easy", seed).action for seed in range(40)}


def test_it_never_misses_a_card_in_plain_sight():
    table = grab(position(water="pig", face_up=[1]), "sheep")
    assert moves(table) == {("place", "water")}
    assert moves(table.play("place", "water")) == {("claim", 1)}


def test_it_takes_a_card_that_it_has_just_peeked_at():
    assert moves(position(food="pig").play("peek", 0)) == {("flip", 0)}


def test_it_leaves_a_card_one_short_for_the_next_player():
    assert moves(grab(position(face_up=[1]), "sheep")) == {("place", "water")}


def test_following_the_hand_wins_a_fair_share_of_first_games():
    """Too few games to measure by, but enough to notice a rout."""
    assert sum(play(find_bundle("touch"), 3, 0, Random(seed)) for seed in range(60)) >= 20
