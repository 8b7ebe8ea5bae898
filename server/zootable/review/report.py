"""From the judged turns to the whole review: the chart, and each seat's account."""

from collections.abc import Iterable, Sequence
from math import fsum

from msgspec.structs import replace

from zootable.bundles.registry import bundle_of
from zootable.match.state import Match
from zootable.review.judging import DIGITS
from zootable.review.turns import Turn
from zootable.reviewers.interface import BETTER_POSITION
from zootable_protocol.review import ChancesAt, Review, ReviewedTurn, SeatReview

NAMED = 3


def report(turns: Sequence[Turn], judged: list[ReviewedTurn], end: Match) -> Review:
    chart = [*(chances_at(turn.start) for turn in turns), chances_at(end)]
    seats = [_account(seat, judged, chart) for seat in range(len(end.table.seats))]
    bests = {account.best for account in seats}
    # Nobody is told about the other good turns, and a review is kept for as long as its match.
    brief = [
        turn if turn.loss or at in bests else replace(turn, why=None, gain=0)
        for at, turn in enumerate(judged)
    ]
    return Review(chart, brief, seats)


def chances_at(match: Match) -> ChancesAt:
    seats = range(len(match.table.seats))
    if result := match.table.result:
        return ChancesAt(match.moved_at, _shares([seat in result.winners for seat in seats]))
    reviewer = bundle_of(match.rules).reviewer
    power = reviewer.sharpness[len(seats)]
    return ChancesAt(match.seq, _shares([each**power for each in reviewer.chances(match.game)]))


def costliest(turns: Sequence[ReviewedTurn], among: Iterable[int]) -> tuple[int, ...]:
    """The indexes of the turns to name."""
    costly = [at for at in among if turns[at].loss]
    return tuple(sorted(costly, key=lambda at: -turns[at].loss)[:NAMED])


def _shares(odds: Sequence[float]) -> tuple[float, ...]:
    """Rounded so that they still add up to 1."""
    shares = [_rounded(each / fsum(odds)) for each in odds]
    top = shares.index(max(shares))
    shares[top] = _rounded(shares[top] + 1 - fsum(shares))
    return tuple(shares)


def _account(seat: int, judged: list[ReviewedTurn], chart: list[ChancesAt]) -> SeatReview:
    own = -fsum(turn.loss for turn in judged if turn.seat == seat)
    others = fsum(
        turn.loss * _part_of_gift(seat, turn.seat, point.chances)
        for turn, point in zip(judged, chart, strict=False)
        if turn.seat != seat
    )
    result, choices = chart[-1].chances, own + others
    luck = result[seat] - 1 / len(result) - choices
    chosen = [at for at, turn in enumerate(judged) if turn.seat == seat and turn.by is None]
    good = [at for at in chosen if any(_merit(judged[at]))]
    return SeatReview(
        turns=len(chosen),
        costliest=costliest(judged, chosen),
        own=_rounded(own),
        others=_rounded(others),
        luck=_rounded(luck),
        luck_share=_rounded(abs(luck) / (abs(luck) + abs(choices))) if choices else 1.0,
        best=max(good, key=lambda at: _merit(judged[at]), default=None),
    )


def _part_of_gift(seat: int, giver: int, chances: Sequence[float]) -> float:
    """What a seat gives away goes to the others in proportion to their chances."""
    rest = fsum(chances) - chances[giver]
    return chances[seat] / rest if rest > 0 else 1 / (len(chances) - 1)


def _merit(turn: ReviewedTurn) -> tuple[bool, bool, float]:
    """A child looks for a turn that won a card, and anyone for one that can be put into words."""
    if turn.loss or turn.why is None:
        return False, False, 0
    return bool(turn.why.card and turn.why.points), turn.why.name != BETTER_POSITION, turn.gain


def _rounded(share: float) -> float:
    return round(share, DIGITS) + 0.0  # Never -0.0.
