"""The judgement of one turn, by what its player knew at each choice."""

from collections.abc import Iterator
from math import fsum, log
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from zootable.bundles.bundle import Bundle
from zootable.bundles.registry import bundle_of
from zootable.match.views import SightBuilder
from zootable.review.lines import LUCK, best_line, given_line, random_line
from zootable.review.turns import Turn, ends_turn
from zootable.reviewers.interface import BETTER_POSITION, AnySight, Line
from zootable_protocol.review import ReviewedTurn, Why
from zootable_protocol.terms import Action

DIGITS = 4
RANDOM_LINES = 2
"""How many are tried, to see how much a good choice mattered."""
_NEVER_SURE = 1e-6


class Choice(NamedTuple):
    """The moves that a seat made between learning one new thing and the next."""

    shared: int
    """How many moves of the turn came before."""
    played: Line[Any]
    better: Line[Any]
    loss: float
    gain: float


def judge(turn: Turn) -> ReviewedTurn:
    bundle, builder = bundle_of(turn.start.rules), SightBuilder(turn.seat)
    played = tuple(move.action for move in turn.moves)
    sights = [builder.sight(move.before) for move in turn.moves]
    end, is_last_round = turn.moves[-1].after, turn.start.table.last_round
    choices = [
        _weigh(bundle, shared, line, is_last_round)
        for shared, line in _played_lines(bundle, sights, played, is_whole=ends_turn(end))
    ]
    loss = round(min(fsum(choice.loss for choice in choices), 1), DIGITS)
    found = ReviewedTurn(turn.seat, turn.start.seq + 1, end.seq, played, loss, by=turn.by)
    if loss:
        shared, _, better, _, _ = max(choices, key=lambda choice: choice.loss)
        rest = Line(sights[shared], played[shared:], builder.sight(end))
        found.better = played[:shared] + better.moves
        pairs = enumerate(zip(found.better, played, strict=False))
        found.shared = next(at for at, (one, other) in pairs if one != other)
        found.why = explain(bundle, better, rest)
    else:
        found.gain = round(fsum(choice.gain for choice in choices), DIGITS)
        found.why = explain(bundle, whole_line(turn), Line(sights[0], (), sights[0]))
    return found


def explain(bundle: Bundle, line: Line[Any], other: Line[Any]) -> Why:
    return bundle.reviewer.explain(line, other) or Why(BETTER_POSITION)


def whole_line(turn: Turn) -> Line[Any]:
    builder, moves = SightBuilder(turn.seat), tuple(move.action for move in turn.moves)
    return Line(builder.sight(turn.start), moves, builder.sight(turn.moves[-1].after))


def _played_lines(
    bundle: Bundle, sights: list[AnySight], played: tuple[Action, ...], *, is_whole: bool
) -> Iterator[tuple[int, Line[Any]]]:
    """Each with the number of moves before it. Moves that were cut short are not judged."""
    first = 0
    for count, (sight, action) in enumerate(zip(sights, played, strict=True), 1):
        if bundle.reviewer.reveals(sight, action) or (is_whole and count == len(played)):
            yield first, given_line(bundle, sights[first], list(played[first:count]))
            first = count


def _weigh(bundle: Bundle, shared: int, played: Line[Any], is_last_round: bool) -> Choice:
    """A loss takes two opinions: `hard` plays otherwise, and its line weighs clearly more."""
    start = played.start
    weigh, better = bundle.reviewer.weigher(start), best_line(bundle, start)
    chances = {played.moves: weigh(played)}

    def chance(line: Line[Any]) -> float:
        if line.moves not in chances:
            chances[line.moves] = weigh(line)
        return chances[line.moves]

    is_clear = _log_odds(chance(better)) - _log_odds(chance(played)) > bundle.reviewer.tolerance
    # The models do not know that a last round was called, so then only points count.
    if is_clear and (not is_last_round or _score(bundle, better) > _score(bundle, played)):
        return Choice(shared, played, better, chance(better) - chance(played), 0)
    luck = Random(LUCK)
    usual = fmean(chance(random_line(bundle, start, luck)) for _ in range(RANDOM_LINES))
    return Choice(shared, played, better, 0, max(chance(played) - usual, 0))


def _score(bundle: Bundle, line: Line[Any]) -> int:
    seat: int = line.end.seat
    state = bundle.reviewer.imagine(line.end, Random(LUCK), seat)
    return bundle.rules.standing(state).scores[seat]


def _log_odds(chance: float) -> float:
    return log((chance + _NEVER_SURE) / (1 - chance + _NEVER_SURE))
