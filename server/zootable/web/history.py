"""Routes that read a log: past views, replays, records, imports and forks."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Raw
from msgspec.json import encode
from starlette.responses import Response

from zootable.live.folded_log import FoldedLog
from zootable.live.room import Room
from zootable.match import creation
from zootable.match.access import Meta, hash_token
from zootable.match.checks import require_finished, seat_at
from zootable.match.fold import decide
from zootable.match.history import dealt_at, encode_history, happenings, view_of
from zootable.match.parsing import read_record
from zootable.match.verify import MAX_RECORD_BYTES, require_result, verify
from zootable.node import limits
from zootable.store.codes import new_token
from zootable.store.entries import new_seed, now, read_entry, to_stored
from zootable.store.logs import FOREVER, Stored, new_tag
from zootable.web.call import Call
from zootable.web.endpoint import as_json
from zootable_protocol import bodies
from zootable_protocol.record import FORMAT
from zootable_protocol.refusals import Code, Refusal


async def view(call: Call) -> bodies.ViewAt:
    """The caller's views at `at`, or now. Once the match is over, any seat's."""
    room = await call.room()
    viewer, at = _chosen_viewer(call, room), call.number("at")
    if at is None or at == room.match.seq:
        return view_of(room.match, viewer)
    call.charge(limits.HEAVY_REQUESTS)
    return view_of((await FoldedLog.load(await _log(call, room, at))).match, viewer)


async def events(call: Call) -> list[bodies.Happening]:
    """The events that the caller was sent after `after`."""
    room = await call.room()
    return happenings(room.match, call.viewer(room), call.number("after") or 0)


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
    call.charge(limits.HEAVY_REQUESTS)
    entries = [stored.entry for stored in await _log(call, room, _last_of_play(room))]
    steps = await call.node.jobs.run(_history, entries, viewer)
    return as_json(steps)


async def record(call: Call) -> Response:
    """The record of a finished match."""
    room = await call.room()
    call.viewer(room)
    require_finished(room.match.table, "The record, which holds every secret,")
    call.charge(limits.HEAVY_REQUESTS)
    rules = room.match.rules
    entries = [Raw(stored.entry) for stored in await _log(call, room, _last_of_play(room))]
    whole = {"format": FORMAT, "game": rules.id, "rules": rules.version, "entries": entries}
    return as_json(encode(whole))


async def import_record(call: Call) -> bodies.Imported:
    """Verify a finished record, and store it as a new, read-only match."""
    call.require_passphrase()
    call.charge(limits.IMPORTS)
    entries = await call.node.jobs.run(_verified, await call.read_body(MAX_RECORD_BYTES))
    log = [_bare(entry) for entry in entries]
    token = new_token()
    log[-1] = log[-1]._replace(meta=encode(Meta(token=hash_token(token), imported=now())))
    return bodies.Imported(await call.rooms.create(log, FOREVER), token)


async def fork(call: Call, body: bodies.NewFork) -> bodies.Seated:
    """Play on from `at` of a finished match, as a new match with its secrets dealt afresh."""
    call.require_passphrase()
    room = await call.room()
    call.viewer(room)
    require_finished(room.match.table, "A fork")
    call.charge(limits.NEW_TABLES)
    # A moment in the waiting room stands for the first deal.
    log = await _log(call, room, max(body.at, dealt_at(room.match)))
    then = (await FoldedLog.load(log)).match
    entry, _ = decide(then, creation.fork(then, body, at=now(), seed=new_seed()))
    token = body.token or new_token()
    forked = [*(_bare(old.entry) for old in log), to_stored(entry, Meta(token=hash_token(token)))]
    code = await call.rooms.create(forked, limits.OPEN_TABLE_SECONDS)
    await (await call.rooms.open(code)).projecting.settle()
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


async def _log(call: Call, room: Room, through: int) -> list[Stored]:
    if not 1 <= through <= room.match.seq:
        raise Refusal(Code.BAD_SEQ, f"This match has entries 1 to {room.match.seq}, not {through}.")
    head = room.replica.log.head
    log = await call.node.store.logs.read(room.code, 1, head.seq)
    # What the caller may see was judged on one history, so no other will do.
    if not log or log[-1].tag != head.tag:
        raise Refusal(Code.UNAVAILABLE, "The match changed meanwhile. Ask again.")
    return log[:through]


def _bare(entry: bytes) -> Stored:
    """An entry copied from another log, without its tokens or move ids."""
    return Stored(new_tag(), entry, b"{}")


def _history(entries: Sequence[bytes], viewer: int | Literal["all"] | None) -> bytes:
    return encode_history(list(map(read_entry, entries)), viewer)


def _verified(file: bytes) -> list[bytes]:
    uploaded = read_record(file)
    require_result(verify(uploaded))
    return list(map(encode, uploaded.entries))
