"""The hard bot's search: its best few turns, each tried against the reply in sampled worlds."""

from collections import Counter
from collections.abc import Mapping
from math import tanh
from random import Random
from typing import NamedTuple

from zootable.games.takenoko.state import State
from zootable.games.takenoko.views import TakenokoSight

from .appraisal import Appraiser
from .beliefs import Beliefs
from .heuristic import Heuristic
from .planning import FINISHED, Plan, Planner

TRIED = 6
WORLDS = 6
OUTCLASSED = 2.0
"""A plan this far behind the best is not tried."""
TO_MOVE = 1.9
"""The worth of having the next turn."""
SPREAD_OVER, SPREAD_LAST_ROUND, SPREAD = 2.5, 5.0, 7.0
"""How large a lead makes a win likely. Before the last round, each turn to come adds 1."""


class Candidate(NamedTuple):
    plan: Plan
    threats: dict[int, float]
    """What each rival's unseen cards promise after the plan, on average."""

    def merit(self) -> float:
        return self.plan.worth - sum(self.threats.values()) / len(self.threats)


def search(sight: TakenokoSight, state: State, appraiser: Appraiser, luck: Random) -> list[Plan]:
    """The turns worth a thought, the chosen one first."""
    plans = Planner(Heuristic(appraiser, appraiser.turns)).best_turns(state)[:FINISHED]
    plans = [plan for plan in plans if plan.worth >= plans[0].worth - OUTCLASSED - 1]
    if state.emperor is not None or begin_alike(plans):
        return plans
    beliefs = Beliefs(sight, state)
    candidates = [
        Candidate(plan, threats(plan.state, beliefs.expected, appraiser)) for plan in plans
    ]
    candidates.sort(key=Candidate.merit, reverse=True)
    floor = candidates[0].merit() - OUTCLASSED
    candidates = [candidate for candidate in candidates[:TRIED] if candidate.merit() >= floor]
    chosen = candidates[0]
    if not begin_alike([candidate.plan for candidate in candidates]):
        worlds = [beliefs.sample(luck) for _ in range(WORLDS)]
        chosen = best_against_replies(candidates, worlds, appraiser)
    return [chosen.plan, *(plan for plan in plans if plan is not chosen.plan)]


def begin_alike(plans: list[Plan]) -> bool:
    return len({plan.moves[:1] for plan in plans}) == 1


def threats(
    state: State, holdings: Mapping[int, Mapping[str, float]], appraiser: Appraiser
) -> dict[int, float]:
    return {
        seat: sum(
            copies * appraiser.card_promise(card, state, state.boards[seat], appraiser.turns)
            for card, copies in cards.items()
        )
        for seat, cards in holdings.items()
    }


def best_against_replies(
    candidates: list[Candidate], worlds: list[dict[int, tuple[str, ...]]], appraiser: Appraiser
) -> Candidate:
    totals = [0.0] * len(candidates)
    card_gains: dict[object, float] = {}
    for hands in worlds:
        rival = Planner(Heuristic(appraiser, appraiser.turns), card_gains)
        last_rival = Planner(Heuristic(appraiser, 0), card_gains)
        holdings = {seat: Counter(hand) for seat, hand in hands.items()}
        for index, (plan, usual) in enumerate(candidates):
            # Taking out how far these hands are from the average lets a few worlds do for many.
            sampled = threats(plan.state, holdings, appraiser)
            luck = {seat: sampled[seat] - usual[seat] for seat in hands}
            world = handed_on(plan.state, hands)
            reply = (rival if world.emperor is None else last_rival).likely_turn(world)
            totals[index] += prospects(plan, reply, luck, appraiser)
        if appraiser.is_spent:
            break
    return candidates[totals.index(max(totals))]


def handed_on(state: State, hands: dict[int, tuple[str, ...]]) -> State:
    """The next seat's turn, without weather: rolling it costs more than it tells."""
    world = state.copy()
    for seat, hand in hands.items():
        world.hands[seat] = hand
    world.seat = (state.seat + 1) % state.rules.players
    world.weather, world.used = None, ()
    return world


def prospects(plan: Plan, reply: Plan, luck: dict[int, float], appraiser: Appraiser) -> float:
    """About 1 for a sure win and -1 for a sure loss, after a plan and the reply to it."""
    world, me = reply.state, plan.state.seat
    seats = range(world.rules.players)
    if world.emperor is None:
        worths = [appraiser.worth(world, s, appraiser.turns) - luck.get(s, 0) for s in seats]
        worths[me] += TO_MOVE
        spread = SPREAD + appraiser.turns
    else:
        waiting = [seat not in (world.emperor, world.seat) for seat in seats]
        worths = [final_score(world, seat, waiting[seat], appraiser) for seat in seats]
        spread = SPREAD_LAST_ROUND if any(waiting) else SPREAD_OVER
    for seat, credit in ((me, plan.credit), (world.seat, reply.credit)):
        # The emperor's holder has no turn left in which to use what it drew.
        worths[seat] += 0 if seat == world.emperor else credit
    mine = worths.pop(me)
    # Only the leader need be beaten, but any rival may turn out to be the leader.
    lead = mine - (max(worths) + sum(worths) / len(worths)) / 2
    # The small slope keeps a game that is all but won or lost worth playing well.
    return tanh(lead / spread) + 0.01 * lead


def final_score(world: State, seat: int, has_a_turn: bool, appraiser: Appraiser) -> float:
    board = world.boards[seat]
    if has_a_turn:
        return appraiser.worth(world, seat, 1) - appraiser.weights.card * len(board.done)
    return board.score + 0.1 * sum(card.startswith("panda") for card in board.done)
