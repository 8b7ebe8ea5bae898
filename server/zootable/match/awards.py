"""One true award for each player, from what they did."""

from collections.abc import Container, Sequence

from zootable.match.counts import SeatCounts
from zootable_protocol.progress import Award

TOOK_PART = Award("took_part", 0)
"""For someone who did nothing that is counted, as when a game ends before their turn."""


def awards(
    names: Sequence[str], seats: Sequence[SeatCounts], people: Container[int]
) -> dict[int, Award]:
    """The finest that each did more than anyone; else one that nobody has, if they earned one."""
    earned = [[_award(name, seat, seats) for name in names if seat.own.get(name)] for seat in seats]

    def precedence(number: int) -> tuple[bool, bool, int]:
        """People choose before robots, and those with little to choose from before the rest."""
        leads = any(award.most for award in earned[number])
        return number not in people, not leads, len(earned[number])

    given: dict[int, Award] = {}
    for number in sorted(range(len(seats)), key=precedence):
        taken = {award.name for award in given.values()}
        given[number] = min(
            earned[number], key=lambda one: (not one.most, one.name in taken), default=TOOK_PART
        )
    return dict(sorted(given.items()))


def _award(name: str, seat: SeatCounts, seats: Sequence[SeatCounts]) -> Award:
    others = (other.all.get(name, 0) for other in seats if other is not seat)
    return Award(name, seat.own[name], most=seat.own[name] > max(others))
