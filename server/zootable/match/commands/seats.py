"""Commands that take, change, give up and hand over a seat.

A command that names a seat by number also holds `seen`, the `seq` at which its sender chose it.
"""

from msgspec import Struct
from msgspec.structs import asdict, replace

from zootable.match.access import Meta
from zootable.match.checks import require_no_club, require_open, require_playing, seat_at
from zootable.match.commands.club_table import take_named_seat, vacate
from zootable.match.commands.situation import Decision, Deletion, Proposal, Situation, leaders
from zootable.match.creation import nameless, newcomer
from zootable.match.names import distinct_name
from zootable.match.state import is_person
from zootable_protocol import record
from zootable_protocol.bodies import NewSeat, SeatChange
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Level


class Join(Struct, frozen=True):
    """The asker takes a seat. Repeated, it keeps the seat that it took."""

    wish: NewSeat
    seen: int | None = None
    seat_before: int | None = None
    """At a rematch, the asker's seat in the match before."""
    helpers: tuple[str, ...] = ()

    def decide(self, situation: Situation) -> Decision:
        if situation.access.seat_of(situation.asker) is not None:
            return None
        if situation.table.club:
            return take_named_seat(situation, self.wish)
        kept = situation.access.kept_seats()
        if self.seat_before in kept:
            number = kept[self.seat_before]
        else:
            number = _wished_seat(situation, self.wish, self.seen)
            if number in kept.values():
                raise Refusal(Code.TABLE_FULL, f"Seat {number} is kept for whoever had it.")
        return _seating(situation, number, self.wish, situation.asker, self.helpers)


class SeatBot(Struct, frozen=True):
    wish: NewSeat
    seen: int | None = None

    def decide(self, situation: Situation) -> Decision:
        situation.leader()
        return _seating(situation, _wished_seat(situation, self.wish, self.seen), self.wish)


class ChangeSeat(Struct, frozen=True):
    seat: int
    change: SeatChange
    seen: int | None = None

    def decide(self, situation: Situation) -> Decision:
        asker, table = situation.seat(), situation.table
        situation.require_same_person(self.seat, self.seen)
        old = seat_at(table, self.seat)
        if asker != self.seat and (
            is_person(old) or asker not in leaders(table, situation.attendance)
        ):
            raise Refusal(Code.NOT_YOUR_SEAT, "This is someone else's seat.")
        changes = {name: value for name, value in asdict(self.change).items() if value is not None}
        if self.change.name is not None and self.change.name.strip() != old.name:
            require_no_club(table, "Its names are the roster's.")
            others = (seat.name for n, seat in enumerate(table.seats) if n != self.seat)
            changes["name"] = distinct_name(self.change.name, self.seat, others)
        else:
            changes["name"] = old.name
        if self.change.helpers is not None:
            changes["helpers"] = tuple(sorted(set(self.change.helpers)))
        new = replace(old, **changes)
        return None if new == old else Proposal(record.ProfileEntry(situation.now, self.seat, new))


class Leave(Struct, frozen=True):
    """Leave, or remove someone. The last person to leave closes the table."""

    seat: int
    seen: int

    def decide(self, situation: Situation) -> Decision:
        table = situation.table
        require_open(table)
        asker = situation.seat()
        situation.require_same_person(self.seat, self.seen)
        if asker != self.seat:
            seat_at(table, self.seat)
            situation.leader()
        if table.club:
            return vacate(situation, self.seat)
        if asker == self.seat and table.people == [asker]:
            return Deletion()
        return Proposal(record.LeaveEntry(situation.now, self.seat))


class HandOver(Struct, frozen=True):
    """Let a bot play a person's seat or, without `bot`, take the seat back."""

    seat: int
    bot: Level | None
    seen: int | None = None

    def decide(self, situation: Situation) -> Decision:
        asker, table = situation.seat(), situation.table
        situation.require_same_person(self.seat, self.seen)
        require_playing(table)
        seat = seat_at(table, self.seat)
        if asker != self.seat:
            if self.seat != situation.attendance.idle:
                situation.leader()
            situation.require_no_break()
            if self.bot is None:
                raise Refusal(Code.NOT_YOUR_SEAT, "Only its own player takes a seat back.")
        if is_person(seat) and seat.bot == self.bot:
            return None
        if self.seat not in (asker, situation.attendance.idle):
            situation.require_offline(self.seat)
        return Proposal(record.HandOverEntry(situation.now, self.seat, asker, self.bot))


def _wished_seat(situation: Situation, wish: NewSeat, seen: int | None) -> int:
    """The seat that was named, else the first that is kept for nobody."""
    situation.require_same_person(wish.seat, seen)
    if wish.seat is not None:
        return wish.seat
    table, kept = situation.table, situation.access.kept_seats().values()
    return next((n for n in table.vacancies if n not in kept), len(table.seats))


def _seating(
    situation: Situation,
    number: int,
    wish: NewSeat,
    token: str | None = None,
    helpers: tuple[str, ...] = (),
) -> Proposal:
    rules, table = situation.match.rules, situation.table
    seats = table.seats if table.forked_at is None else nameless(table.seats, table.vacancies)
    player = newcomer(
        rules, seats, number, wish.name, bot=wish.bot, colour=wish.colour, avatar=wish.avatar
    )
    player = replace(player, helpers=tuple(name for name in helpers if name in rules.helpers))
    return Proposal(record.JoinEntry(situation.now, number, player), Meta(token=token))
