"""Routes for taking, changing, leaving and handing over seats."""

from zootable.match.access import hash_token
from zootable.match.commands.seats import ChangeSeat, HandOver, Join, Leave, SeatBot
from zootable.match.commands.situation import Proposal
from zootable.match.commands.table import StartWhenFull
from zootable.service.rematch import seat_before
from zootable.store.codes import new_token
from zootable.web.call import Call
from zootable_protocol import bodies
from zootable_protocol.record import JoinEntry
from zootable_protocol.refusals import Code, Refusal


async def join(call: Call, body: bodies.NewSeat) -> bodies.Seated:
    """Take a seat or, as the host, give one to a bot."""
    room, seen = await call.room(), call.number("seq")
    is_named_already = room.match.table.club and body.seat is not None
    if body.name is None and body.bot is None and not is_named_already:
        raise Refusal(Code.BAD_NAME, "A seat needs a name, or a bot's level.")
    if body.bot is not None:
        seated = await room.submit(SeatBot(body, seen), call.token_hash)
        assert isinstance(seated, Proposal) and isinstance(seated.entry, JoinEntry)
        answer = bodies.Seated(room.code, seated.entry.seat)
    else:
        token = body.token or new_token()
        key = hash_token(token)
        await room.submit(Join(body, seen, await seat_before(call.rooms, room, key)), key)
        answer = bodies.Seated(room.code, room.access.require_seat(key), token)
    if room.match.table.club:
        await room.submit(StartWhenFull(), None)
    await room.projecting.settle()
    return answer


async def change(call: Call, body: bodies.SeatChange) -> bodies.Done:
    """Change a seat's name, colour or avatar before the start, or its helpers at any time."""
    return await call.submit(ChangeSeat(call.named_seat(), body, call.number("seq")))


async def leave(call: Call) -> bodies.Done:
    """Leave or, as the host, remove someone, before the start."""
    room, seen = await call.room(), call.number("seq")
    # Without a seq, it means whoever sits there now, also if it loses a race.
    command = Leave(call.named_seat(), room.match.seq if seen is None else seen)
    return await call.submit(command, room)


async def hand_over(call: Call, body: bodies.HandOver) -> bodies.Done:
    """Let a bot play a person's seat, or take the seat back."""
    return await call.submit(HandOver(call.named_seat(), body.bot, call.number("seq")))
