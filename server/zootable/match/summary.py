"""A match from outside, and its place in each player's list of games."""

from enum import IntEnum

from msgspec import Struct
from msgspec.structs import replace

from zootable.match.access import Access, Holder
from zootable.match.state import Match
from zootable_protocol.bodies import Summary

_GROUP_SPAN = 10**14
"""More than any time in milliseconds, so that a rank orders by group first."""


class Group(IntEnum):
    PUT_AWAY = 0
    FINISHED = 1
    RUNNING = 2
    WAITS_FOR_ME = 3

    @property
    def lowest(self) -> int:
        return self * _GROUP_SPAN

    @property
    def highest(self) -> int:
        return self.lowest + _GROUP_SPAN - 1


class Outline(Struct, frozen=True):
    """All that lists need to know of a match, so that they need not fold it."""

    summary: Summary
    holders: dict[int, Holder]
    mover: int | None
    needs_server: bool
    """A bot is to move, so the match must be loaded even if nobody looks."""

    def seat_of(self, token_hash: str | None) -> int | None:
        return next((n for n, holder in self.holders.items() if token_hash in holder.tokens), None)

    def summary_for(self, token_hash: str | None) -> Summary:
        seat = self.seat_of(token_hash)
        return replace(self.summary, seat=seat, waits=seat is not None and seat == self.mover)

    def group(self, seat: int) -> Group:
        if self.holders[seat].put_away:
            return Group.PUT_AWAY
        if self.summary.status == "finished":
            return Group.FINISHED
        return Group.WAITS_FOR_ME if seat == self.mover else Group.RUNNING

    def rank(self, seat: int) -> int:
        """Higher comes first: by group, then the most recently active."""
        return self.group(seat).lowest + self.summary.updated


def outline(code: str, match: Match, access: Access) -> Outline:
    table = match.table
    summary = Summary(
        match=code,
        game_id=match.rules.id,
        status=table.status,
        seq=match.seq,
        seats=dict(enumerate(table.seats)),
        host=table.host,
        settings=replace(table.settings, spectators=access.lets_watch(match)),
        updated=match.updated,
        turn=match.turn,
        result=table.result,
        rules=match.rules.version,
        paused=table.paused,
    )
    needs_server = match.due_bot is not None or match.must_stop
    return Outline(summary, dict(access.holders), match.mover, needs_server)
