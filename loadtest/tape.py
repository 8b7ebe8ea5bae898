"""Real matches as lists of changes, which the peers play back as their stand-in game."""

import random
from functools import cache
from statistics import mean
from typing import Any

import msgspec
from msgspec import Struct

from zootable.bundles.registry import GAMES
from zootable.games.effects import Effects
from zootable.games.interface import AnyRules, Setup
from zootable_protocol.patch import diff
from zootable_protocol.terms import Action, JsonObject

MATCHES = 12
GAME = "takenoko"
"""The game on which servers are compared."""
PLAYERS = 4


class Step(Struct):
    """A move, and the merge patches that it makes to the game's own views."""

    seat: int
    action: Action
    public: JsonObject
    private: JsonObject
    """By seat."""


@cache
def record(game_id: str = GAME, players: int = PLAYERS) -> list[list[Step]]:
    """Matches played as the generator plays. The first step of each sets the table."""
    return [record_match(GAMES[game_id], players, random.Random(seed)) for seed in range(MATCHES)]


@cache
def usual_length(game_id: str = GAME, players: int = PLAYERS) -> float:
    return mean(len(steps) - 1 for steps in record(game_id, players))


def record_match(game: AnyRules, players: int, chance: random.Random) -> list[Step]:
    options = {name: option.default for name, option in game.options.items()}
    state = game.setup(Setup(players, 0, options), Effects(chance.randrange))
    steps: list[Step] = []
    public: JsonObject = {}
    private: JsonObject = {}
    seat = 0
    action: Action = ()
    while True:
        before = public, private
        public = plain(game.public(state))
        private = plain({each: game.private(state, each) for each in range(players)})
        steps.append(Step(seat, action, diff(before[0], public), diff(before[1], private)))
        if (turn := game.turn(state)) is None:
            return steps
        seat, action = turn, chance.choice(game.legal(state))
        game.apply(state, action, Effects(chance.randrange))


def plain(view: object) -> JsonObject:
    flattened: JsonObject = flatten(msgspec.json.decode(msgspec.json.encode(view)))
    return flattened


def flatten(value: Any) -> Any:
    """Colyseus has no lists of lists, so `[0,1]` inside a list becomes `"0,1"`, of equal size."""
    if isinstance(value, dict):
        return {key: flatten(part) for key, part in value.items()}
    if isinstance(value, list):
        return [",".join(map(str, x)) if isinstance(x, list) else flatten(x) for x in value]
    return value
