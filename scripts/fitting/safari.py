"""Safari's games against itself."""

from random import Random

from msgspec.structs import replace

from scripts.fitting.samples import Course, Game, Round, Rows, Sample
from zootable.bots.network import Network
from zootable.bots.safari.features import NAMES, STAGES, describe
from zootable.bots.safari.judgement import Judged, Turn, judge
from zootable.bots.safari.position import Position
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.games.safari.rules import SAFARI

EXPERIMENTS = 0.08
"""The share of turns played at random, so that the fit sees what the network would avoid."""
LONGEST = 150
"""Turns, after which a game between two that will not end it is scored as it stands."""

_row = Rows(NAMES)


def opening(luck: Random) -> Position:
    setup, effects = Setup(2, 0, {"swap": False}), Effects(luck.randrange)
    state = SAFARI.setup(setup, effects)
    while state.pending == "park":
        SAFARI.apply(state, luck.choice(SAFARI.legal(state)), effects)
    return Position.before_turn(state)


def play(network: Network, luck: Random) -> Game:
    position = opening(luck)
    samples: list[Sample] = []
    while True:
        turn = Turn(network, position)
        seat = turn.seat
        chances, position = (
            experiment(network, turn, luck)
            if luck.random() < EXPERIMENTS
            else turn.play(luck.random())
        )
        lucky = chances[seat] - turn.chances[seat]
        if position.over or len(samples) == LONGEST:
            return Game(samples, judge(network, replace(position, over=True))[seat] - lucky)
        stage, seats = describe(position)
        samples.append(Sample(stage, _row(seats[seat]), _row(seats[1 - seat]), lucky))
        position = position.finished(luck)


def experiment(network: Network, turn: Turn, luck: Random) -> Judged:
    if turn.drawing and luck.random() < 1 / 4:
        return turn.draw(luck.random())
    position = luck.choice(luck.choice(turn.faces)).position
    position = replace(position, attempt=luck.random() < 2 / 3)
    return Judged(judge(network, position), position)


COURSE = Course(
    package="zootable.bots.safari",
    names=NAMES,
    stages=STAGES,
    first_guess={"lead": 0.6, "flipping": 0.1},
    rounds=(*[Round(400, 0.004)] * 12, *[Round(1500, 0.002)] * 6, *[Round(3000, 0.001)] * 3),
    play=play,
)
