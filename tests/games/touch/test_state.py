from random import Random

import pytest

from tests.games.touch.pieces import check_pieces
from tests.games.touch.positions import grab, position, under_hand
from zootable.games.touch.rules import TOUCH
from zootable_protocol.terms import Result


@pytest.mark.parametrize(
    "reach",
    [lambda t: t.play("reach"), lambda t: grab(t, "pig"), lambda t: t.play("peek", 0)],
    ids=["feeling", "holding", "peeking"],
)
def test_stopping_in_the_middle_of_a_turn_leaves_a_clean_view(reach):
    table = reach(position())
    TOUCH.stop(table.state)
    assert set(table.public) == {"habitats", "row", "pile", "bag", "players"}
    assert (table.turn, table.legal, table.private(0), table.public["bag"]) == (None, [], {}, 30)


def test_a_game_stopped_early_goes_to_the_most_cards_and_a_tie_is_shared():
    table = position(missions=[("nest-pig",), (), ("nest-monkey",)])
    assert table.standing == Result((1, 0, 1), (0, 2))


def test_a_redeal_keeps_the_lumps_of_the_seat_that_is_feeling_them():
    table = position().play("reach")
    lumps = table.private(0)
    TOUCH.redeal(table.state, 0, Random(1).randrange)
    assert table.private(0) == lumps


@pytest.mark.parametrize("viewer", [1, None])
def test_a_redeal_for_anyone_else_mixes_the_lumps(viewer):
    table = position().play("reach")
    order, public = under_hand(table), table.public
    TOUCH.redeal(table.state, viewer, Random(1).randrange)
    check_pieces(table.state)
    assert under_hand(table) != order
    assert table.public == public


def test_playing_on_leaves_a_copy_and_a_view_as_they_were():
    table = position()
    copy, view = TOUCH.copy(table.state), TOUCH.public(table.state)
    grab(table, "pig").play("place", "food").play("flip", 0)
    assert copy == position().state
    assert view == TOUCH.public(position().state)
