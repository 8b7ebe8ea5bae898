"""Leading devices to their seats in the newest round, and the organiser's changes to those."""

from zootable.club.commands import AddMember, require_member
from zootable.club.rounds import require_one
from zootable.live.room import Room
from zootable.match.access import hash_token
from zootable.match.checks import require_unfinished
from zootable.match.commands.club_table import Claim, Release, SeatMember, SeatRobot
from zootable.match.commands.situation import Command, Proposal
from zootable.match.commands.table import StartWhenFull
from zootable.match.fold import decide
from zootable.service.clubs.log import MAX_RACES, ClubLog, commit, too_busy
from zootable.service.clubs.matches import open_rooms
from zootable.service.rooms import Rooms
from zootable_protocol.clubs import Occupant, SeatClaim, SeatsClaimed
from zootable_protocol.refusals import Code, Refusal

_LOST_A_RACE = (Code.TABLE_FULL, Code.FINISHED, Code.NO_SUCH_MATCH)


async def claim_seats(rooms: Rooms, log: ClubLog, wish: SeatClaim) -> SeatsClaimed:
    """Repeated with the same token, it gives the same seats."""
    tables = await open_rooms(rooms, log.club.current_matches)
    if wish.member is None:
        number = await _claim_table(tables, wish)
        tokens = _tokens_held(tables[number], wish)
    else:
        number = await _claim_one(tables, wish, wish.member)
        tokens = (_token(wish, wish.member),)
    await tables[number].submit(StartWhenFull(), None)
    return SeatsClaimed(tables[number].code, len(log.club.rounds), number, tokens)


async def assign(rooms: Rooms, log: ClubLog, room: Room, seat: int, occupant: Occupant) -> None:
    require_one(occupant)
    command: Command
    if occupant.bot is not None:
        command = SeatRobot(seat, occupant.bot)
    else:
        command = await _seating_member(rooms, log, room, seat, occupant)
    await room.submit(command, None)
    await room.submit(StartWhenFull(), None)


async def release_table(room: Room) -> None:
    """While its tablet still holds one seat it may take others back, so this goes round again."""
    require_unfinished(room.match.table)
    old = {token for holder in room.access.holders.values() for token in holder.tokens}
    for _ in range(MAX_RACES):
        held = [seat for seat, by in room.access.holders.items() if old.intersection(by.tokens)]
        if not held:
            return
        for seat in held:
            await room.submit(Release(seat), None)
    raise too_busy()


async def _seating_member(
    rooms: Rooms, log: ClubLog, room: Room, seat: int, occupant: Occupant
) -> SeatMember:
    club = log.club
    dealt = next(one for one in club.rounds if room.code in one.matches)
    if occupant.name is not None:
        # Tried first, so that a refused seat adds nobody to the roster.
        trial = SeatMember(seat, club.next_member, occupant.name, dealt.round.helpers)
        if isinstance(proposal := trial.decide(room.situation(None)), Proposal):
            decide(room.match, proposal.entry)
        club = await commit(rooms.node.store, log, AddMember(occupant.name))
    member = club.next_member - 1 if occupant.member is None else occupant.member
    name = club.members[require_member(club, member)]
    for other in (await open_rooms(rooms, dealt.matches)).values():
        for number, holder in other.access.holders.items():
            if holder.member == member and (other.code, number) != (room.code, seat):
                raise Refusal(Code.ALREADY_SEATED, f"Member {member} has a seat in this round.")
    return SeatMember(seat, member, name, dealt.round.helpers)


async def _claim_one(tables: dict[int, Room], wish: SeatClaim, member: int) -> int:
    number = next((n for n, room in tables.items() if member in _members(room)), None)
    if number is None:
        raise Refusal(Code.NO_SUCH_SEAT, "This member has no seat in this round.")
    if _token(wish, member) not in _tokens_held(tables[number], wish):
        if wish.take == "own":
            raise Refusal(Code.TABLE_FULL, "This device does not hold this seat.")
        await _claim(tables[number], wish, [member])
    return number


async def _claim_table(tables: dict[int, Room], wish: SeatClaim) -> int:
    for number, room in tables.items():
        if held := _tokens_held(room, wish):
            if room.match.table.status != "finished":
                await _claim(room, wish, _unheld(room), beside=hash_token(held[0]))
            return number
    if wish.take == "offline" and wish.table in tables:
        room = tables[wish.table]
        await room.presence.sync()
        if room.presence.attendance.online:
            raise Refusal(Code.SEAT_ONLINE, "Another device is at this table.")
        await _claim(room, wish, _members(room))
        return wish.table
    for number in sorted(tables, key=lambda n: n != wish.table) if wish.take == "free" else ():
        room = tables[number]
        if room.match.table.status != "finished" and _unheld(room) == _members(room):
            try:
                # Every device goes in the seats' order, so whoever gets the first gets the table.
                await _claim(room, wish, _members(room))
            except Refusal as refusal:
                if refusal.code not in _LOST_A_RACE:
                    raise
            if _tokens_held(room, wish):
                return number
    raise Refusal(Code.TABLE_FULL, "No table is free for this device.")


async def _claim(
    room: Room, wish: SeatClaim, members: list[int], beside: str | None = None
) -> None:
    for member in members:
        command = Claim(member, wish.take == "offline", beside)
        await room.submit(command, hash_token(_token(wish, member)))


def _token(wish: SeatClaim, member: int) -> str:
    return hash_token(f"{wish.token} {member}")


def _members(room: Room) -> list[int]:
    holders = sorted(room.access.holders.items())
    return [holder.member for _, holder in holders if holder.member is not None]


def _unheld(room: Room) -> list[int]:
    held = {holder.member for holder in room.access.holders.values() if holder.tokens}
    return [member for member in _members(room) if member not in held]


def _tokens_held(room: Room, wish: SeatClaim) -> tuple[str, ...]:
    tokens = (_token(wish, member) for member in _members(room))
    return tuple(token for token in tokens if room.access.seat_of(hash_token(token)) is not None)
