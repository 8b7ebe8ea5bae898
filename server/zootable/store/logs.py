"""Matches' logs: one Redis Stream each, whose entry number `n` has the stream id `n-0`.

A store skips what it cannot load and checks nothing that it can, so ids and checksums are checked
here, on every read.
"""

import json
import random
import zlib
from collections.abc import AsyncIterator, Sequence
from typing import Any, Literal, NamedTuple

from zootable.store import keys
from zootable.store.channels import Channels
from zootable.store.router import Router, Script

LOG_CHANGED = b"log"
FOREVER = 0
UNCHANGED = -1
_DAMAGED = b"damaged"

# Nothing is published if this node is the only subscriber: `own` is 1 if it is one.
_APPEND = Script("""
local length, last_tag, tag, entry, meta, sum, seconds, channel, own = unpack(ARGV)
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if not last or last[1] ~= length .. '-0' or last[2][2] ~= last_tag then return 0 end
if redis.call('XLEN', KEYS[1]) ~= tonumber(length) then
  return redis.error_reply('ERR the log ' .. KEYS[1] .. ' is damaged: it has a gap')
end
redis.call('XADD', KEYS[1], (length + 1) .. '-0',
  'tag', tag, 'entry', entry, 'meta', meta, 'sum', sum)
if seconds == '0' then redis.call('PERSIST', KEYS[1])
elseif seconds ~= '-1' then redis.call('EXPIRE', KEYS[1], seconds) end
if redis.call('PUBSUB', 'SHARDNUMSUB', channel)[2] > tonumber(own) then
  redis.pcall('SPUBLISH', channel, 'log')
end
return 1
""")

# WAIT covers only its own connection's writes, so this makes one that changes nothing.
_CONFIRM = Script("""
local found = redis.call('XRANGE', KEYS[1], ARGV[1], ARGV[1])[1]
if not found or found[2][2] ~= ARGV[2] then return 0 end
redis.call('XSETID', KEYS[1], redis.call('XLEN', KEYS[1]) .. '-0')
return 1
""")

_PUT = Script("""
local seconds, channel, offered = ARGV[1], ARGV[2], (#ARGV - 2) / 4
local length = redis.call('XLEN', KEYS[1])
local shared = math.min(length, offered)
if shared > 0 then
  local found = redis.call('XRANGE', KEYS[1], shared, shared)[1]
  if not found or found[2][2] ~= ARGV[4 * shared - 1] then return 'different' end
end
if length >= offered then return length == offered and 'same' or 'ahead' end
for n = length + 1, offered do
  redis.call('XADD', KEYS[1], n .. '-0',
    'tag', ARGV[4 * n - 1], 'entry', ARGV[4 * n], 'meta', ARGV[4 * n + 1], 'sum', ARGV[4 * n + 2])
end
if seconds == '0' then redis.call('PERSIST', KEYS[1])
else redis.call('EXPIRE', KEYS[1], seconds) end
redis.pcall('SPUBLISH', channel, 'log')
return length == 0 and 'created' or 'extended'
""")

_DELETE = Script("""
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if not last or (ARGV[2] ~= '' and last[2][2] ~= ARGV[2]) then return 0 end
redis.call('DEL', KEYS[1])
redis.pcall('SPUBLISH', ARGV[1], 'log')
return 1
""")

PutOutcome = Literal["created", "extended", "same", "ahead", "different"]


class Stored(NamedTuple):
    tag: bytes
    """Random, so that two histories of one length can be told apart."""
    entry: bytes
    meta: bytes


class Head(NamedTuple):
    """Where a node last saw a log end."""

    seq: int
    tag: bytes


def new_tag() -> bytes:
    return b"%016x" % random.getrandbits(64)


def checksum(seq: int, stored: Stored) -> bytes:
    return b"%d" % zlib.crc32(b"".join(stored), seq)


def damage_in(log: Sequence[Stored]) -> str | None:
    """What `Logs.read` found wrong with this log, if anything."""
    marker = next((stored for stored in log if stored.tag == _DAMAGED), None)
    return marker and json.loads(marker.entry)["type"]


