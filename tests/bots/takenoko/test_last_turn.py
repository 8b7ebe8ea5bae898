from random import Random

import pytest
from msgspec.structs import replace

from tests.games.takenoko.position import Position
from zootable.bots.takenoko.policy import hard

SURE_POINTS, LONG_SHOT = ("gardener", 1, 0), ("draw_card", "gardener")


@pytest.mark.parametrize(("behind", "move"), [(2, SURE_POINTS), (6, LONG_SHOT), (9, SURE_POINTS)])
def test_hard_takes_a_long_shot_only_where_nothing_else_can_win(behind, move):
    """Growing and eating green makes 3 points. One gardener card would make 7 of the pink stalk."""
    position = Position({"1,0": "green 0", "0,1": "pink 3"}, hand=["panda-green"]).give(green=1)
    state = position.state
    state.emperor, state.boards[1] = 1, replace(state.boards[1], score=behind)
    position.stand(panda=(0, 1))
    assert hard(position.sight(), Random(0)).action == move
