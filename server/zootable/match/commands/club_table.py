"""Commands at a club's table, where each seat is for one member of the roster.

The organiser holds no seat, so these ask for no token: whoever submits one has checked the club's.
"""

from msgspec import Struct
from msgspec.structs import replace

from zootable.match.access import Meta
from zootable.match.checks import require_open, require_unfinished, seat_at
from zootable.match.commands.situation import Decision, Deletion, Proposal, Situation
from zootable.match.creation import newcomer
from zootable.match.state import is_person
from zootable_protocol import record
from zootable_protocol.bodies import NewSeat
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Level, Seat


class PauseAll(Struct, frozen=True):
    paused: bool

    def decide(self, situation: Situation) -> Decision:
        table = situation.table
        if table.status == "finished" or table.paused == table.paused_by_organiser == self.paused:
            return None
        return Proposal(record.PauseEntry(situation.now, table.host, self.paused, organiser=True))


class LastRoundForAll(Struct, frozen=True):
    def decide(self, situation: Situation) -> Decision:
        table = situation.table
        if table.status == "finished" or table.last_round:
            return None
        return Proposal(record.LastRoundEntry(situation.now, table.host, organiser=True))


class EndAll(Struct, frozen=True):
    """Score a running table as it stands, and close one that never began."""

    def decide(self, situation: Situation) -> Decision:
        table = situation.table
        if table.status == "playing":
            return Proposal(record.EndEntry(situation.now, table.host, organiser=True))
        return Deletion() if table.status == "open" else None


class SeatMember(Struct, frozen=True):
    """Keep a seat for a latecomer, or give a member their seat back from a bot."""

    seat: int
    member: int
    name: str
    helpers: tuple[str, ...]

    def decide(self, situation: Situation) -> Decision:
        table, holder = situation.table, situation.access.holder(self.seat)
        if holder.member == self.member:
            return _handing_over(situation, self.seat, None)
        if holder.member is not None and not table.seats[self.seat].vacant:
            raise Refusal(Code.TABLE_FULL, f"Seat {self.seat} is taken.")
        player = newcomer(situation.match.rules, table.seats, self.seat, self.name)
        player = replace(player, helpers=self.helpers, vacant=table.status == "open")
        return _assigning(situation, self.seat, player, Meta(member=self.member))


class SeatRobot(Struct, frozen=True):
    """A bot takes a vacant seat. In a running game it stands in for the seat's person."""

    seat: int
    level: Level

    def decide(self, situation: Situation) -> Decision:
        table = situation.table
        if self.seat < len(table.seats) and table.seats[self.seat].bot:
            return None
        if table.status != "open":
            return _handing_over(situation, self.seat, self.level)
        if all(seat.bot for number, seat in enumerate(table.seats) if number != self.seat):
            raise Refusal(Code.TOO_FEW_PLAYERS, "A table needs a person.")
        robot = newcomer(situation.match.rules, table.seats, self.seat, None, bot=self.level)
        return _assigning(situation, self.seat, robot, Meta())


class Release(Struct, frozen=True):
    """Take a seat from its device, so that another can claim it."""

    seat: int

    def decide(self, situation: Situation) -> Decision:
        require_unfinished(situation.table)
        seat_at(situation.table, self.seat)
        return vacate(situation, self.seat) if situation.access.holder(self.seat).tokens else None


class Claim(Struct, frozen=True):
    """Give the asker a member's seat, if no device holds it or, with `from_offline`, is there."""

    member: int
    from_offline: bool = False
    beside: str | None = None
    """The hash of a token that must still hold a seat here, or the table is being moved away."""

    def decide(self, situation: Situation) -> Decision:
        if self.beside is not None and situation.access.seat_of(self.beside) is None:
            raise Refusal(Code.TABLE_FULL, "This table has left this device.")
        holders = situation.access.holders
        seat = next((n for n, holder in holders.items() if holder.member == self.member), None)
        if seat is None:
            raise Refusal(Code.NO_SUCH_SEAT, "This member has no seat here.")
        if situation.asker in holders[seat].tokens:
            return None
        if holders[seat].tokens and not self.from_offline:
            raise Refusal(Code.TABLE_FULL, f"Another device has seat {seat}.")
        situation.require_offline(seat)
        player = replace(situation.table.seats[seat], vacant=False)
        return _assigning(situation, seat, player, Meta(token=situation.asker, member=self.member))


def take_named_seat(situation: Situation, wish: NewSeat) -> Proposal:
    """An ordinary join. The seat keeps the name that the roster gave it."""
    table, number = situation.table, wish.seat
    require_open(table)
    if number is None:
        named = (n for n in table.vacancies if table.seats[n].name == (wish.name or "").strip())
        number = next(named, next(iter(table.vacancies), 0))
    kept = seat_at(table, number)
    rules, colour, avatar = situation.match.rules, wish.colour, wish.avatar
    player = newcomer(rules, table.seats, number, kept.name, colour=colour, avatar=avatar)
    entry = record.JoinEntry(situation.now, number, replace(player, helpers=kept.helpers))
    member = situation.access.holder(number).member
    return Proposal(entry, Meta(token=situation.asker, member=member))


def vacate(situation: Situation, number: int) -> Proposal:
    """The seat loses its device, and waits for the same member."""
    table, member = situation.table, situation.access.holder(number).member
    if member is None:
        raise Refusal(Code.NOT_HOST, "The club's organiser seats its bots.")
    player = replace(table.seats[number], vacant=table.status == "open")
    return _assigning(situation, number, player, Meta(member=member))


def _handing_over(situation: Situation, number: int, bot: Level | None) -> Decision:
    seat = seat_at(situation.table, number)
    if not is_person(seat) or seat.bot == bot:
        return None
    return Proposal(record.HandOverEntry(situation.now, number, number, bot))


def _assigning(situation: Situation, number: int, player: Seat, meta: Meta) -> Proposal:
    return Proposal(record.AssignEntry(situation.now, number, player), meta)
