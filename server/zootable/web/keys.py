"""Routes about the person behind a seat: their keys, and their way back without one."""

from contextlib import suppress

from zootable.match.access import hash_token
from zootable.match.commands.keys import AddKey, LetIn, PutAway, no_such_request, request_seat
from zootable.node import limits
from zootable.web.call import Call
from zootable_protocol import bodies
from zootable_protocol.refusals import Code, Refusal


async def add(call: Call, body: bodies.NewKey) -> bodies.Done:
    """Let one more token hold the caller's seat."""
    return await call.submit(AddKey(hash_token(body.token)))


async def put_away(call: Call, body: bodies.PutAway) -> bodies.Done:
    """Take the match off the caller's list of games, or put it back."""
    return await call.submit(PutAway(body.put_away))


async def ask_back(call: Call, body: bodies.AskSeat) -> bodies.Asked:
    """Ask the table for the seat of a person who is offline."""
    room = await call.room()
    await room.presence.sync()
    request = request_seat(room.situation(hash_token(body.token)), body.seat, call.number("seq"))
    is_new = request.id not in room.presence.requests
    if is_new and len(room.presence.requests) >= limits.MAX_SEAT_REQUESTS:
        raise Refusal(Code.RATE_LIMITED, "Too many people are asking for a seat at this table.")
    await room.notes.put(request.id, request, limits.SEAT_REQUEST_SECONDS)
    await room.presence.sync()
    if is_new:
        with suppress(Refusal):  # Asking again and again must not keep the family's phones ringing.
            call.node.throttle.charge(limits.SEAT_ALERTS, room.code)
            room.alerts.tell_of_request(body.seat)
    return bodies.Asked(request.id)


async def answer(call: Call, body: bodies.AnswerRequest) -> bodies.Done:
    """Let the asker in, which voids the seat's old tokens, or turn the request down."""
    room, request_id = await call.room(), call.request.path_params["id"]
    room.access.require_seat(call.token_hash)
    await room.presence.sync()
    if request_id not in room.presence.requests:
        raise no_such_request()
    if body.allow:
        await call.submit(LetIn(room.presence.requests[request_id]), room)
    await room.notes.remove(request_id)
    await room.presence.sync()
    return bodies.Done(room.match.seq)


async def withdraw(call: Call) -> bodies.Done:
    """Withdraw the request that the caller's token made. Repeating it is harmless."""
    room, request_id = await call.room(), call.request.path_params["id"]
    await room.presence.sync()
    if request := room.presence.requests.get(request_id):
        if request.token_hash != call.token_hash:
            raise Refusal(Code.BAD_TOKEN, "Only the token that asked can withdraw a request.")
        await room.notes.remove(request_id)
        await room.presence.sync()
    return bodies.Done(room.match.seq)
