"""Safari's games against itself."""

from random import Random

from msgspec.structs import replace

from scripts.fitting.samples import Course, Game, Penalties, Sample
from zootable.bots.model import Model
from zootable.bots.safari.features import NAMES, STAGES, describe
from zootable.bots.safari.judgement import Judged, Turn, judge
from zootable.bots.safari.position import Position
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.games.safari.rules import SAFARI

EXPERIMENTS = 0.08
"""The share of turns played at random, so that the fit sees what the model would avoid."""
LONGEST = 150
"""Turns, after which a game between two that will not end it is scored as it stands."""


def opening(luck: Random) -> Position:
    setup, effects = Setup(2, 0, {"swap": False}), Effects(luck.randrange)
    state = SAFARI.setup(setup, effects)
    while state.pending == "park":
        SAFARI.apply(state, luck.choice(SAFARI.legal(state)), effects)
    return Position.before_turn(state)


def play(model: Model, luck: Random) -> Game:
    position = opening(luck)
    samples: list[Sample] = []
    while True:
        turn = Turn(model, position)
        seat = turn.seat
        chances, position = (
            experiment(model, turn, luck)
            if luck.random() < EXPERIMENTS
            else turn.play(luck.random())
        )
        lucky = chances[seat] - turn.chances[seat]
        if position.over or len(samples) == LONGEST:
            return Game(samples, judge(model, replace(position, over=True))[seat] - lucky)
        stage, seats = describe(position)
        samples.append(Sample(stage, seats[seat], seats[1 - seat], lucky))
        position = position.finished(luck)


def experiment(model: Model, turn: Turn, luck: Random) -> Judged:
    if turn.drawing and luck.random() < 1 / 4:
        return turn.draw(luck.random())
    position = luck.choice(luck.choice(turn.faces)).position
    position = replace(position, attempt=luck.random() < 2 / 3)
    return Judged(judge(model, position), position)


COURSE = Course(
    package="zootable.bots.safari",
    names=NAMES,
    stages=STAGES,
    first_guess={"lead": 0.3, "flipping": 0.1},
    penalties=Penalties(change=1, between_stages=60, between_roles=10),
    rounds=(100, 100, 200, 400, 1000, 1400),
    play=play,
)
