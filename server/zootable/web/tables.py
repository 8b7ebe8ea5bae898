"""Routes that make, change, start, pause, end and delete a table."""

from msgspec.structs import replace

from zootable.bundles.registry import find_bundle
from zootable.match import creation
from zootable.match.access import Meta, hash_token
from zootable.match.checks import require_finished
from zootable.match.commands.table import CallLastRound, Configure, Delete, End, Pause, Start
from zootable.match.fold import begin
from zootable.match.summary import outline
from zootable.node import limits
from zootable.service.rematch import play_again
from zootable.store.codes import new_token
from zootable.store.entries import new_seed, now, to_stored
from zootable.web.call import Call
from zootable_protocol import bodies


async def create(call: Call, body: bodies.NewMatch) -> bodies.Seated:
    """Make a table, which the caller hosts from seat 0."""
    call.require_passphrase()
    rules = find_bundle(body.game).rules
    host = creation.newcomer(rules, (), 0, body.name, colour=body.colour, avatar=body.avatar)
    entry = creation.create_entry(
        rules,
        (host,),
        at=now(),
        seed=new_seed(),
        options=body.options,
        settings=body.settings,
        first=body.first,
    )
    begin(entry)  # Refuses what no node could fold.
    call.charge(limits.NEW_TABLES)
    token = body.token or new_token()
    code = await call.store_table([to_stored(entry, Meta(token=hash_token(token)))])
    return bodies.Seated(code, 0, token)


async def summary(call: Call) -> bodies.Summary:
    """A table from outside, with the caller's seat if its token holds one."""
    room = await call.room()
    await room.presence.sync()
    requests = room.presence.requests.items()
    request = next((id_ for id_, asked in requests if asked.token_hash == call.token_hash), None)
    if call.token_hash and request is None and room.access.seat_of(call.token_hash) is None:
        await room.replica.refresh()  # A request that has just gone may have been granted.
    outside = outline(room.code, room.match, room.access).summary_for(call.token_hash)
    online = tuple(sorted(room.presence.attendance.online))
    return replace(outside, online=online, asking=request is not None, request=request)


async def change(call: Call, body: bodies.TableChange) -> bodies.Done:
    """Change the settings, and before the start the options and who begins."""
    return await call.submit(Configure(body, call.number("seq")))


async def start(call: Call, body: bodies.Start) -> bodies.Done:
    """Start the match. Asking again changes nothing."""
    return await call.submit(Start(body.first, call.number("seq")))


async def pause(call: Call, body: bodies.Pause) -> bodies.Done:
    """Stop the table, its clock and its bots, or let them go on. Asking again changes nothing."""
    return await call.submit(Pause(body.paused))


async def last_round(call: Call) -> bodies.Done:
    """End the game once everyone has had as many turns as the others."""
    return await call.submit(CallLastRound())


async def end(call: Call) -> bodies.Done:
    """End the game now, as it stands, if no other person is there."""
    return await call.submit(End())


async def delete(call: Call) -> bodies.Done:
    """Delete a match that is not running."""
    return await call.submit(Delete())


async def rematch(call: Call) -> bodies.Seated:
    """Sit down, with the same token, at the rematch. It starts when the last person does."""
    old = await call.room()
    old.access.require_seat(call.token_hash)
    require_finished(old.match.table, "A rematch")
    call.charge(limits.NEW_TABLES)
    await call.charge_storage(1)
    room = await play_again(call.rooms, old, call.token_hash)
    await room.projecting.settle()
    return bodies.Seated(room.code, room.access.require_seat(call.token_hash), call.token)
