"""What is counted of a Takenoko player's moves."""

from collections import Counter
from collections.abc import Sequence

from zootable.games.counting import Counting, Move

from . import events
from .components import CARDS
from .state import State


def count(turn: Sequence[Move[State]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    claims = 0
    for event in (event for move in turn for event in move.events):
        counts["grown"] += len(getattr(event, "grew", ()))
        match event:
            case events.PandaMoved(ate=ate) if ate:
                counts["meals"] += 1
            case events.PlotPlaced():
                counts["plots"] += 1
            case events.ChannelLaid():
                counts["channels"] += 1
            case events.CardClaimed(card=card):
                counts[f"{CARDS[card].deck}_cards"] += 1
                claims += 1
    counts["doubles"] += claims > 1
    return counts


COUNTING = Counting(
    count=count,
    awards=(
        "doubles",
        "meals",
        "plot_cards",
        "gardener_cards",
        "grown",
        "channels",
        "plots",
        "panda_cards",
    ),
    trained=("plot_cards", "gardener_cards", "panda_cards", "doubles"),
)
