"""Routes that read a log: past views, replays, records, imports and forks."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Literal

from msgspec import Raw
from msgspec.json import encode
from starlette.responses import Response

from zootable.live.loading import in_slices, read_entries
from zootable.live.room import Room
from zootable.match import jobs
from zootable.match.access import Meta, hash_token
from zootable.match.checks import require_finished, seat_at
from zootable.match.history import happenings, view_of
from zootable.match.verify import MAX_RECORD_BYTES
from zootable.node import limits
from zootable.node.work import Answer, Arguments, Priority
from zootable.store.codes import new_token
from zootable.store.entries import new_seed, now
from zootable.store.logs import FOREVER
from zootable.store.rows import Stored, new_tag
from zootable.web.call import Call
from zootable.web.endpoint import as_json
from zootable_protocol import bodies
from zootable_protocol.record import FORMAT
from zootable_protocol.refusals import Code, Refusal

_ENTRIES_A_REQUEST = 1000
"""A longer log counts as several requests."""


async def view(call: Call) -> Response:
    """The caller's views at `at`, or now. Once the match is over, any seat's."""
    room = await call.room()
    viewer, at = _chosen_viewer(call, room), call.number("at")
    if at is None or at == room.match.seq:
        return as_json(encode(view_of(room.match, viewer)))
    return as_json(await in_worker(call, room, at, jobs.last_view, viewer))


async def events(call: Call) -> list[bodies.Happening]:
    """The events that the caller was sent after `after`."""
    room = await call.room()
    match, after = room.match, call.number("after") or 0
    newest_first = in_slices(happenings(match, call.viewer(room), after))
    is_long = match.seq - after >= limits.LONG_MATCH_ENTRIES
    async with call.node.work.turn(Priority.LONG_LOAD if is_long else Priority.LOAD, call.caller):
        return [happening async for happening in newest_first][::-1]


async def history(call: Call) -> Response:
    """Every entry as the caller saw it. Once the match is over, as any seat did, or `all`."""
    room = await call.room()
    viewer: int | Literal["all"] | None
    if call.request.query_params.get("seat") == "all":
        call.viewer(room)
        require_finished(room.match.table, "Seeing every hand")
        viewer = "all"
    else:
        viewer = _chosen_viewer(call, room)
    advised = bool(call.number("advice"))
    return as_json(await in_worker(call, room, _last_of_play(room), jobs.history, viewer, advised))


async def record(call: Call) -> Response:
    """The record of a finished match."""
    room = await call.room()
    call.viewer(room)
    require_finished(room.match.table, "The record, which holds every secret,")
    rules = room.match.rules
    async with _entries(call, room, _last_of_play(room)) as log:
        entries = list(map(Raw, log))
    whole = {"format": FORMAT, "game": rules.id, "rules": rules.version, "entries": entries}
    return as_json(encode(whole))


async def import_record(call: Call) -> bodies.Imported:
    """Verify a finished record, and store it as a new, read-only match."""
    call.require_passphrase()
    call.charge(limits.IMPORTS)
    file, token = await call.read_body(MAX_RECORD_BYTES), new_token()
    entries = await call.node.work.run(Priority.REPLAY, call.caller, jobs.verified_entries, file)
    log = await _copied(entries, Meta(token=hash_token(token), imported=now()))
    return bodies.Imported(await call.store_match(log, FOREVER, is_finished=True), token)


async def fork(call: Call, body: bodies.NewFork) -> bodies.Seated:
    """Play on from `at` of a finished match, as a new match with its secrets dealt afresh."""
    call.require_passphrase()
    room = await call.room()
    call.viewer(room)
    require_finished(room.match.table, "A fork")
    call.charge(limits.NEW_TABLES)
    await call.charge_storage(0)  # Refused before the work, if it would be after it.
    _require_entry(room, max(body.at, 1))
    entries = await in_worker(call, room, room.match.seq, jobs.forked, body, now(), new_seed())
    token = body.token or new_token()
    code = await call.store_table(await _copied(entries, Meta(token=hash_token(token))))
    return bodies.Seated(code, body.seat, token)


def _chosen_viewer(call: Call, room: Room) -> int | None:
    own, chosen = call.viewer(room), call.number("seat")
    if chosen is None or chosen == own:
        return own
    require_finished(room.match.table, "Another seat's view")
    seat_at(room.match.table, chosen)
    return chosen


def _last_of_play(room: Room) -> int:
    """What follows the end, such as a change of keys, changes no record and no replay."""
    match = room.match
    return match.moved_at if match.table.status == "finished" else match.seq


def _require_entry(room: Room, seq: int) -> None:
    if not 1 <= seq <= room.match.seq:
        raise Refusal(Code.BAD_SEQ, f"This match has entries 1 to {room.match.seq}, not {seq}.")


@asynccontextmanager
async def _entries(call: Call, room: Room, through: int) -> AsyncIterator[list[bytes]]:
    """A turn at the replays' pool. The log is read only then, so those who wait hold no memory."""
    _require_entry(room, through)
    head = room.replica.log.head
    call.charge(limits.HEAVY_REQUESTS, 1 + head.seq // _ENTRIES_A_REQUEST)
    async with call.node.work.turn(Priority.REPLAY, call.caller):
        yield (await read_entries(call.node.store.logs, room.code, head))[:through]


async def in_worker(
    call: Call,
    room: Room,
    through: int,
    job: Callable[[list[bytes], *Arguments], Answer],
    *arguments: *Arguments,
) -> Answer:
    async with _entries(call, room, through) as entries:
        return await call.node.work.pool(Priority.REPLAY).run(job, entries, *arguments)


async def _copied(entries: list[bytes], last: Meta) -> list[Stored]:
    """Another log's entries, without their tokens or move ids."""
    log = [Stored(new_tag(), entry, b"{}") async for entry in in_slices(entries)]
    log[-1] = log[-1]._replace(meta=encode(last))
    return log
