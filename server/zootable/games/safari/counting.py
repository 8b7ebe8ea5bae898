"""What is counted of a Safari player's moves."""

from collections import Counter
from collections.abc import Sequence

from zootable.games.counting import Counting, Move
from zootable.games.safari import events
from zootable.games.safari.state import Safari
from zootable.games.zoo.counting import count_row


def count(turn: Sequence[Move[Safari]]) -> Counter[str]:
    counts = count_row(turn)
    for move in turn:
        for event in move.events:
            match event:
                case events.Boarded(animal=animal) | events.Picked(animal=animal):
                    counts["rides"] += 1
                    counts["friends"] += animal == move.before.mover.friend
                case events.Dropped():
                    counts["drops"] += 1
                case events.TokenTaken():
                    counts["tokens"] += 1
                case events.Drove(pips=pips):
                    counts["tiles"] += pips
    return counts


COUNTING = Counting(
    count=count,
    awards=(
        "remembered",
        "missions",
        "friends",
        "tokens",
        "drops",
        "peeks",
        "rides",
        "tiles",
        "flips",
    ),
    trained=("remembered", "missions", "peeks"),
)
