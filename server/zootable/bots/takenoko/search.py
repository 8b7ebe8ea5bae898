"""The hard bot's search: its best few turns, judged by what they leave to every seat."""

from math import fsum

from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.state import State
from zootable.games.takenoko.views import TakenokoSight

from .appraisal import Appraiser
from .heuristic import Heuristic, drawable, early_gain, with_action_used, with_card
from .judgement import turns_to_come
from .last_turn import likeliest_win
from .outlook import Outlook
from .planning import Plan, Planner

BEAM = 8
OUTCLASSED = 2.5
"""In points. A plan this far behind the best is not judged further, unless it claims otherwise."""
WORTH_A_LOOK = 1.25
"""What a draw may gain, at most, from seeing what it brings before the turn's next action."""
CARDS_TRIED = 5


def search(sight: TakenokoSight, state: State) -> list[Plan]:
    """The turns worth a thought, the chosen one first."""
    planner = Planner(Heuristic(Appraiser(state)), BEAM)
    plans = planner.best_turns(state)
    if not turns_to_come(state, state.seat) and (
        winning := likeliest_win(plans, state, planner.heuristic)
    ):
        return [winning]
    return _ranked(sight, state, planner, plans)


def _ranked(sight: TakenokoSight, state: State, planner: Planner, plans: list[Plan]) -> list[Plan]:
    appraiser, best = planner.heuristic.appraiser, plans[0]
    plans = [
        plan
        for plan in plans
        if plan.worth >= best.worth - OUTCLASSED or plan.state.emperor != best.state.emperor
    ]
    if len({plan.moves[:1] for plan in plans}) == 1:
        return plans
    if appraiser.is_last_turn:
        merits = [plan.worth for plan in plans]
    else:
        outlook = Outlook(sight, state, appraiser)
        merits = [outlook.log_odds(plan.state) / appraiser.point + plan.credit for plan in plans]
    if early_gain(state):
        _look_at_draws(planner, state, plans, merits)
    return [plans[at] for at in sorted(range(len(plans)), key=lambda at: -merits[at])]


def _look_at_draws(planner: Planner, state: State, plans: list[Plan], merits: list[float]) -> None:
    """Correct the merit of the plans that begin with a draw, by playing on from what it brings."""
    corrections: dict[TakenokoAction, float] = {}
    floor = max(merits) - WORTH_A_LOOK
    for at, plan in enumerate(plans):
        if plan.moves and (draw := plan.moves[0])[0] in ("draw_card", "draw_plots"):
            # The plans are in order of worth, so the first with this draw is its best.
            if draw not in corrections and merits[at] >= floor:
                best = next(other for other in plans if other.moves[:1] == (draw,))
                corrections[draw] = _after_draw(planner, state, draw) - best.worth
            merits[at] += corrections.get(draw, 0)


def _after_draw(planner: Planner, state: State, draw: TakenokoAction) -> float:
    """The worth to expect at the end of the turn."""
    heuristic = planner.heuristic
    if draw[0] != "draw_card":
        drawing = with_action_used(state, "draw_plots")
        return heuristic.drawn_plots_worth(drawing, planner.greedy_gain)
    state = with_action_used(state, "draw_card")
    cards = drawable(state, draw[1])
    drawn = {card: with_card(state, card) for card in cards}
    worths = {card: heuristic.worth(then) for card, then in drawn.items()}
    # The cards that promise most are those most likely to change the next action.
    ranked = sorted(cards, key=lambda card: -worths[card])
    tried = ranked if len(ranked) <= CARDS_TRIED else [*ranked[: CARDS_TRIED - 1], ranked[-1]]
    gains = {card: planner.greedy_gain(drawn[card]) for card in tried}
    total = fsum(
        n * (worths[card] + gains.get(card, gains[tried[-1]])) for card, n in cards.items()
    )
    return total / cards.total()
