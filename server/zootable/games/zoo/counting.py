"""What is counted at the mission row, in both games."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from zootable.games.counting import Move
from zootable.games.zoo.events import Flipped, MissionWon, PeekTaken
from zootable.games.zoo.row import Row


def count_row(turn: Sequence[Move[Any]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    from_memory = False
    for move in turn:
        for event in move.events:
            match event:
                case PeekTaken():
                    counts["peeks"] += 1
                case Flipped(seat, slot):
                    counts["flips"] += 1
                    is_aided = move.hinted or "keep_peeks" in move.helpers
                    from_memory = not is_aided and _seen_earlier(move.before.row, seat, slot)
                case MissionWon():
                    counts["missions"] += 1
                    counts["remembered"] += from_memory
    return counts


def _seen_earlier(row: Row, seat: int, slot: int) -> bool:
    """A card that is still being peeked at takes no memory."""
    return seat in row.slots[slot].peeked_by and row.peeking != (seat, slot)
