"""One true award for each player, from what they did."""

from collections.abc import Sequence

from zootable.match.counts import SeatCounts
from zootable_protocol.progress import Award

TOOK_PART = Award("took_part", 0)
"""For someone who did nothing that is counted, as when a game ends before their turn."""


def awards(names: Sequence[str], seats: Sequence[SeatCounts]) -> dict[int, Award]:
    """The finest that each did more than anyone; else one that nobody has, if they earned one."""
    earned = [[_award(name, seat, seats) for name in names if seat.own.get(name)] for seat in seats]
    given: dict[int, Award] = {}
    # Those with the least to choose from go first.
    for number in sorted(range(len(seats)), key=lambda n: (not _leads(earned[n]), len(earned[n]))):
        taken = {award.name for award in given.values()}
        given[number] = min(
            earned[number], key=lambda one: (not one.most, one.name in taken), default=TOOK_PART
        )
    return dict(sorted(given.items()))


def _award(name: str, seat: SeatCounts, seats: Sequence[SeatCounts]) -> Award:
    others = (other.all.get(name, 0) for other in seats if other is not seat)
    return Award(name, seat.own[name], most=seat.own[name] > max(others))


def _leads(earned: Sequence[Award]) -> bool:
    return any(award.most for award in earned)
