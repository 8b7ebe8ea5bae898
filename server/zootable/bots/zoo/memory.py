"""What a bot knows of the mission row, rebuilt from the events that its seat was told."""

from random import Random
from typing import Any, NamedTuple

from zootable.games.interface import Sight
from zootable.games.zoo.events import Flipped, PeekTaken, RowDealt
from zootable.games.zoo.missions import MISSIONS, Card
from zootable.games.zoo.peeks import remembered
from zootable.games.zoo.views import HIDDEN
from zootable_protocol.events import Forked, TurnBegan


class Memory(NamedTuple):
    face_up: dict[int, Card]
    peeked: dict[int, Card]
    """The face-down cards that the bot recalls, by slot."""
    unknown: list[int]
    """The other face-down slots."""
    unseen: list[Card]
    """What those slots and the pile may hold."""
    peekers: dict[int, set[int]]
    """The seats that have looked at each face-down slot."""


def recall(sight: Sight[Any, Any], retention: float) -> Memory:
    """`retention` is the chance that a peek survives each of the bot's later turns."""
    row: dict[int, str] = sight.public.row
    peekers: dict[int, set[int]] = {slot: set() for slot in row}
    turns, peeked_in = 0, {}
    for event in sight.events:
        if type(event) is TurnBegan:
            turns += event.seat == sight.seat
        elif type(event) is PeekTaken:
            peekers.setdefault(event.slot, set()).add(event.seat)
            if event.seat == sight.seat:
                peeked_in[event.slot] = turns
        elif type(event) is Flipped:
            peekers[event.slot] = set()
        elif type(event) in (RowDealt, Forked):
            peekers = {slot: set() for slot in row}
    peeked = {
        slot: card
        for slot, card in remembered(sight.events).items()
        if _faintness(card, peeked_in[slot]) < retention ** (turns - peeked_in[slot])
    }
    face_up = {slot: face for slot, face in row.items() if face != HIDDEN}
    won = [card for player in sight.public.players.values() for card in player.missions]
    seen = {*face_up.values(), *peeked.values(), *won}
    return Memory(
        face_up,
        peeked,
        unknown=[slot for slot in row if slot not in face_up and slot not in peeked],
        unseen=[card for card in MISSIONS if card not in seen],
        peekers=peekers,
    )


def _faintness(card: Card, turn: int) -> float:
    """Fixed for each peek, so that a card does not slip the mind and return within a turn."""
    return Random(f"{card} {turn}").random()
