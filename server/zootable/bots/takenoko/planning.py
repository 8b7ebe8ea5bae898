"""Whole turns, thought through move by move."""

from collections import Counter
from typing import NamedTuple

from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.components import HAND_LIMIT, TALLEST
from zootable.games.takenoko.garden import is_food
from zootable.games.takenoko.hexes import SPOTS, cell_at
from zootable.games.takenoko.legal import kinds_in, open_actions, pending_choices
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import Chips

from .heuristic import (
    FREE_MOVES,
    WORTHWHILE,
    Heuristic,
    after,
    early_gain,
    is_pointless,
    pond_first,
    with_action_used,
)
from .irrigation import runs

NO_CHIPS = Chips()
WIDE = 4
"""A narrower beam does not try moving the panda or the gardener just to be somewhere else."""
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

    def __init__(self, heuristic: Heuristic, beam: int) -> None:
        self.heuristic = heuristic
        self.beam = beam
        """How many unfinished plans go on at each step, for each weather."""
        self._draws: dict[object, float] = {}

    def draw_gain(self, state: State, action: TakenokoAction) -> float:
        """`state` has the action used already."""
        heuristic, board = self.heuristic, state.board
        key: tuple[object, ...] = (action, heuristic.appraiser.is_last_turn and len(state.used))
        if action[0] == "draw_card":
            key += (len(state.hands[state.seat]), action[1] == "panda" and board.eaten)
        else:
            key += (board.channels, board.chips)
        if key not in self._draws:
            self._draws[key] = heuristic.drawn_worth(state, action) - heuristic.worth(state)
        gain = self._draws[key]
        return gain * SECOND_DRAW if gain > 0 and state.used.count(action[0]) > 1 else gain

    def extend(self, plan: Plan, action: TakenokoAction, *, first: bool = False) -> Plan:
        moves = (*plan.moves, action)
        if action[0] != "draw_card" and action[0] != "draw_plots":
            play = self.heuristic.irrigated if action[0] == "lay_channel" else after
            state = play(plan.state, action)
            return Plan(moves, state, plan.credit, plan.credit + self.heuristic.worth(state))
        state = with_action_used(plan.state, action[0])
        credit = plan.credit + self.draw_gain(state, action) + first * early_gain(plan.state)
        if self.heuristic.appraiser.is_last_turn:
            return Plan(moves, state, credit, credit + self.heuristic.worth(state))
        return Plan(moves, state, credit, plan.worth + credit - plan.credit)

    def with_free_moves(self, plan: Plan) -> Plan:
        """Lay the pieces in reserve that gain, looking only where the last move may have helped."""
        while not plan.state.pending and not self.heuristic.appraiser.is_spent:
            moves = fresh_reserve_moves(plan)
            best = max((self.extend(plan, move) for move in moves), key=worth_of, default=plan)
            if best.worth <= plan.worth + WORTHWHILE:
                break
            plan = best
        return plan

    def best_turns(self, state: State) -> list[Plan]:
        """A beam search for the best ways to finish the turn, the best first."""
        start = Plan((), state, 0, self.heuristic.worth(state))
        level = [start]
        if (freed := self.with_free_moves(start)) is not start:
            level = [freed, start]
        finished = []
        while level:
            longer = []
            for plan in level:
                actions = choices(plan)
                if not plan.state.pending and (len(plan.state.used) >= 2 or not actions):
                    finished.append(plan)
                if self.beam < WIDE:
                    actions = [a for a in actions if not is_idle(plan.state, a)] or actions
                longer += [self.extend(plan, action, first=not plan.moves) for action in actions]
            level = [self.with_free_moves(plan) for plan in most_promising(longer, self.beam)]
        if self.heuristic.appraiser.is_last_turn:
            finished = [p._replace(worth=p.credit + p.state.board.score) for p in finished]
        else:
            # The emperor's holder has no turn left in which to use what it drew.
            finished = [p if p.state.emperor is None else _uncredited(p) for p in finished]
        return sorted(finished, key=worth_of, reverse=True)

    def greedy_gain(self, state: State) -> float:
        """What the rest of the turn gains for a player who takes the best action each time."""
        start = Plan((), state, 0, self.heuristic.worth(state))
        plan = self.with_free_moves(start)
        while actions := [a for a in choices(plan) if not is_idle(plan.state, a)]:
            plan = self.with_free_moves(max([self.extend(plan, a) for a in actions], key=worth_of))
        return plan.worth - start.worth


def worth_of(plan: Plan) -> float:
    return plan.worth


def _uncredited(plan: Plan) -> Plan:
    return plan._replace(credit=0, worth=plan.worth - plan.credit)


def fresh_reserve_moves(plan: Plan) -> list[TakenokoAction]:
    """The channels and chips that the last move may have made worth laying."""
    state = plan.state
    board, last = state.board, plan.moves[-1] if plan.moves and state.used else None
    moves: list[TakenokoAction] = []
    if board.channels and (last is None or last[0] in ("take_channel", "place_plot", *FREE_MOVES)):
        moves += runs(state)
    if board.chips != NO_CHIPS:
        sites = state.garden.chip_sites()
        match last:
            case ("panda", int(q), int(r)) | ("place_plot", _, int(q), int(r), *_):
                sites = [cell for cell in sites if cell == cell_at(q, r)]
            case (verb, *_) if verb not in FREE_MOVES:
                sites = []
        moves += [("place_chip", kind, *SPOTS[c]) for kind in kinds_in(board.chips) for c in sites]
    return moves


def is_idle(state: State, action: TakenokoAction) -> bool:
    """Whether a move of the panda or the gardener changes no stalk."""
    if action[0] != "panda" and action[0] != "gardener":
        return False
    plots, cell = state.garden.plots, cell_at(action[1], action[2])
    if action[0] == "gardener":
        bed = state.garden.bed_of(cell)
        return not any(plots[near].watered and plots[near].bamboo < TALLEST for near in bed)
    return cell not in plots or not is_food(plots[cell])


def choices(plan: Plan) -> list[TakenokoAction]:
    state = plan.state
    if not state.pending:
        drawn = [move for move in plan.moves if move[0] == "draw_card"]
        if drawn and len(state.hands[state.seat]) + len(drawn) >= HAND_LIMIT:
            return [action for action in open_actions(state) if action[0] != "draw_card"]
        return open_actions(state)
    if state.pending != "plot":
        return [action for action in pending_choices(state) if not is_pointless(state, action)]
    firsts = {state.drawn.index(plot) for plot in state.drawn}
    return pond_first(a for a in pending_choices(state) if a[0] == "place_plot" and a[1] in firsts)


def most_promising(plans: list[Plan], beam: int) -> list[Plan]:
    """The best plans that differ, with no one mix of actions taking more than half the beam."""
    kept, seen = [], set()
    counts: Counter[object] = Counter()
    for plan in sorted(plans, key=worth_of, reverse=True):
        state, garden = plan.state, plan.state.garden
        mix = (state.weather, *sorted(state.used))
        done = len(state.used) == state.allowance and not state.pending
        limits: dict[object, int] = (
            {"done": 3 * beam} if done else {state.weather: beam, mix: (beam + 1) // 2}
        )
        if any(counts[group] >= limit for group, limit in limits.items()):
            continue
        position = (mix, state.pending, state.board, garden.panda, garden.gardener)
        if (key := (*position, *garden.plots.items())) not in seen:
            seen.add(key)
            counts.update(limits.keys())
            kept.append(plan)
    return kept
