"""A yardstick for the bots: the simple player who draws panda cards and feeds the panda.

That plan is known to be strong. This player lays plots and grows bamboo only for the panda to
eat, claims any card that happens to be met, and turns to the other decks only once the panda
cards have run out.
"""

from collections import Counter

from zootable.bots.interface import Choice
from zootable.bots.takenoko.worlds import imagine
from zootable.games.effects import Effects
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.legal import legal
from zootable.games.takenoko.moves import apply
from zootable.games.takenoko.objectives import is_met
from zootable.games.takenoko.terms import COLOURS

HAND_OF_MEALS = 3


def meals(state):
    return [CARDS[card] for card in state.hands[state.seat] if CARDS[card].deck == "panda"]


def appetite(state):
    """How many sections of each colour the hand is short of."""
    cards, eaten = meals(state), state.board.eaten
    return {c: max(sum(card.sections[c] for card in cards) - eaten[c], 0) for c in COLOURS}


def edible(garden):
    return {c: p for c, p in garden.plots.items() if p.watered and p.improvement != "enclosure"}


def larder(state, wanted):
    """How well the garden can feed this appetite."""
    plots = edible(state.garden)
    food = Counter()
    for plot in plots.values():
        food[plot.colour] += plot.bamboo
    in_line = {
        plots[cell].colour
        for cell in state.garden.layout.in_line(state.garden.panda)
        if cell in plots and plots[cell].bamboo
    }
    return (
        sum(1.5 * min(food[c], wanted[c]) + 0.2 * min(food[c], 4) for c in COLOURS)
        + sum(2 if wanted[c] else 1 for c in COLOURS if c in {p.colour for p in plots.values()})
        + 1.5 * any(wanted[c] for c in in_line)
    )


def merit(state, action):
    verb, wanted = action[0], appetite(state)
    match action:
        case "claim", card:
            return 100 + CARDS[card].points
        case "draw_card", "panda":
            return 12 if not meals(state) else 5 if len(meals(state)) < HAND_OF_MEALS else 0.5
        case "draw_card", deck:
            return -1 if state.decks["panda"] else 1 + (deck == "gardener")
        case ("draw_plots",):
            planted = [plot.colour for plot in edible(state.garden).values()]
            if any(wanted[colour] and colour not in planted for colour in COLOURS):
                return 6
            return 2 if len(state.garden.plots) < 6 else 0.3
        case ("take_channel",):
            return 0.2 if state.board.channels else 0.4
        case "weather", face:
            return {"storm": 3, "wind": 2, "sun": 1}.get(face, 0)
        case "take_chip", kind:
            return {"watershed": 3, "fertilizer": 2, "enclosure": 1}[kind]
        case ("end_turn" | "skip",):
            return 0
    then = state.copy()
    apply(then, action, Effects(None))
    gain = larder(then, wanted) - larder(state, wanted)
    points = sum(
        CARDS[card].points
        for card in set(then.hands[then.seat])
        if is_met(card, then.garden, then.board.eaten)
    )
    if verb in ("panda", "storm"):
        ate = next((c for c in COLOURS if then.board.eaten[c] > state.board.eaten[c]), None)
        if ate and wanted[ate]:
            best = max(card.points for card in meals(state) if card.sections[ate])
            return 8 + 2 * points + best / 10 + gain / 10
        return 2 * points + (0 if not ate else 1 if state.board.eaten[ate] else 3) + gain / 10
    if verb in ("lay_channel", "place_chip"):
        return 50 + gain + points if gain + points > 0 else -5
    # Growing food comes before the panda's move when it brings a wanted colour within reach.
    return 2 * points + gain


def panda_feeder(sight, luck):
    state = imagine(sight, luck)
    assert legal(state) == list(sight.legal)
    return Choice(max(sight.legal, key=lambda action: merit(state, action)), "feed_panda")
