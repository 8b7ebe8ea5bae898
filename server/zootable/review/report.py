"""From the judged turns to the whole review: the chart, and each seat's account."""

from collections.abc import Iterable, Sequence
from math import fsum

from zootable.bundles.registry import bundle_of
from zootable.match.state import Match
from zootable.review.judging import DIGITS
from zootable.review.turns import Turn
from zootable.reviewers.interface import BETTER_POSITION
from zootable_protocol.review import ChancesAt, Review, ReviewedTurn, SeatReview

NAMED = 3
WORTH_NAMING = 0.01
"""A smaller loss would read as 0% or 1%, and there is nothing to learn from it."""


def chances_at(match: Match) -> ChancesAt:
    if result := match.table.result:
        seats = range(len(result.scores))
        chances = [(seat in result.winners) / len(result.winners) for seat in seats]
    else:
        chances = list(bundle_of(match.rules).reviewer.chances(match.game))
    rounded = [round(chance, DIGITS) for chance in chances]
    top = rounded.index(max(rounded))
    rounded[top] = round(rounded[top] + 1 - fsum(rounded), DIGITS)
    return ChancesAt(match.moved_at if result else match.seq, tuple(rounded))


def report(turns: Sequence[Turn], judged: list[ReviewedTurn], end: Match) -> Review:
    chart = [*(chances_at(turn.start) for turn in turns), chances_at(end)]
    return Review(
        chart, judged, [_account(seat, judged, chart) for seat in range(len(end.table.seats))]
    )


def costliest(turns: Sequence[ReviewedTurn], among: Iterable[int]) -> tuple[int, ...]:
    """The indexes of the turns to name."""
    costly = [at for at in among if turns[at].loss >= WORTH_NAMING]
    return tuple(sorted(costly, key=lambda at: -turns[at].loss)[:NAMED])


def _account(seat: int, turns: list[ReviewedTurn], chart: list[ChancesAt]) -> SeatReview:
    own = -fsum(turn.loss for turn in turns if turn.seat == seat)
    others = fsum(
        turn.loss * _share(seat, turn.seat, point.chances)
        for turn, point in zip(turns, chart, strict=False)
        if turn.seat != seat
    )
    result = chart[-1].chances
    choices = own + others
    luck = result[seat] - 1 / len(result) - choices
    share = abs(luck) / (abs(luck) + abs(choices)) if choices else 1
    chosen = [at for at, turn in enumerate(turns) if turn.seat == seat and turn.by is None]
    good = [at for at in chosen if turns[at].gain]
    return SeatReview(
        turns=len(chosen),
        costliest=costliest(turns, chosen),
        own=_rounded(own),
        others=_rounded(others),
        luck=_rounded(luck),
        luck_share=_rounded(share),
        best=max(good, key=lambda at: (_has_story(turns[at]), turns[at].gain), default=None),
    )


def _share(seat: int, giver: int, chances: Sequence[float]) -> float:
    """What a seat gives away goes to the others in proportion to their chances."""
    rest = fsum(chances) - chances[giver]
    return chances[seat] / rest if rest > 0 else 1 / (len(chances) - 1)


def _has_story(turn: ReviewedTurn) -> bool:
    return turn.why is not None and turn.why.name != BETTER_POSITION


def _rounded(share: float) -> float:
    return round(share, DIGITS) + 0.0  # Never -0.0.
