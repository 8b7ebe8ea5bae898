"""Takenoko's games against itself, each turn planned as `hard` plans it, but more narrowly."""

from collections.abc import Callable
from math import fsum
from random import Random
from statistics import fmean

from scripts.fitting.samples import Course, Game, Penalties, Sample
from zootable.bots.model import Features, Model
from zootable.bots.takenoko.appraisal import Appraiser
from zootable.bots.takenoko.description import Describer, pasture_of, stage_of
from zootable.bots.takenoko.features import NAMES, STAGES
from zootable.bots.takenoko.heuristic import (
    Heuristic,
    best_of,
    claim_all,
    with_action_used,
    with_card,
)
from zootable.bots.takenoko.judgement import by_hand, chances_after_turn, strengths, turns_to_come
from zootable.bots.takenoko.planning import Plan, Planner
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.games.takenoko.actions import END_TURN, TakenokoAction
from zootable.games.takenoko.legal import legal
from zootable.games.takenoko.moves import apply
from zootable.games.takenoko.objectives import is_met
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import COLOURS

Whim = Callable[[object], float]

BEAM = 3
WHIM = 0.3
"""In points. A turn's liking for each kind of move, so that the fit sees more than its habits."""
WEATHER = {"sun": 1.1, "rain": 0.5, "wind": 0.5, "storm": 1.3, "clouds": 0.5, "any": 1.5}
"""Roughly what each is worth, in points. Wrong figures would only make the fit noisier."""

POINT = 0.18
FIRST_GUESS = {
    "lead": 1,
    "cards_ahead": 1,
    "hand_2": -0.1,
    "hand_3": -0.3,
    "hand_4": -0.6,
    "hand_5": -0.6,
    "channel_1": 0.3,
    "channel_2": 0.2,
    "channel_3": 0.1,
    "enclosure": 0.3,
    "fertilizer": 0.3,
    "watershed": 1,
    "can_finish": 0.5,
    "plot_near": 0.6,
    "plot_midway": 1.2,
    "plot_far": 1,
    "plot_midway_points": 0.8,
    "plot_far_points": 0.5,
    "gardener_midway": 2.7,
    "gardener_far": 0.2,
    "gardener_midway_points": 1.5,
    "gardener_ready": 0.2,
    "gardener_in_line": 0.2,
    "gardener_exposed": -0.1,
    "meal_1": 2.9,
    "meal_1_points": 1.9,
    "meal_2": 1.6,
    "meal_2_points": 1.8,
    "meal_3": 1.2,
    "meal_3_points": 1.2,
    "meal_queue": -0.3,
    "meal_unplanted": -0.4,
    "meal_ungrown": -0.3,
    "meal_last_ungrown": -0.3,
    "meal_in_line": 0.2,
    "meal_ready": 0.2,
    "meal_plenty": 0.15,
    **{f"spare_{colour}_1": 0.9 for colour in COLOURS},
    **{f"spare_{colour}_2": 0.3 for colour in COLOURS},
    "next_meal_near": 0.4,
    "next_meal_free": 1,
}
"""In points, on the view that a card in hand is worth its points less 1.4 for each action left.
Games here are dear, and a card is held for many turns, so the fit leans on this."""


def new_game(effects: Effects) -> State:
    options = {name: option.default for name, option in TAKENOKO.options.items()}
    return TAKENOKO.setup(Setup(2, 0, options), effects)


def play(model: Model, luck: Random) -> Game:
    effects = Effects(luck.randrange)
    state = new_game(effects)
    samples: list[Sample] = []
    chance = 0.5
    while True:
        # In full trust, the games go wherever the model is wrong, and so the fit corrects it.
        seat, appraiser = state.seat, Appraiser(state, model, trust=1)
        points = play_turn(state, appraiser, effects, whims(luck))
        lucky = points * appraiser.point * chance * (1 - chance)
        sample = Sample(stage_of(state), describe(state, seat), describe(state, 1 - seat), lucky)
        chance = chances_after_turn(state, model)[seat]
        apply(state, END_TURN, effects)
        if state.ending:
            return Game(samples, chances_after_turn(state, model)[seat])
        samples.append(sample)


