from random import Random

import pytest

from tests.games.zoo.pieces import check_cards
from tests.games.zoo.position import row_of
from zootable.games.scene import Scene, Told
from zootable.games.zoo.events import Peeked, PeekTaken
from zootable.games.zoo.peeks import remembered
from zootable_protocol.events import Forked

CARDS = ("food-pig", "water-sheep", "nest-monkey", "nest-pig")


@pytest.fixture
def scene():
    return Scene(Random(0).randrange)


def memory(scene, seat):
    return remembered(told.event for told in scene.told if told.only in (None, seat))


def faces_after_redeals(row, viewer):
    """By slot, every card that it held in some redeal."""
    rows = [row.copy() for _ in range(150)]
    for seed, each in enumerate(rows):
        each.redeal(viewer, Random(seed).randrange)
        check_cards(each, won=[])
    return [{each.card(slot) for each in rows} for slot in row.slots]


def test_a_peek_tells_everyone_the_slot_and_one_seat_the_face(scene):
    row_of(CARDS).peek(1, 0, scene)
    assert scene.told == [Told(PeekTaken(1, 0)), Told(Peeked(1, 0, "food-pig"), 1)]
    assert scene.shown_to == {1}


def test_a_flip_is_shown_to_everyone(scene):
    row_of(CARDS).flip(1, 0, scene)
    assert scene.shown_to == {None}


def test_a_redeal_keeps_what_the_viewer_has_seen_and_nothing_else(scene):
    row = row_of(CARDS, face_up=[0])
    row.peek(0, 1, scene)
    row.peek(1, 2, scene)
    assert list(map(len, faces_after_redeals(row, 0))) == [1, 1, 20, 20]
    assert list(map(len, faces_after_redeals(row, None))) == [1, 21, 21, 21]


def test_no_peek_survives_a_redeal_for_a_spectator(scene):
    row = row_of(CARDS)
    row.peek(0, 1, scene)
    row.redeal(None, scene.chance)
    assert row.private(0) is None
    assert len(faces_after_redeals(row, 0)[1]) == 22


def test_a_peek_does_not_carry_over_to_the_slots_next_card(scene):
    row = row_of(CARDS)
    row.peek(0, 1, scene)
    row.flip(1, 1, scene)
    row.replace(1, scene)
    assert (row.slots[1].peeked_by, memory(scene, 0)) == (set(), {})


def test_a_seat_remembers_its_own_peeks(scene):
    row = row_of(CARDS)
    for seat, slot in [(0, 0), (1, 1), (0, 2)]:
        row.peek(seat, slot, scene)
    assert memory(scene, 0) == {0: "food-pig", 2: "nest-monkey"}


def test_dealing_the_row_again_voids_every_peek(scene):
    row = row_of(CARDS)
    row.peek(0, 1, scene)
    row.deal_again(scene)
    assert (row.slots[1].peeked_by, memory(scene, 0)) == (set(), {})


def test_a_fork_voids_every_peek():
    assert remembered([Peeked(0, 1, "food-pig"), Forked()]) == {}
