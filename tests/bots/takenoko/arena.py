"""Plays whole games between players that are not all levels of `zootable simulate`.

python -m tests.bots.takenoko.arena normal,panda_feeder --games 400 --seed 1
"""

import argparse
from math import sqrt
from random import Random
from statistics import mean

from tests.bots.takenoko.panda_feeder import panda_feeder
from zootable.bots.interface import Choice
from zootable.bots.takenoko.policy import POLICY
from zootable.games.effects import Effects
from zootable.games.interface import Setup, Sight
from zootable.games.takenoko.rules import TAKENOKO

PLAYERS = {
    "random": lambda sight, luck: Choice(luck.choice(sight.legal), "any_move"),
    "easy": POLICY.easy,
    "normal": POLICY.normal,
    "hard": POLICY.hard,
    "panda_feeder": panda_feeder,
}
DEFAULTS = {name: option.default for name, option in TAKENOKO.options.items()}


def moves_of(names, seed, **options):
    """Yield (state, sight, choice) before each move, and last (state, None, None)."""
    chance, luck = Random(f"chance {seed}").randrange, Random(f"luck {seed}")
    setup = Setup(len(names), seed % len(names), DEFAULTS | options)
    effects = Effects(chance)
    state = TAKENOKO.setup(setup, effects)
    heard = [[] for _ in names]
    while (seat := TAKENOKO.turn(state)) is not None:
        for listener, events in enumerate(heard):
            events += [sent.event for sent in effects.events if sent.to in (None, listener)]
        views = TAKENOKO.public(state), TAKENOKO.private(state, seat)
        sight = Sight(setup, seat, *views, TAKENOKO.legal(state), tuple(heard[seat]))
        choice = PLAYERS[names[seat] if len(sight.legal) > 1 else "random"](sight, luck)
        assert choice.action in sight.legal
        yield state, sight, choice
        effects = Effects(chance)
        TAKENOKO.apply(state, choice.action, effects)
    yield state, None, None


def play(names, seed, **options):
    *_, (state, _, _) = moves_of(names, seed, **options)
    return state


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", help=f"two to four of: {', '.join(PLAYERS)}")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; each next adds 1")
    arguments = parser.parse_args()
    names = arguments.players.split(",")
    ends = [play(names, arguments.seed + game) for game in range(arguments.games)]
    results = [TAKENOKO.standing(state) for state in ends]
    for seat, name in enumerate(names):
        wins = mean((seat in result.winners) / len(result.winners) for result in results)
        error = 1.96 * sqrt(wins * (1 - wins) / len(results))
        score = mean(result.scores[seat] for result in results)
        print(f"{name:13} wins {wins:6.1%} ± {error:.1%}, scores {score:.1f}")
    stalls = sum(state.ending == "stall" for state in ends)
    print(f"{mean(state.round for state in ends):.1f} rounds a game, {stalls} stalled")


if __name__ == "__main__":
    main()
