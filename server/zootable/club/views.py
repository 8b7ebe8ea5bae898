"""What a club's devices and its organiser may see. A board is made of a spectator's view alone."""

from collections.abc import Mapping, Sequence, Set

from msgspec.structs import replace

from zootable.club.fold import Club
from zootable.match.access import Access, Holder
from zootable.match.state import Match
from zootable.match.views import public_view
from zootable_protocol.clubs import ClubSeat, ClubTable, ClubView, TableBoard
from zootable_protocol.terms import Seat


def club_view(code: str, club: Club, tables: dict[int, ClubTable]) -> ClubView:
    current = club.rounds[-1].round if club.rounds else None
    profile = club.profile
    return ClubView(code, club.seq, profile.name, profile.join, club.members, tables, {}, current)


def table_view(code: str, match: Match, access: Access, online: Set[int]) -> ClubTable:
    table = match.table
    seats = dict(enumerate(seat_views(table.seats, access.holders, online)))
    return ClubTable(code, table.status, seats, table.paused and table.paused_by_organiser)


def seat_views(
    seats: Sequence[Seat], holders: Mapping[int, Holder], online: Set[int] = frozenset()
) -> tuple[ClubSeat, ...]:
    held = ((n, seat, holders.get(n, Holder())) for n, seat in enumerate(seats))
    return tuple(ClubSeat(seat, by.member, bool(by.tokens), n in online) for n, seat, by in held)


def board_view(match: Match, stuck: bool) -> TableBoard:
    public = public_view(match)
    if not match.table.settings.spectators:
        public = replace(public, game={})
    return TableBoard(match.seq, public, stuck)
