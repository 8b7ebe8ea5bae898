"""Takenoko's games against itself, each turn planned as `hard` plans it, but more narrowly."""

from functools import partial
from random import Random
from statistics import fmean

from scripts.fitting.samples import Course, Game, Round, Rows, Sample
from zootable.bots.network import Network
from zootable.bots.takenoko.appraisal import Appraiser
from zootable.bots.takenoko.description import Describer, stage_of
from zootable.bots.takenoko.features import NAMES, STAGES
from zootable.bots.takenoko.heuristic import (
    Heuristic,
    best_of,
    claim_all,
    with_action_used,
    with_card,
)
from zootable.bots.takenoko.judgement import chances_after_turn, parts_of, strengths
from zootable.bots.takenoko.planning import Plan, Planner
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.games.takenoko.actions import END_TURN, TakenokoAction
from zootable.games.takenoko.legal import legal
from zootable.games.takenoko.moves import apply
from zootable.games.takenoko.objectives import is_met
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import ACTION_KINDS, COLOURS, DECKS

Likings = dict[object, float]
"""In points, for some of `KINDS`."""

BEAM = 4
KINDS = (*ACTION_KINDS[:-1], *[("draw_card", deck) for deck in DECKS])
WHIM, STYLE = 0.7, 0.4
"""The most that a turn, and a whole game, likes or dislikes each kind of move. So the fit sees more
than its own habits, and rivals of more than one sort."""
GLIMPSE = 0.4
"""How far a turn is judged by the rival's true hand. `hard` guesses it, which takes longer."""
WEATHER = {"sun": 1.1, "rain": 0.5, "wind": 0.5, "storm": 1.3, "clouds": 0.5, "any": 1.5}
"""Roughly what each is worth, in points. Wrong figures would only make the fit noisier."""

POINT = 0.25
FIRST_GUESS = {
    "lead": 4,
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
"""In points, on the view that a card in hand is worth its points less 1.4 for each action left."""

_row = Rows(NAMES)


class Whimsical(Planner):
    def __init__(self, heuristic: Heuristic, likings: Likings) -> None:
        super().__init__(heuristic, BEAM)
        self._likings = likings

    def extend(self, plan: Plan, action: TakenokoAction, *, first: bool = False) -> Plan:
        plan = super().extend(plan, action, first=first)
        liking = self._likings.get(action if action[0] == "draw_card" else action[0], 0)
        return plan._replace(credit=plan.credit + liking, worth=plan.worth + liking)


def new_game(effects: Effects) -> State:
    options = {name: option.default for name, option in TAKENOKO.options.items()}
    return TAKENOKO.setup(Setup(2, 0, options), effects)


def play(network: Network, luck: Random) -> Game:
    effects = Effects(luck.randrange)
    state = new_game(effects)
    samples: list[Sample] = []
    chance, styles = 0.5, [varied(dict.fromkeys(KINDS, 0), STYLE, luck) for _ in range(2)]
    while True:
        seat, appraiser = state.seat, Appraiser(state, network)
        likings = varied(styles[seat], WHIM, luck)
        planner = Whimsical(Heuristic(appraiser), {} if appraiser.is_last_turn else likings)
        points = play_turn(state, planner, effects)
        lucky = points * appraiser.point * chance * (1 - chance)
        describer = Describer(state)
        scene = describer.scene(state)
        waiting, to_move = (_row(parts_of(state, s, describer, scene)) for s in (seat, 1 - seat))
        sample = Sample(stage_of(state), waiting, to_move, lucky)
        chance = chances_after_turn(state, network)[seat]
        apply(state, END_TURN, effects)
        if state.ending:
            return Game(samples, chances_after_turn(state, network)[seat])
        samples.append(sample)


def varied(likings: Likings, most: float, luck: Random) -> Likings:
    return {kind: liking + luck.uniform(-most, most) for kind, liking in likings.items()}


def play_turn(state: State, planner: Planner, effects: Effects) -> float:
    """Returns about how many points the turn owes to luck, which is 0 on average."""
    lucky = WEATHER[state.weather] - fmean(WEATHER.values()) if state.weather else 0
    heuristic = planner.heuristic
    claim_all(state, effects)
    if state.pending == "weather":
        apply(state, best_of(heuristic.gains(state, legal(state))), effects)
    while True:
        for move in max(planner.best_turns(state), key=partial(merit, heuristic.appraiser)).moves:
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


def merit(appraiser: Appraiser, plan: Plan) -> float:
    if appraiser.is_last_turn:
        return plan.worth
    both, seat = strengths(plan.state, appraiser.network, appraiser.describer), plan.state.seat
    seen = (both[seat] - both[1 - seat]) / appraiser.point + plan.credit
    return plan.worth + GLIMPSE * (seen - plan.worth)


COURSE = Course(
    package="zootable.bots.takenoko",
    names=NAMES,
    stages=STAGES,
    first_guess={name: POINT * points for name, points in FIRST_GUESS.items()},
    rounds=(*[Round(400, 0.004)] * 12, *[Round(1500, 0.002)] * 9, *[Round(3000, 0.001)] * 4),
    play=play,
)
