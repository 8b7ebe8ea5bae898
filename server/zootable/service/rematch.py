"""The match that follows a finished one."""

from itertools import count

from zootable.live.notes import REMATCH, MatchNotes, Rematch
from zootable.live.room import Room
from zootable.match import creation
from zootable.match.access import Meta
from zootable.match.commands.seats import Join
from zootable.match.commands.table import StartWhenFull
from zootable.node import limits
from zootable.service.rooms import Rooms
from zootable.store.codes import code_from
from zootable.store.entries import new_seed, now, to_stored
from zootable_protocol.bodies import NewSeat
from zootable_protocol.refusals import Code, Refusal


async def play_again(rooms: Rooms, old: Room, token_hash: str | None) -> Room:
    """Seat a player of `old` at its rematch, which starts when the last person has come."""
    seat = old.access.require_seat(token_hash)
    player = old.match.table.seats[seat]
    room = await _rematch_of(rooms, old)
    wish = NewSeat(player.name, colour=player.colour, avatar=player.avatar)
    await room.submit(Join(wish, seat_before=seat, helpers=player.helpers), token_hash)
    await room.submit(StartWhenFull(len(old.match.table.seats)), token_hash)
    await old.notes.put(REMATCH, Rematch(room.code), limits.OPEN_TABLE_SECONDS)
    await old.presence.sync()
    return room


async def seat_before(rooms: Rooms, room: Room, token_hash: str) -> int | None:
    """The seat that a token held in the match of which this is the rematch."""
    if room.access.rematch_of is None or not room.access.kept_seats():
        return None
    try:
        return (await rooms.open(room.access.rematch_of)).access.seat_of(token_hash)
    except Refusal as refusal:
        if refusal.code != Code.NO_SUCH_MATCH:
            raise
        return None


async def withdraw_offer(rooms: Rooms, deleted: Room) -> None:
    if (before := deleted.access.rematch_of) is not None:
        await MatchNotes(rooms.node, before).remove(REMATCH)


async def _rematch_of(rooms: Rooms, old: Room) -> Room:
    """Every node derives the same code from the old log, so there is one rematch."""
    entry = creation.rematch(old.match, at=now(), seed=new_seed())
    log = [to_stored(entry, Meta(after=old.code))]
    for attempt in count():
        code = code_from(b"%b %b %d" % (old.code.encode(), old.replica.log.last_move_tag, attempt))
        await rooms.node.store.logs.put(code, log, limits.OPEN_TABLE_SECONDS)
        try:
            room = await rooms.open(code)
        except Refusal as refusal:
            if refusal.code != Code.NO_SUCH_MATCH:
                raise
            raise Refusal(Code.UNAVAILABLE, "The rematch was closing. Ask again.") from None
        if room.access.rematch_of == old.code:
            break
    return room
