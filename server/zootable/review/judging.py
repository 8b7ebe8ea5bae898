"""The judgement of one turn, by what its player knew at each choice."""

from collections.abc import Iterator
from math import fsum, log
from random import Random
from statistics import fmean
from typing import Any

from zootable.bundles.bundle import Bundle
from zootable.bundles.registry import bundle_of
from zootable.match.views import SightBuilder
from zootable.review.lines import LUCK, best_line, given_line, random_line
from zootable.review.turns import Turn, ends_turn
from zootable.reviewers.interface import BETTER_POSITION, Line
from zootable_protocol.review import ReviewedTurn, Why
from zootable_protocol.terms import Action

DIGITS = 3
NOISE = 0.1
"""In the log of the odds. Two lines that are nearer than this cannot be told apart."""
LEAST_LOSS = 0.03
"""A smaller loss is not worth a player's time, even where it is sure."""
RANDOM_LINES = 2
"""How many are tried, to see how much a good choice mattered."""
_NEVER_SURE = 1e-6


class Choice:
    """Weighs the moves that a seat made between learning one new thing and the next.

    A loss takes two opinions: `hard` plays otherwise, and the reviewer weighs its line higher.
    """

    def __init__(
        self, bundle: Bundle, earlier: int, played: Line[Any], *, is_last_round: bool
    ) -> None:
        self.earlier = earlier
        """How many moves of the turn came before."""
        self.better = best_line(bundle, played.start)
        self._bundle, self._played = bundle, played
        self._weigh = bundle.reviewer.weigher(played.start)
        self._chances: dict[tuple[Action, ...], float] = {}
        self.loss = self.gap = 0.0
        """The gap is the loss in the log of the odds, which a lopsided game does not shrink."""
        if self.better.moves == played.moves:
            return
        # The models do not know that a last round was called, so then only points count.
        if is_last_round and self._score(self.better) <= self._score(played):
            return
        best, own = self._chance(self.better), self._chance(played)
        if (gap := _log_odds(best) - _log_odds(own)) > NOISE:
            self.loss, self.gap = best - own, gap

    def gain(self) -> float:
        luck = Random(LUCK)
        lines = (random_line(self._bundle, self._played.start, luck) for _ in range(RANDOM_LINES))
        return max(self._chance(self._played) - fmean(map(self._chance, lines)), 0)

    def _chance(self, line: Line[Any]) -> float:
        if line.moves not in self._chances:
            self._chances[line.moves] = self._weigh(line)
        return self._chances[line.moves]

    def _score(self, line: Line[Any]) -> int:
        seat: int = line.end.seat
        state = self._bundle.reviewer.imagine(line.end, Random(LUCK), seat)
        return self._bundle.rules.standing(state).scores[seat]


def judge(turn: Turn) -> ReviewedTurn:
    bundle, whole = bundle_of(turn.start.rules), whole_line(turn)
    choices = list(choices_in(turn))
    first, last = turn.start.seq + 1, turn.moves[-1].after.seq
    found = ReviewedTurn(turn.seat, first, last, whole.moves, loss=0.0, by=turn.by)
    if fsum(choice.gap for choice in choices) <= bundle.reviewer.tolerance:
        found.gain = round(fsum(choice.gain() for choice in choices), DIGITS)
        found.why = explain(bundle, whole, Line(whole.start, (), whole.start))
    elif (loss := loss_of(choices)) >= LEAST_LOSS:
        worst = max(choices, key=lambda choice: choice.loss)
        found.loss, found.better = loss, whole.moves[: worst.earlier] + worst.better.moves
        pairs = enumerate(zip(found.better, whole.moves, strict=False))
        found.shared = next(at for at, (one, other) in pairs if one != other)
        rest = Line(worst.better.start, whole.moves[worst.earlier :], whole.end)
        found.why = explain(bundle, worst.better, rest)
    return found


def choices_in(turn: Turn) -> Iterator[Choice]:
    """Moves that a fork or an early end cut short are no choice yet."""
    bundle, builder = bundle_of(turn.start.rules), SightBuilder(turn.seat)
    sights, first = [builder.sight(move.before) for move in turn.moves], 0
    for count, (sight, move) in enumerate(zip(sights, turn.moves, strict=True), 1):
        if ends_turn(move.after) or bundle.reviewer.reveals(sight, move.action):
            moves = [each.action for each in turn.moves[first:count]]
            played = given_line(bundle, sights[first], moves)
            yield Choice(bundle, first, played, is_last_round=turn.start.table.last_round)
            first = count


def loss_of(choices: list[Choice]) -> float:
    return round(min(fsum(choice.loss for choice in choices), 1.0), DIGITS)


def explain(bundle: Bundle, line: Line[Any], other: Line[Any]) -> Why:
    return bundle.reviewer.explain(line, other) or Why(BETTER_POSITION)


def whole_line(turn: Turn) -> Line[Any]:
    builder, moves = SightBuilder(turn.seat), tuple(move.action for move in turn.moves)
    return Line(builder.sight(turn.start), moves, builder.sight(turn.moves[-1].after))


def _log_odds(chance: float) -> float:
    return log((chance + _NEVER_SURE) / (1 - chance + _NEVER_SURE))
