"""What a line of Takenoko is worth to a seat that sees only its own hand."""

from collections import Counter
from math import comb, fsum
from random import Random
from typing import cast

from zootable.bots.model import softmax
from zootable.bots.takenoko.appraisal import Appraiser
from zootable.bots.takenoko.heuristic import (
    Heuristic,
    drawable,
    no_chance,
    with_action_used,
    with_card,
)
from zootable.bots.takenoko.judgement import chances_after_turn, turns_to_come
from zootable.bots.takenoko.outlook import Outlook
from zootable.bots.takenoko.planning import Planner
from zootable.bots.takenoko.worlds import imagine
from zootable.games.effects import Effects
from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.components import PLOTS_DRAWN
from zootable.games.takenoko.moves import apply
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import Deck, Plot
from zootable.games.takenoko.views import TakenokoSight
from zootable.reviewers.interface import Line
from zootable_protocol.terms import Action

BEAM = 2
"""For the rest of the turn after a draw, which is planned once for all that the draw may bring."""


def reveals(sight: TakenokoSight, action: Action) -> bool:
    return action[0] in ("draw_card", "draw_plots")


class Weigher:
    """Weighs the lines from one position. It never looks at how the hidden things were dealt."""

    def __init__(self, sight: TakenokoSight) -> None:
        self._start = imagine(sight, Random(0))
        self._outlook = Outlook(sight, self._start, Appraiser(self._start))

    def __call__(self, line: Line[TakenokoSight]) -> float:
        state = self._start.copy()
        *moves, last = cast("tuple[TakenokoAction, ...]", line.moves)
        for move in moves:
            apply(state, move, Effects(no_chance))
        if last[0] == "draw_card":
            return self._after_card(with_action_used(state, last[0]), last[1])
        if last[0] == "draw_plots":
            return self._after_plots(with_action_used(state, last[0]))
        return self._chance(state)

    def _after_card(self, state: State, deck: Deck) -> float:
        cards, planner = drawable(state, deck), self._planner()
        total = fsum(n * self._finished(planner, with_card(state, c)) for c, n in cards.items())
        return total / cards.total()

    def _after_plots(self, state: State) -> float:
        """The best of the plots drawn is laid, and the worse a plot, the less often it is that."""
        planner, chances = self._planner(), list[float]()
        for plot, count in sorted(Counter(state.pile).items(), key=lambda pair: repr(pair[0])):
            chances += [self._finished(planner, _holding(state, plot))] * count
        drawn = min(PLOTS_DRAWN, len(chances))
        best = fsum(each * comb(worse, drawn - 1) for worse, each in enumerate(sorted(chances)))
        return best / comb(len(chances), drawn)

    def _planner(self) -> Planner:
        """One for each line, since it tires with use, and no line may pay for an earlier one."""
        return Planner(Heuristic(Appraiser(self._start)), BEAM)

    def _finished(self, planner: Planner, state: State) -> float:
        plan = planner.best_turns(state)[0]
        return self._chance(plan.state, plan.credit * planner.heuristic.appraiser.point)

    def _chance(self, state: State, credit: float = 0) -> float:
        """If the turn ended here. `credit` is in the log of the odds."""
        if not turns_to_come(state, state.seat):
            return chances_after_turn(state)[state.seat]
        return softmax([self._outlook.log_odds(state) + credit, 0])[0]


def _holding(state: State, plot: Plot) -> State:
    """With this plot to lay. The pile is sorted, so that its order can tell nothing."""
    state, pile = state.copy(), sorted(state.pile, key=repr)
    pile.remove(plot)
    state.pile, state.drawn, state.pending = tuple(pile), (plot,), "plot"
    return state
