"""Routes that make, change, start and delete a table."""

import secrets
from itertools import count

from msgspec import UNSET
from msgspec.structs import asdict, replace

from zootable.bundles.registry import find_bundle
from zootable.live import listing
from zootable.live.room import Proposal, Room
from zootable.match import creation
from zootable.match.access import Meta, hash_token
from zootable.match.checks import require_finished
from zootable.match.fold import begin
from zootable.node import limits
from zootable.store.codes import code_from
from zootable.store.entries import now, to_stored
from zootable.web.call import Call
from zootable_protocol import bodies
from zootable_protocol.record import ConfigureEntry, JoinEntry, StartEntry
from zootable_protocol.refusals import Code, Refusal


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_seed() -> bytes:
    return secrets.token_bytes(32)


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
    match = begin(entry)
    call.charge(limits.NEW_TABLES)
    token = body.token or new_token()
    log = [to_stored(entry, Meta(token=hash_token(token)))]
    code = await call.rooms.create(log, limits.OPEN_TABLE_SECONDS)
    if match.table.settings.listed:
        await listing.post(call.node.store, code, match)
    return bodies.Seated(code, 0, token)


async def summary(call: Call) -> bodies.Summary:
    """A table from outside, with the caller's seat if its token holds one."""
    room = await call.room()
    await room.company.sync()
    asking = any(ask.token_hash == call.token_hash for ask in room.company.requests.values())
    if call.token_hash and not asking:
        await room.refresh()  # A request that has just gone may have been granted.
    seat = room.journal.access.seat_of(call.token_hash) if call.token_hash else None
    online = tuple(sorted(room.company.online))
    outside = listing.summarise(room.code, room.match)
    settings = replace(outside.settings, spectators=room.journal.access.lets_watch(room.match))
    return replace(outside, online=online, seat=seat, settings=settings, asking=asking)


async def change(call: Call, body: bodies.TableChange) -> bodies.Done:
    """Change the settings, and before the start the options and who begins."""
    room = await call.room()
    asked = asdict(body.settings or bodies.SettingsChange())
    changes = {name: value for name, value in asked.items() if value is not None}

    def propose() -> Proposal | None:
        call.require_host(room)
        table = room.match.table
        wanted = (
            table.options | (body.options or {}),
            replace(table.settings, **changes),
            table.first if body.first is UNSET else body.first,
        )
        if wanted == (table.options, table.settings, table.first):
            return None
        return Proposal(ConfigureEntry(now(), *wanted))

    await room.commit(propose)
    if "listed" in changes:
        await listing.post(call.node.store, room.code, room.match)
    return bodies.Done(room.match.seq)


async def start(call: Call, body: bodies.Start) -> bodies.Done:
    """Start the match. Asking again changes nothing."""
    room = await call.room()

    def propose() -> Proposal | None:
        call.require_host(room)
        table = room.match.table
        if table.status != "open":
            return None
        return Proposal(StartEntry(now(), table.first if body.first is None else body.first))

    await room.commit(propose)
    return bodies.Done(room.match.seq)


async def delete(call: Call) -> bodies.Done:
    """Delete a match that is not running."""
    room = await call.room()
    call.require_host(room)
    return await close_table(call, room)


async def close_table(call: Call, room: Room) -> bodies.Done:
    if room.match.table.status == "playing":
        raise Refusal(Code.NOT_FINISHED, "A running match cannot be deleted. Call the last round.")
    if not await call.node.store.logs.delete(room.code, room.journal.head.tag):
        raise Refusal(Code.STALE, "The table changed meanwhile. Look again first.")
    room.close(Refusal(Code.NO_SUCH_MATCH, "The host has deleted this match."))
    await listing.remove(call.node.store, room.code)
    return bodies.Done(0)


async def rematch(call: Call) -> bodies.Seated:
    """Sit down, with the same token, at the rematch. It starts when the last person does."""
    old = await call.room()
    seat, token_hash = call.seat(old), call.token_hash
    assert token_hash is not None
    require_finished(old.match.table, "A rematch")
    call.charge(limits.NEW_TABLES)
    room = await _rematch_room(call, old, seat)
    player = creation.returning(old.match, seat)

    def sit_down() -> Proposal | None:
        if room.journal.access.seat_of(token_hash) is not None:
            return None
        table = room.match.table
        # The host may have closed up a gap, which renumbers seats but keeps their colours.
        mine = [n for n in table.vacancies if table.seats[n].colour == player.colour]
        number = (*mine, *table.vacancies, len(table.seats))[0]
        colour = creation.newcomer(room.match.rules, table.seats, number, player.name).colour
        entry = JoinEntry(now(), number, replace(player, colour=colour))
        return Proposal(entry, Meta(token=token_hash))

    def start_if_full() -> Proposal | None:
        table = room.match.table
        ready = not table.vacancies and len(table.seats) == len(old.match.table.seats)
        return (
            Proposal(StartEntry(now(), table.first)) if ready and table.status == "open" else None
        )

    await room.commit(sit_down)
    await room.commit(start_if_full)
    await old.company.offer_rematch(room.code)
    return bodies.Seated(room.code, call.seat(room), call.token)


async def _rematch_room(call: Call, old: Room, asker: int) -> Room:
    """Every node derives the same code from the old log's last tag, so there is one rematch."""
    entry = creation.rematch(old.match, asker, at=now(), seed=new_seed())
    log = [to_stored(entry, Meta(token=call.token_hash, after=old.code))]
    for attempt in count():
        code = code_from(b"%b %b %d" % (old.code.encode(), old.journal.head.tag, attempt))
        await call.node.store.logs.put(code, log, limits.OPEN_TABLE_SECONDS)
        room = await call.rooms.open(code)
        if room.journal.access.rematch_of == old.code:
            break
    return room