def whims(luck: Random) -> Whim:
    """For one turn."""
    drawn: dict[object, float] = {}
    return lambda kind: drawn.setdefault(kind, luck.gauss(0, WHIM))


def play_turn(state: State, appraiser: Appraiser, effects: Effects, whim: Whim) -> float:
    """Returns about how many points the turn owes to luck, which is 0 on average."""
    lucky = WEATHER[state.weather] - fmean(WEATHER.values()) if state.weather else 0
    heuristic = Heuristic(appraiser)
    planner = Planner(heuristic, BEAM)
    claim_all(state, effects)
    if state.pending == "weather":
        apply(state, best_of(heuristic.gains(state, legal(state))), effects)
    while True:
        for move in choose(planner.best_turns(state), state, appraiser, whim).moves:
            before = state.copy()
            apply(state, move, effects)
            if not state.pending:
                claim_all(state, effects)
            lucky += luck_of(move, before, state, heuristic)
            # A plan does not know what a draw brings, and one channel may stand for a run of them.
            if move[0] in ("draw_card", "draw_plots", "lay_channel"):
                break
        else:
            return lucky


def luck_of(move: TakenokoAction, before: State, after: State, heuristic: Heuristic) -> float:
    if move[0] == "draw_plots":
        drawing = with_action_used(before, move[0])
        expected = heuristic.drawn_plots_worth(drawing)
        drawing.pile = after.drawn
        return heuristic.drawn_plots_worth(drawing) - expected
    if move[0] == "draw_card":
        drawing, deck = with_action_used(before, move[0]), before.decks[move[1]]
        cards = [c for c in deck if not is_met(c, before.garden, before.board.eaten)] or deck
        worths = {card: heuristic.worth(with_card(drawing, card)) for card in dict.fromkeys(cards)}
        return heuristic.worth(after) - fmean(worths[card] for card in cards)
    return 0


def choose(plans: list[Plan], state: State, appraiser: Appraiser, whim: Whim) -> Plan:
    """The appraiser's best, corrected for what a claim does to the stage of the game."""
    shifts = {len(state.board.done): 0.0}

    def merit(plan: Plan) -> float:
        done = len(plan.state.board.done)
        if done not in shifts:
            shifts[done] = 0 if appraiser.is_last_turn else stage_shift(plan, state, appraiser)
        kinds = [move if move[0] == "draw_card" else move[0] for move in plan.moves]
        liking = fsum(map(whim, kinds))
        worth = plan.worth + shifts[done]
        return worth if appraiser.is_last_turn else worth + liking

    return max(plans, key=merit)


def stage_shift(plan: Plan, before: State, appraiser: Appraiser) -> float:
    """What the whole judgement makes of a plan's claims, less what the appraiser did."""
    if stage_of(plan.state) == stage_of(before):
        return 0

    def error(state: State) -> float:
        known = by_hand(appraiser.describer)
        both = strengths(appraiser.model, state, lambda *seat: appraiser.trust * known(*seat))
        lead = both[state.seat] - both[1 - state.seat]
        return lead / appraiser.point - appraiser.worth(state)

    return error(plan.state) - error(before)


def describe(state: State, seat: int) -> Features:
    board, other = state.boards[seat], state.boards[1 - seat]
    named = dict.fromkeys(NAMES, 0.0)
    named["lead"] = (board.score - other.score) / 2
    named["cards_ahead"] = (len(board.done) - len(other.done)) / 2
    if seat in turns_to_come(state, state.seat):
        parts = Describer(state).parts(state, seat, pasture_of(state), to_move=seat != state.seat)
        for function, arguments in parts:
            for name, value in function(*arguments).items():
                named[name] += value
    return list(named.values())


COURSE = Course(
    package="zootable.bots.takenoko",
    names=NAMES,
    stages=STAGES,
    first_guess={name: POINT * points for name, points in FIRST_GUESS.items()},
    penalties=Penalties(change=6, between_stages=120, between_roles=50),
    rounds=(200, 300, 500, 600),
    play=play,
)
