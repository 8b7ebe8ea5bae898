from random import Random

import pytest

from tests.games.zoo.pieces import check_cards
from tests.games.zoo.position import row_of
from zootable.games.effects import AddressedEvent, Effects
from zootable.games.zoo.events import Peeked, PeekTaken
from zootable.games.zoo.peeks import remembered
from zootable_protocol.events import Forked

CARDS = ("food-pig", "water-sheep", "nest-monkey", "nest-pig")


@pytest.fixture
def effects():
    return Effects(Random(0).randrange)


def memory(effects, seat):
    return remembered(sent.event for sent in effects.events if sent.to in (None, seat))


def faces_after_redeals(row, viewer):
    """By slot, every card that it held in some redeal."""
    rows = [row.copy() for _ in range(150)]
    for seed, each in enumerate(rows):
        each.redeal(viewer, Random(seed).randrange)
        check_cards(each, won=[])
    return [{each.card(slot) for each in rows} for slot in row.slots]


def test_a_peek_tells_everyone_the_slot_and_one_seat_the_face(effects):
    row_of(CARDS).peek(1, 0, effects)
    assert effects.events == [
        AddressedEvent(PeekTaken(1, 0)),
        AddressedEvent(Peeked(1, 0, "food-pig"), 1),
    ]
    assert effects.shown_to == {1}


def test_a_flip_is_shown_to_everyone(effects):
    row_of(CARDS).flip(1, 0, effects)
    assert effects.shown_to == {None}


def test_a_redeal_keeps_what_the_viewer_has_seen_and_nothing_else(effects):
    row = row_of(CARDS, face_up=[0])
    row.peek(0, 1, effects)
    row.peek(1, 2, effects)
    assert list(map(len, faces_after_redeals(row, 0))) == [1, 1, 20, 20]
    assert list(map(len, faces_after_redeals(row, None))) == [1, 21, 21, 21]


def test_no_peek_survives_a_redeal_for_a_spectator(effects):
    row = row_of(CARDS)
    row.peek(0, 1, effects)
    row.redeal(None, effects.chance)
    assert row.private(0) is None
    assert len(faces_after_redeals(row, 0)[1]) == 22


def test_a_peek_does_not_carry_over_to_the_slots_next_card(effects):
    row = row_of(CARDS)
    row.peek(0, 1, effects)
    row.flip(1, 1, effects)
    row.replace(1, effects)
    assert (row.slots[1].peeked_by, memory(effects, 0)) == (set(), {})


def test_a_seat_remembers_its_own_peeks(effects):
    row = row_of(CARDS)
    for seat, slot in [(0, 0), (1, 1), (0, 2)]:
        row.peek(seat, slot, effects)
    assert memory(effects, 0) == {0: "food-pig", 2: "nest-monkey"}


def test_dealing_the_row_again_voids_every_peek(effects):
    row = row_of(CARDS)
    row.peek(0, 1, effects)
    row.deal_again(effects)
    assert (row.slots[1].peeked_by, memory(effects, 0)) == (set(), {})


def test_a_fork_voids_every_peek():
    assert remembered([Peeked(0, 1, "food-pig"), Forked()]) == {}
