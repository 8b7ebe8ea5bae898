"""The three levels."""

from functools import reduce
from random import Random

from zootable.bots.interface import Choice, Policy
from zootable.games.takenoko.actions import END_TURN, TakenokoAction
from zootable.games.takenoko.legal import open_claims
from zootable.games.takenoko.state import State
from zootable.games.takenoko.views import TakenokoSight, legal_in

from .appraisal import Appraiser
from .explanation import explain
from .heuristic import FREE_MOVES, WORTHWHILE, Heuristic, after, best_of
from .irrigation import runs
from .reasons import REASONS, Reason
from .search import search
from .worlds import imagine

FORGETS_A_CARD = 0.3
MISJUDGES_BY = 1.0


def easy(sight: TakenokoSight, luck: Random) -> Choice:
    """Goes for its cards, but loses sight of some, and is a poor judge of what helps most."""
    state = imagine(sight, luck)
    if not any(action[0] == "claim" for action in legal_in(sight)):
        hand = sight.private.hand
        state.hands[sight.seat] = tuple(card for card in hand if luck.random() > FORGETS_A_CARD)
    gains = Heuristic(Appraiser(state)).gains(state, legal_in(sight))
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
    action = best_of(Heuristic(Appraiser(state)).gains(state, at_once(state) or legal_in(sight)))
    return Choice(action, explain(state, action))


def hard(sight: TakenokoSight, luck: Random) -> Choice:
    """Plans the whole turn, and weighs what each plan leaves to the next player."""
    state = imagine(sight, luck)
    if due := at_once(state):
        action = best_of(Heuristic(Appraiser(state)).gains(state, due))
        return Choice(action, explain(state, action))
    best, *others = search(sight, state)
    action = best.moves[0] if best.moves else END_TURN
    gave_way = any(other.worth > best.worth + WORTHWHILE for other in others)
    idle: Reason = "set_up" if best.moves[1:] else "hinder" if gave_way else "no_better_move"
    return Choice(action, explain(state, action, idle))


def at_once(state: State) -> list[TakenokoAction]:
    """The claims, or else the channels that lead to one and do not end the game.

    The network counts such a card as won already, so by itself it would see no hurry.
    """
    if state.pending:
        return []
    done = len(state.board.done)
    return open_claims(state) or [
        first
        for first, each in runs(state).items()
        if any(done < len(reduce(after, run, state).board.done) < state.rules.goal for run in each)
    ]


POLICY = Policy(easy=easy, normal=normal, hard=hard, reasons=REASONS)
