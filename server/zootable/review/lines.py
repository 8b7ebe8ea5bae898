"""Playing on from a sight, for as long as the seat can know what happens."""

from collections.abc import Callable
from random import Random
from typing import Any

from zootable.bundles.bundle import Bundle
from zootable.games.effects import Effects
from zootable.games.interface import Sight
from zootable.match.views import visible_to
from zootable.reviewers.interface import AnySight, Line
from zootable_protocol.terms import Action

LUCK = 0
"""Every seed in a review is this one, so that a sight is always judged the same."""


def follow(bundle: Bundle, start: AnySight, choose: Callable[[AnySight], Action]) -> Line[Any]:
    """To the end of the turn, or to the first move that would show the seat something new."""
    rules, seat, luck = bundle.rules, start.seat, Random(LUCK)
    state, sight, moves = bundle.reviewer.imagine(start, luck, seat), start, list[Action]()
    while sight.legal:
        moves.append(action := choose(sight))
        if bundle.reviewer.reveals(sight, action):
            return Line(start, tuple(moves), sight, is_open=True)
        effects = Effects(luck.randrange)
        rules.apply(state, action, effects)
        goes_on = effects.turn_passed_at is None and rules.turn(state) is not None
        sight = Sight(
            start.setup,
            seat,
            rules.public(state),
            rules.private(state, seat),
            rules.legal(state) if goes_on else (),
            (*sight.events, *visible_to(seat, effects.events)),
        )
    return Line(start, tuple(moves), sight)


def best_line(bundle: Bundle, start: AnySight) -> Line[Any]:
    return follow(bundle, start, lambda sight: bundle.policy.choose("hard", sight, LUCK).action)


def random_line(bundle: Bundle, start: AnySight, luck: Random) -> Line[Any]:
    return follow(bundle, start, lambda sight: luck.choice(sight.legal))


def given_line(bundle: Bundle, start: AnySight, moves: list[Action]) -> Line[Any]:
    rest = iter(moves)
    return follow(bundle, start, lambda sight: next(rest))
