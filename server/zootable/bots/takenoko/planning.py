"""Whole turns, thought through move by move."""

from collections import Counter
from typing import NamedTuple

from zootable.games.effects import Effects
from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.components import CARDS, GardenerCard
from zootable.games.takenoko.hexes import cell_at
from zootable.games.takenoko.legal import open_actions, pending_choices, reserve_moves
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import Plot

from .heuristic import WORTHWHILE, Heuristic, after, claim_all, no_chance, pond_first

BEAM = 8
"""How many unfinished plans go on at each step, for each weather."""
FINISHED = 30
SECOND_DRAW = 0.6
"""What a draw repeated in the wind is worth, as a share of the first."""


class Plan(NamedTuple):
    """Some moves of a turn. A draw is not made: it uses its action, and its average is credited."""

    moves: tuple[TakenokoAction, ...]
    state: State
    credit: float
    worth: float
    """The credit included."""


class Planner:
    """Plans for one seat and one hand. What a draw gains is worked out once, and kept."""

    def __init__(self, heuristic: Heuristic, cards: dict[object, float] | None = None) -> None:
        self.heuristic = heuristic
        self._cards = {} if cards is None else cards
        self._plots: dict[object, float] = {}

    def draw_gain(self, state: State, action: TakenokoAction) -> float:
        heuristic = self.heuristic
        to_come = state.allowance - len(state.used) - 1
        if heuristic.turns < 1:
            # At the very end, the rest of this turn is all the time that a new card has.
            heuristic = Heuristic(heuristic.appraiser, heuristic.turns + to_come / 2)
        key: tuple[object, ...] = (heuristic.turns,)
        known = self._plots
        if action[0] == "draw_card":
            eaten = state.board.eaten if action[1] == "panda" else None
            known, key = self._cards, (*key, action, len(state.hands[state.seat]), eaten)
        if key not in known:
            known[key] = heuristic.draw_gain(state, action, heuristic.worth(state))
        gain = known[key]
        return gain * SECOND_DRAW if gain > 0 and action[0] in state.used else gain

    def extend(self, plan: Plan, action: TakenokoAction, *, first: bool = False) -> Plan:
        moves = (*plan.moves, action)
        if action[0] not in ("draw_card", "draw_plots"):
            play = self.heuristic.irrigated if action[0] == "lay_channel" else after
            state = play(plan.state, action)
            return Plan(moves, state, plan.credit, plan.credit + self.heuristic.worth(state))
        gain = self.draw_gain(plan.state, action)
        if first:
            gain += self.heuristic.early_gain(plan.state, action)
        state = plan.state.copy()
        state.used += (action[0],)
        return Plan(moves, state, plan.credit + gain, plan.worth + gain)

    def with_free_moves(self, plan: Plan) -> Plan:
        while not plan.state.pending and not self.heuristic.appraiser.is_spent:
            moves = reserve_moves(plan.state)
            best = max((self.extend(plan, move) for move in moves), key=worth_of, default=plan)
            if best.worth <= plan.worth + WORTHWHILE:
                break
            plan = best
        return plan

    def best_turns(self, state: State) -> list[Plan]:
        """A beam search for the best ways to finish the turn, the best first."""
        level = [Plan((), state, 0, self.heuristic.worth(state))]
        finished = []
        while level:
            longer = []
            for plan in level:
                actions = choices(plan.state)
                longer += [self.extend(plan, action, first=not plan.moves) for action in actions]
                if not plan.state.pending and (len(plan.state.used) >= 2 or not actions):
                    finished.append(plan)
            level = [self.with_free_moves(plan) for plan in most_promising(longer)]
        return sorted(finished, key=worth_of, reverse=True)

    def likely_turn(self, state: State) -> Plan:
        """The turn of a player who takes the best action each time. `state` is changed."""
        claim_all(state, Effects(no_chance))
        plan = self.with_free_moves(Plan((), state, 0, self.heuristic.worth(state)))
        while actions := distinct(plan.state, open_actions(plan.state)):
            plan = max([self.extend(plan, action) for action in actions], key=worth_of)
            if plan.state.board.channels or len(plan.state.used) < 2:
                plan = self.with_free_moves(plan)
        return plan


def worth_of(plan: Plan) -> float:
    return plan.worth


def choices(state: State) -> list[TakenokoAction]:
    if state.pending != "plot":
        return pending_choices(state) if state.pending else open_actions(state)
    firsts = {state.drawn.index(plot) for plot in state.drawn}
    return pond_first(a for a in pending_choices(state) if a[0] == "place_plot" and a[1] in firsts)


def most_promising(plans: list[Plan]) -> list[Plan]:
    """The best plans that differ, with no one mix of actions taking more than half the beam."""
    kept, seen = [], set()
    counts: Counter[object] = Counter()
    for plan in sorted(plans, key=worth_of, reverse=True):
        state, garden = plan.state, plan.state.garden
        mix = (state.weather, *sorted(state.used))
        done = len(state.used) == state.allowance and not state.pending
        limits: dict[object, int] = (
            {"done": FINISHED} if done else {state.weather: BEAM, mix: BEAM // 2}
        )
        if any(counts[group] >= limit for group, limit in limits.items()):
            continue
        position = (mix, state.pending, state.board, garden.panda, garden.gardener)
        if (key := (*position, *garden.plots.items())) not in seen:
            seen.add(key)
            counts.update(limits.keys())
            kept.append(plan)
    return kept


def distinct(state: State, actions: list[TakenokoAction]) -> list[TakenokoAction]:
    """One action for each effect that the hand can tell apart, less those that do nothing."""
    cards = [CARDS[card] for card in state.hands[state.seat]]
    tended = {card.colour for card in cards if isinstance(card, GardenerCard)}
    effects: dict[object, TakenokoAction] = {}
    for action in actions:
        effect: object = action
        if action[0] in ("panda", "gardener"):
            plot = state.garden.plots.get(cell_at(action[1], action[2]))
            if plot is None or (action[0] == "panda" and not is_edible(plot)):
                continue
            if plot.colour not in tended:
                effect = (action[0], plot.colour, is_edible(plot), plot.watered)
        effects.setdefault(effect, action)
    return list(effects.values())


def is_edible(plot: Plot) -> bool:
    return plot.bamboo > 0 and plot.improvement != "enclosure"
