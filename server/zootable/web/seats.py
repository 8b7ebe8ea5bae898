"""Routes for taking, changing, leaving and handing over seats."""

from msgspec.structs import asdict, replace

from zootable.live.presence import Asking
from zootable.live.room import Proposal, Room
from zootable.match.access import Meta, hash_token
from zootable.match.checks import require_open, require_playing, seat_at
from zootable.match.creation import newcomer
from zootable.match.names import clean_name
from zootable.match.state import is_person
from zootable.node import limits
from zootable.store.entries import now
from zootable.web.call import Call
from zootable.web.tables import close_table, new_token
from zootable_protocol import bodies, record
from zootable_protocol.refusals import Code, Refusal


async def join(call: Call, body: bodies.NewSeat) -> bodies.Seated:
    """Take a seat or, as the host, give one to a bot."""
    if body.name is None and body.bot is None:
        raise Refusal(Code.BAD_NAME, "A seat needs a name, or a bot's level.")
    room = await call.room()
    token = None if body.bot else body.token or new_token()
    meta = Meta(token=token and hash_token(token))
    number = 0

    def propose() -> Proposal | None:
        nonlocal number
        if meta.token is None:
            call.require_host(room)
        elif (held := room.journal.access.seat_of(meta.token)) is not None:
            number = held
            return None
        rules, table = room.match.rules, room.match.table
        number = (*table.vacancies, len(table.seats))[0] if body.seat is None else body.seat
        player = newcomer(
            rules,
            table.seats,
            number,
            body.name,
            bot=body.bot,
            colour=body.colour,
            avatar=body.avatar,
        )
        return Proposal(record.JoinEntry(now(), number, player), meta)

    await room.commit(propose)
    return bodies.Seated(room.code, number, token)


async def change(call: Call, body: bodies.SeatChange) -> bodies.Done:
    """Change a seat's name, colour or avatar before the start, or its helpers at any time."""
    room, number = await call.room(), call.named_seat()
    changes = {name: value for name, value in asdict(body).items() if value is not None}
    if body.name is not None:
        changes["name"] = clean_name(body.name)
    if body.helpers is not None:
        changes["helpers"] = tuple(sorted(set(body.helpers)))

    def propose() -> Proposal | None:
        table, asker = room.match.table, call.seat(room)
        old = seat_at(table, number)
        if asker != number and (asker != table.host or is_person(old)):
            raise Refusal(Code.NOT_YOUR_SEAT, "This is someone else's seat.")
        new = replace(old, **changes)
        return None if new == old else Proposal(record.ProfileEntry(now(), number, new))

    await room.commit(propose)
    return bodies.Done(room.match.seq)


async def leave(call: Call) -> bodies.Done:
    """Leave or, as the host, remove someone, before the start."""
    room, number = await call.room(), call.named_seat()
    require_open(room.match.table)
    if room.match.table.people == [number] == [call.seat(room)]:
        return await close_table(call, room)
    meant = seat_at(room.match.table, number)

    def propose() -> Proposal:
        if call.seat(room) != number:
            call.require_host(room)
        if seat_at(room.match.table, number) != meant:
            raise Refusal(Code.STALE, "The seats changed meanwhile. Look again first.")
        return Proposal(record.LeaveEntry(now(), number))

    await room.commit(propose)
    return bodies.Done(room.match.seq)


async def hand_over(call: Call, body: bodies.HandOver) -> bodies.Done:
    """Let a bot play a person's seat, or take the seat back."""
    room, number = await call.room(), call.named_seat()
    await room.company.sync()

    def propose() -> Proposal | None:
        asker, table = call.seat(room), room.match.table
        require_playing(table)
        seat = seat_at(table, number)
        if asker != number:
            _require_leader(call, room)
            if body.bot is None:
                raise Refusal(Code.NOT_YOUR_SEAT, "Only its own player takes a seat back.")
            _require_offline(room, number)
        if is_person(seat) and seat.bot == body.bot:
            return None
        return Proposal(record.HandOverEntry(now(), number, asker, body.bot))

    await room.commit(propose)
    return bodies.Done(room.match.seq)


async def last_round(call: Call) -> bodies.Done:
    """End the game once everyone has had as many turns as the others."""
    room = await call.room()
    await room.company.sync()

    def propose() -> Proposal | None:
        asker = _require_leader(call, room)
        return (
            None if room.match.table.last_round else Proposal(record.LastRoundEntry(now(), asker))
        )

    await room.commit(propose)
    return bodies.Done(room.match.seq)


async def ask_back(call: Call, body: bodies.AskSeat) -> bodies.Asked:
    """Ask the table for the seat of a person who is offline."""
    room = await call.room()
    await room.company.sync()
    table, token_hash = room.match.table, hash_token(body.token)
    if table.status == "finished":
        raise Refusal(Code.FINISHED, "This match is over.")
    if not is_person(seat_at(table, body.seat)):
        raise Refusal(Code.NO_SUCH_SEAT, f"Seat {body.seat} is not a person's.")
    _require_offline(room, body.seat)
    _require_unseated(room, token_hash)
    # The id names one token and one seat, so an answer cannot be steered to another.
    request_id = hash_token(f"{body.seat} {token_hash}")[:16]
    if len(room.company.requests.keys() - {request_id}) >= limits.MAX_SEAT_REQUESTS:
        raise Refusal(Code.RATE_LIMITED, "Too many people are asking for a seat at this table.")
    await room.company.ask(request_id, Asking(body.seat, token_hash))
    return bodies.Asked(request_id)


async def answer(call: Call, body: bodies.AnswerRequest) -> bodies.Done:
    """Let the asker in, which voids the seat's old token, or turn the request down."""
    room, request_id = await call.room(), call.request.path_params["id"]
    call.seat(room)
    await room.company.sync()
    asking = room.company.requests.get(request_id)
    if asking is None:
        raise Refusal(Code.NO_SUCH_REQUEST, "This request was answered, or has lapsed.")

    def propose() -> Proposal | None:
        if room.journal.access.seat_of(asking.token_hash) == asking.seat:
            return None
        _require_offline(room, asking.seat)
        _require_unseated(room, asking.token_hash)
        entry = record.ReseatEntry(now(), asking.seat, call.seat(room))
        return Proposal(entry, Meta(token=asking.token_hash))

    if body.allow:
        await room.commit(propose)
    await room.company.ask(request_id, None)
    return bodies.Done(room.match.seq)


def _require_leader(call: Call, room: Room) -> int:
    """The host leads; while the host is gone, any player does."""
    table = room.match.table
    if table.host in room.company.online and not table.seats[table.host].away:
        return call.require_host(room)
    return call.seat(room)


def _require_offline(room: Room, seat: int) -> None:
    if seat in room.company.online:
        raise Refusal(Code.SEAT_ONLINE, f"Seat {seat}'s player is online.")


def _require_unseated(room: Room, token_hash: str) -> None:
    if room.journal.access.seat_of(token_hash) is not None:
        raise Refusal(Code.MALFORMED, "This token already holds a seat here. Make a new one.")
