"""The last turn of the game, in which only winning counts, and a long shot beats a sure loss."""

from collections import Counter
from math import comb

from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.components import PLOTS_DRAWN
from zootable.games.takenoko.legal import open_actions
from zootable.games.takenoko.state import State
from zootable.games.takenoko.turns import standing

from .heuristic import Heuristic, drawable, with_action_used, with_card
from .planning import Plan, Planner

BEAM = 2
OUT_OF_REACH = 12
"""In points. Further behind than this, no draw is tried."""


def likeliest_win(plans: list[Plan], state: State, heuristic: Heuristic) -> Plan | None:
    """The first of the plans that is sure to win, or else the draw likeliest to bring a win."""
    if sure := next(filter(wins, plans), None):
        return sure
    behind = max(board.score for board in state.boards) - plans[0].state.board.score
    if state.pending or behind > OUT_OF_REACH:
        return None
    planner = Planner(heuristic, BEAM)
    draws = [action for action in open_actions(state) if action[0] in ("draw_card", "draw_plots")]
    odds = {draw: _odds(planner, state, draw) for draw in draws}
    if not any(odds.values()):
        return None
    start = Plan((), state, 0, heuristic.worth(state))
    return planner.extend(start, max(odds, key=odds.__getitem__))


def wins(plan: Plan) -> bool:
    """Whatever its draws bring."""
    return plan.state.seat in standing(plan.state).winners


def _odds(planner: Planner, state: State, draw: TakenokoAction) -> float:
    """That the rest of the turn can win with what this draw brings."""

    def can_win(then: State) -> bool:
        return any(map(wins, planner.best_turns(then)))

    if draw[0] == "draw_card":
        state = with_action_used(state, "draw_card")
        cards = drawable(state, draw[1])
        return (
            sum(n for card, n in cards.items() if can_win(with_card(state, card))) / cards.total()
        )
    useless = 0
    for plot, copies in Counter(state.pile).items():
        then, rest = with_action_used(state, "draw_plots"), list(state.pile)
        rest.remove(plot)
        then.pending, then.drawn, then.pile = "plot", (plot,), tuple(rest)
        useless += copies * (not can_win(then))
    drawn = min(PLOTS_DRAWN, len(state.pile))
    return 1 - comb(useless, drawn) / comb(len(state.pile), drawn)
