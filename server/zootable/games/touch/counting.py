"""What is counted of a player's moves in Touch the Animals."""

from collections import Counter
from collections.abc import Sequence

from zootable.games.counting import Counting, Move
from zootable.games.touch import events
from zootable.games.touch.state import Touch
from zootable.games.zoo.animals import Animal, without
from zootable.games.zoo.counting import count_row
from zootable.games.zoo.missions import MISSIONS


def count(turn: Sequence[Move[Touch]]) -> Counter[str]:
    counts = count_row(turn)
    for move in turn:
        for event in move.events:
            match event:
                case events.Grabbed(seat, animal):
                    counts["felt"] += not move.hinted and _is_wanted(move.before, seat, animal)
                case events.Placed():
                    counts["homes"] += 1
    return counts


def _is_wanted(state: Touch, seat: int, animal: Animal) -> bool:
    """Whether a card that the seat has seen lacks this animal."""
    slots = state.row.slots.values()
    seen = (MISSIONS[slot.card] for slot in slots if slot.face_up or seat in slot.peeked_by)
    return any(animal in without(card.animals, state.herds[card.habitat]) for card in seen)


COUNTING = Counting(
    count=count,
    awards=("remembered", "missions", "felt", "homes", "peeks", "flips"),
    trained=("felt", "remembered", "missions"),
)