class Logs:
    """Every method raises `StoreUnavailable` if the store does not answer."""

    def __init__(self, router: Router, channels: Channels) -> None:
        self._router = router
        self._channels = channels

    async def append(self, code: str, head: Head, stored: Stored, seconds: int = UNCHANGED) -> bool:
        """Add an entry if the log still ends at `head`, and keep the log for `seconds`."""
        channel = keys.channel(code)
        own = int(channel in self._channels.subscribed)
        arguments = (*head, *stored, checksum(head.seq + 1, stored), seconds, channel, own)
        return bool(await self._router.run(_APPEND, keys.log_key(code), *arguments, replicate=True))

    async def confirm(self, code: str, head: Head) -> bool:
        """Whether the log passes through `head`, once the replicas that we wait for have it."""
        return bool(await self._router.run(_CONFIRM, keys.log_key(code), *head, replicate=True))

    async def put(self, code: str, log: Sequence[Stored], seconds: int = FOREVER) -> PutOutcome:
        """Store a whole log at once, unless the code has one that this does not continue."""
        rows = ((*stored, checksum(seq, stored)) for seq, stored in enumerate(log, 1))
        fields = (field for row in rows for field in row)
        outcome = await self._router.run(
            _PUT, keys.log_key(code), seconds, keys.channel(code), *fields, replicate=True
        )
        decoded: PutOutcome = outcome.decode()
        return decoded

    async def read(self, code: str, first: int = 1, last: int | None = None) -> list[Stored]:
        """Entries `first` to `last`. A match that does not exist has none.

        At the first damage stands an extra entry that no fold accepts, and that names the cause.
        """
        key = keys.log_key(code)
        start = first if first > 1 else "-"
        return _parse(
            await self._router.call(key, ("XRANGE", key, start, last or "+")), max(first, 1)
        )

    async def last(self, code: str) -> Stored | None:
        key = keys.log_key(code)
        rows = await self._router.call(key, ("XREVRANGE", key, "+", "-", "COUNT", 1))
        return _parse(rows, int(rows[0][0].partition(b"-")[0]))[0] if rows else None

    async def seconds_left(self, code: str) -> int:
        key = keys.log_key(code)
        seconds: int = await self._router.call(key, ("TTL", key))
        return FOREVER if seconds == -1 else max(seconds, 1)

    async def delete(self, code: str, last_tag: bytes = b"") -> bool:
        """Delete a log and its notes; with `last_tag`, only if it still ends there."""
        key, channel = keys.log_key(code), keys.channel(code)
        if not await self._router.run(_DELETE, key, channel, last_tag, replicate=True):
            return False
        notes = keys.notes_key(code)  # Requests for seats hold names.
        await self._router.call(notes, ("DEL", notes))
        return True

    async def codes(self) -> AsyncIterator[str]:
        async for key in self._router.scan(keys.ALL_LOGS):
            yield keys.code_in(key)


def _parse(rows: list[Any], first: int) -> list[Stored]:
    log: list[Stored] = []
    is_sound = True
    for seq, (stream_id, row) in enumerate(rows, first):
        stored = Stored(*row[1:6:2]) if len(row) >= 6 else Stored(b"", b"", b"")
        if is_sound and stream_id != b"%d-0" % seq:
            log.append(_marker(f"entry {seq} is missing, and the next has id {stream_id.decode()}"))
            is_sound = False
        # Entries from the first release have no checksum.
        elif is_sound and len(row) > 7 and row[7] != checksum(seq, stored):
            log.append(_marker(f"entry {seq} does not match its checksum"))
            is_sound = False
        log.append(stored)
    return log


def _marker(cause: str) -> Stored:
    """The cause is its type, so whoever fails to decode it repeats it, after a restore too."""
    return Stored(_DAMAGED, json.dumps({"type": f"the log is damaged: {cause}"}).encode(), b"{}")
