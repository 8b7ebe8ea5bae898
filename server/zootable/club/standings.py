"""Standings over a club's rounds: a projection of its matches' results."""

from collections.abc import Iterable

from zootable.club.fold import Club
from zootable_protocol.clubs import MatchResult, Standing
from zootable_protocol.terms import Result


def standings(club: Club, matches: Iterable[MatchResult]) -> list[Standing]:
    """By wins, then points. Someone who has left the roster keeps the name of their seat."""
    rows: dict[int, Standing] = {}
    for match in matches:
        for number, seat in enumerate(match.seats):
            if match.result is not None and (member := seat.member) is not None:
                name = club.members.get(member, seat.player.name)
                row = rows.setdefault(member, Standing(0, member, name, 0, 0, 0))
                row.played += 1
                row.wins += has_won(match.result, number)
                row.points += match.result.scores[number]
    ranked = sorted(rows.values(), key=lambda row: (-row.wins, -row.points, row.member))
    places: dict[tuple[int, int], int] = {}
    for position, row in enumerate(ranked, 1):
        row.place = places.setdefault((row.wins, row.points), position)
    return ranked


def has_won(result: Result, seat: int) -> bool:
    """A table that was ended before anyone scored is no win for all who sat there."""
    return seat in result.winners and result.scores[seat] > 0


def place_at_table(result: Result, seat: int) -> int:
    """Winners come first, since a game may break a tie in points."""
    marks = [(number in result.winners, score) for number, score in enumerate(result.scores)]
    return 1 + sum(mark > marks[seat] for mark in marks)
