"""Set-up, secrets, and whole games of random play."""

import re
from itertools import islice
from random import Random

import msgspec
import pytest

from tests.games.takenoko.pieces import check_pieces
from tests.games.takenoko.position import Position, random_game
from zootable.bundles.registry import bundle_of
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.rules import TAKENOKO
from zootable_protocol.events import TABLE_EVENTS


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def secrets(state):
    return state.hands, state.decks, state.pile, state.drawn


@pytest.mark.parametrize("players", [2, 3, 4])
def test_set_up(players):
    _, state, _ = next(random_game(1, players))
    view = as_json(TAKENOKO.public(state))
    assert (view["plots"], view["panda"], view["gardener"], view["pile"]) == (
        {},
        [0, 0],
        [0, 0],
        27,
    )
    assert view["decks"] == dict.fromkeys(("plot", "gardener", "panda"), 15 - players)
    assert view["supply"] == {
        "channels": 20,
        "chips": {"enclosure": 3, "fertilizer": 3, "watershed": 3},
    }
    assert not {"weather", "pending", "emperor"} & set(view)
    for hand in state.hands:
        assert [CARDS[card].deck for card in hand] == ["plot", "gardener", "panda"]


def test_seat_zero_is_not_left_out_as_the_emperors_holder():
    position = Position({"1,0": "green enclosure 2"})
    position.state.emperor = 0
    view = as_json(position.view)
    assert view["emperor"] == 0
    assert view["plots"] == {
        "1,0": {"colour": "green", "improvement": "enclosure", "bamboo": 2, "watered": True}
    }


def test_drawn_plots_are_shown_to_the_drawer_alone():
    position = Position().play("draw_plots")
    assert (position.sight(1).private.drawn, position.effects.shown_to) == ((), {0})
    position.play("place_plot", 0, 1, 0)
    assert None in position.effects.shown_to
    assert (len(position.heard(0)), len(position.heard(1))) == (2, 1)


def test_event_tags_differ_from_the_tables():
    tags = [event.__struct_config__.tag for event in TABLE_EVENTS + bundle_of(TAKENOKO).wire.events]
    assert len(set(tags)) == len(tags)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_game_keeps_its_pieces_and_names_no_unseen_card(players):
    for _, state, effects in random_game(players, players, tile_mix="article"):
        check_pieces(state)
        legal = TAKENOKO.legal(state)
        assert len(set(legal)) == len(legal)
        heard = [sent.event for sent in effects.events if sent.to is None]
        text = msgspec.json.encode([TAKENOKO.public(state), heard]).decode()
        claimed = {card for board in state.boards for card in board.done}
        assert set(re.findall(r"\w+(?:-\w+)+", text)) <= claimed
        assert "null" not in text
        for event in (sent.event for sent in effects.events):
            if type(event) in bundle_of(TAKENOKO).wire.events:
                assert bundle_of(TAKENOKO).narrate(event, "ABCD").endswith(".")
    assert state.ending


@pytest.mark.parametrize("viewer", [None, 0, 2])
def test_a_redeal_keeps_the_viewers_sight_and_no_trace_of_the_secrets(viewer):
    for _, state, _ in islice(random_game(5, 3), 0, 300, 7):
        twin, third = TAKENOKO.copy(state), TAKENOKO.copy(state)
        TAKENOKO.redeal(twin, viewer, Random(1).randrange)
        check_pieces(twin)
        assert TAKENOKO.public(twin) == TAKENOKO.public(state)
        assert secrets(twin) != secrets(state)
        if viewer is not None:
            assert TAKENOKO.private(twin, viewer) == TAKENOKO.private(state, viewer)
        if viewer == state.seat:
            assert TAKENOKO.legal(twin) == TAKENOKO.legal(state)
        TAKENOKO.redeal(twin, viewer, Random(2).randrange)
        TAKENOKO.redeal(third, viewer, Random(2).randrange)
        assert secrets(twin) == secrets(third)


def test_later_moves_change_neither_a_copy_nor_a_view():
    def picture(state):
        return msgspec.json.encode([TAKENOKO.public(state), secrets(state), TAKENOKO.legal(state)])

    kept = [
        (TAKENOKO.copy(state), TAKENOKO.public(state), picture(state))
        for _, state, _ in random_game(3)
    ]
    for copy, view, then in kept:
        assert picture(copy) == then
        assert view == TAKENOKO.public(copy)
