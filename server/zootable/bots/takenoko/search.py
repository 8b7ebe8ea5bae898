"""The hard bot's search: its best few turns, each tried against the reply in sampled worlds."""

from math import tanh
from random import Random

from zootable.games.takenoko.adviser import TakenokoSight
from zootable.games.takenoko.state import State

from .appraisal import Appraiser
from .heuristic import Heuristic
from .planning import Plan, Planner
from .worlds import sample_hands

PLANS = 5
WORLDS = 3
OUTCLASSED = 2.0
"""A plan this far behind the best is not tried."""
TO_MOVE = 2.2
"""The worth of having the next turn."""
SPREAD_OVER, SPREAD_LAST_ROUND, SPREAD = 2.5, 5.0, 7.0
"""How large a lead makes a win likely. Before the last round, each turn to come adds 1."""


def search(sight: TakenokoSight, state: State, appraiser: Appraiser, luck: Random) -> list[Plan]:
    """The best plans by the seat's own cards, in that order, but with the chosen one first."""
    plans = Planner(Heuristic(appraiser, appraiser.turns)).best_turns(state)[:PLANS]
    plans = [plan for plan in plans if plan.worth >= plans[0].worth - OUTCLASSED]
    if state.emperor is not None or all(plan.moves[:1] == plans[0].moves[:1] for plan in plans):
        return plans
    totals = [0.0] * len(plans)
    card_gains: dict[object, float] = {}
    for hands in sample_hands(sight, state, WORLDS, luck):
        rival = Planner(Heuristic(appraiser, appraiser.turns), card_gains)
        last_rival = Planner(Heuristic(appraiser, 0), card_gains)
        for index, plan in enumerate(plans):
            world = handed_on(plan.state, hands)
            reply = (rival if world.emperor is None else last_rival).likely_turn(world)
            totals[index] += prospects(plan, reply, appraiser)
    plans.insert(0, plans.pop(totals.index(max(totals))))
    return plans


def handed_on(state: State, hands: dict[int, tuple[str, ...]]) -> State:
    """The next seat's turn, without weather: rolling it costs more than it tells."""
    world = state.copy()
    for seat, hand in hands.items():
        world.hands[seat] = hand
    world.seat = (state.seat + 1) % state.rules.players
    world.weather, world.used = None, ()
    return world


def prospects(plan: Plan, reply: Plan, appraiser: Appraiser) -> float:
    """About 1 for a sure win and -1 for a sure loss, after a plan and the reply to it."""
    world, me = reply.state, plan.state.seat
    seats = range(world.rules.players)
    if world.emperor is None:
        worths = [appraiser.worth(world, seat, appraiser.turns) for seat in seats]
        worths[me] += TO_MOVE
        spread = SPREAD + appraiser.turns
    else:
        waiting = [seat not in (world.emperor, world.seat) for seat in seats]
        worths = [final_score(world, seat, waiting[seat], appraiser) for seat in seats]
        spread = SPREAD_LAST_ROUND if any(waiting) else SPREAD_OVER
    worths[world.seat] += reply.credit
    mine = worths.pop(me) + plan.credit
    # Only the leader need be beaten, but any rival may turn out to be the leader.
    lead = mine - (max(worths) + sum(worths) / len(worths)) / 2
    # The small slope keeps a game that is all but won or lost worth playing well.
    return tanh(lead / spread) + 0.01 * lead


def final_score(world: State, seat: int, has_a_turn: bool, appraiser: Appraiser) -> float:
    board = world.boards[seat]
    if has_a_turn:
        return appraiser.worth(world, seat, 1) - appraiser.weights.card * len(board.done)
    return board.score + 0.1 * sum(card.startswith("panda") for card in board.done)
