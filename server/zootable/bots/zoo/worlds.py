"""A mission row that agrees with what one seat has seen."""

from random import Random
from typing import Any

from zootable.bots.zoo.memory import recall
from zootable.games.interface import Sight
from zootable.games.zoo.row import Row, Slot


def imagine_row(sight: Sight[Any, Any], luck: Random) -> Row:
    memory = recall(sight, retention=1)
    dealt = dict(zip(memory.unknown, luck.sample(memory.unseen, len(memory.unknown)), strict=True))
    cards = memory.face_up | memory.peeked | dealt
    slots = {
        slot: Slot(cards[slot], slot in memory.face_up, frozenset(memory.peekers[slot]))
        for slot in sight.public.row
    }
    peek = sight.private.peek
    pile = sorted(card for card in memory.unseen if card not in dealt.values())
    return Row(slots, pile, (sight.seat, peek.slot) if peek else None)
