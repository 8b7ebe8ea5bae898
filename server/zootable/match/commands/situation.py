"""What a command is decided on, and what it can come to."""

from typing import Protocol

from msgspec import Struct

from zootable.match.access import NO_META, Access, Meta
from zootable.match.state import Match, Table
from zootable_protocol.record import Entry
from zootable_protocol.refusals import Code, Refusal


class Attendance(Struct, frozen=True):
    """Who is there. It is no part of the log."""

    online: frozenset[int] = frozenset()
    host_gone: bool = False
    """The host has been offline for longer than a reload takes."""
    idle: int | None = None
    """The seat on turn, once it has kept the table waiting for long."""
    host_idle: bool = False
    """The table has long been open or paused, with no word from its host."""


class Situation(Struct, frozen=True):
    match: Match
    access: Access
    asker: str | None
    """The hash of the token that came with the command."""
    attendance: Attendance
    now: int

    @property
    def table(self) -> Table:
        return self.match.table

    def seat(self) -> int:
        return self.access.require_seat(self.asker)

    def leader(self) -> int:
        """The asker's seat, if it may do the host's work now."""
        if (seat := self.seat()) not in leaders(self.table, self.attendance):
            raise not_host()
        return seat

    def require_no_break(self) -> None:
        """Phones lock while a club is paused, which must not leave the game to whoever is awake."""
        if self.table.paused_by_organiser:
            raise Refusal(Code.NOT_HOST, "The club's organiser has paused all tables.")

    def require_offline(self, seat: int) -> None:
        if seat in self.attendance.online:
            raise Refusal(Code.SEAT_ONLINE, f"Seat {seat}'s player is online.")

    def require_same_person(self, seat: int | None, seen: int | None) -> None:
        """Refuse a seat's number that may have meant someone else after entry `seen`."""
        marks = self.table.changed_hands_at
        if seat is not None and seen is not None and seat < len(marks) and marks[seat] > seen:
            raise Refusal(Code.STALE, "The seats changed meanwhile. Look again first.")


def leaders(table: Table, attendance: Attendance) -> list[int]:
    """The host, or everyone else too while the table could not otherwise go on."""
    host = table.host
    if table.status == "playing":
        is_there = host in attendance.online and not table.seats[host].away
        is_idle = attendance.idle == host or (table.paused and attendance.host_idle)
        return [host] if is_there and not is_idle else table.people
    is_missed = attendance.host_gone or attendance.host_idle
    return table.people if table.status == "open" and is_missed else [host]


def not_host() -> Refusal:
    return Refusal(Code.NOT_HOST, "Only the host can do this.")


class Proposal(Struct, frozen=True):
    entry: Entry
    meta: Meta = NO_META


class Deletion(Struct, frozen=True):
    """The whole log is to go."""


Decision = Proposal | Deletion | None


class Command(Protocol):
    def decide(self, situation: Situation, /) -> Decision: ...
