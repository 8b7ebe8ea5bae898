"""The three levels."""

from random import Random

from zootable.bots.interface import Choice, Policy
from zootable.games.takenoko.adviser import TakenokoSight

from .appraisal import Appraiser
from .explanation import explain
from .heuristic import FREE_MOVES, Heuristic, best_of
from .reasons import REASONS
from .worlds import imagine

FORGETS_A_CARD = 0.3
MISJUDGES_BY = 0.5


def easy(sight: TakenokoSight, luck: Random) -> Choice:
    """Goes for its cards, but loses sight of some, and is a poor judge of what helps most."""
    state = imagine(sight, luck)
    if not any(action[0] == "claim" for action in sight.legal):
        hand = sight.private.hand
        state.hands[sight.seat] = tuple(card for card in hand if luck.random() > FORGETS_A_CARD)
    gains = Heuristic(Appraiser(state), state).gains(state, list(sight.legal))
    # One whim for each kind of move, or the kinds with many targets would always win.
    whims = {verb: luck.gauss(0, MISJUDGES_BY) for verb in dict.fromkeys(a[0] for a in gains)}
    for action in gains:
        if action[0] not in FREE_MOVES:
            gains[action] += whims[action[0]] + luck.gauss(0, MISJUDGES_BY / 4)
    action = best_of(gains)
    state.hands[sight.seat] = sight.private.hand
    return Choice(action, explain(state, action))


def normal(sight: TakenokoSight, luck: Random) -> Choice:
    """Makes the move that gains most at once."""
    state = imagine(sight, luck)
    action = best_of(Heuristic(Appraiser(state), state).gains(state, list(sight.legal)))
    return Choice(action, explain(state, action))


POLICY = Policy(easy=easy, normal=normal, hard=normal, reasons=REASONS)
