"""Matches' logs: one Redis Stream each, changed only by scripts that check where it ends."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from typing import Literal

from zootable.store import keys, rows, staging
from zootable.store.channels import Channels
from zootable.store.router import Router, Script
from zootable.store.rows import LUA_ROWS, Head, Stored, checksum

LOG_CHANGED = b"log"
FOREVER = 0
UNCHANGED = -1

LUA_LAST = LUA_ROWS + "local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]"

# Nothing is published if this node is the only subscriber: `own` is 1 if it is one.
_APPEND = Script(f"""{LUA_LAST}
local length, last_tag, tag, entry, meta, sum, seconds, channel, own = unpack(ARGV)
if not last or last[1] ~= length .. '-0' or tag_of(last) ~= last_tag then return 0 end
if has_gap(KEYS[1], length) then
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
_CONFIRM = Script(f"""{LUA_LAST}
local found = redis.call('XRANGE', KEYS[1], ARGV[1], ARGV[1])[1]
if not found or tag_of(found) ~= ARGV[2] then return 0 end
redis.call('XSETID', KEYS[1], last[1])
return 1
""")

# The comparison is that of `Stored.is_same`.
_PUT = Script(f"""{LUA_LAST}
local seconds, channel, offered = ARGV[1], ARGV[2], (#ARGV - 2) / 4
local length = number_of(last)
local shared = math.min(length, offered)
if shared > 0 then
  local found, tag = redis.call('XRANGE', KEYS[1], shared, '+', 'COUNT', 1)[1], ARGV[4 * shared - 1]
  if is_sealed(found, KEYS[1]) then
    if tag_of(found) ~= tag or number_of(found) ~= shared then return 'sealed' end
  elseif found[2][4] ~= ARGV[4 * shared] then return 'different'
  elseif tag_of(found) ~= tag and tag_of(found) ~= '-' and tag ~= '-' then return 'different' end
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

# With the first line, a store that is out of memory refuses the whole script, not half of it.
_SEAL = Script(f"""#!lua
{LUA_LAST}
local expected, length, tag, entry, meta, sum = unpack(ARGV)
if (last and last[1] .. tag_of(last) or '') ~= expected then return 0 end
local left = redis.call('PTTL', KEYS[1])
redis.call('DEL', KEYS[1])
redis.call('XADD', KEYS[1], length .. '-0', 'tag', tag, 'entry', entry, 'meta', meta, 'sum', sum)
if left > 0 then redis.call('PEXPIRE', KEYS[1], left) end
return 1
""")

_IS_SEALED = Script(f"""{LUA_LAST}
return last and is_sealed(last, KEYS[1]) and 1 or 0
""")

_DELETE = Script(f"""{LUA_LAST}
if not last or (ARGV[2] ~= '' and tag_of(last) ~= ARGV[2]) then return 0 end
redis.call('DEL', KEYS[1])
redis.pcall('SPUBLISH', ARGV[1], 'log')
return 1
""")

PutOutcome = Literal["created", "extended", "same", "ahead", "different"]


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

    async def create(self, code: str, log: Sequence[Stored], seconds: int) -> bool:
        """False if the code is in use. The log appears whole, or not at all."""
        if len(log) > staging.PAGE_ENTRIES:
            return await staging.create(self._router, code, log, seconds)
        return await self.put(code, log, seconds) == "created"

    async def create_sealed(self, code: str, log: Sequence[Stored]) -> bool:
        """Like `create`, for a finished match, which is kept for ever."""
        return await self._write_sealed(code, log, len(log), expected=b"")

    async def seal(self, code: str, log: Sequence[Stored], ended_at: int) -> bool:
        """Pack a match that ended at entry `ended_at` into one row, if `log` is still all of it."""
        return await self._write_sealed(code, log, ended_at, b"%d-0%b" % (len(log), log[-1].tag))

    async def is_sealed(self, code: str) -> bool:
        return bool(await self._router.run(_IS_SEALED, keys.log_key(code)))

    async def put(self, code: str, log: Sequence[Stored], seconds: int = FOREVER) -> PutOutcome:
        """Store a whole log at once, unless the code has one that this does not continue."""
        log = rows.unsealed(log)
        outcome = await self._router.run(
            _PUT, keys.log_key(code), seconds, keys.channel(code), *rows.fields(log), replicate=True
        )
        if outcome == b"sealed":  # The offer ends among entries that the script cannot read.
            found = await self.read(code, len(log), len(log))
            return "ahead" if found and found[0].is_same(log[-1]) else "different"
        decoded: PutOutcome = outcome.decode()
        return decoded

    async def read(self, code: str, first: int = 1, last: int | None = None) -> list[Stored]:
        """Entries `first` to `last`, sealed or not. A match that does not exist has none."""
        key, first = keys.log_key(code), max(first, 1)
        count = () if last is None else ("COUNT", max(1, last - first + 1))
        found = await self._router.call(
            key, ("XRANGE", key, first if first > 1 else "-", "+", *count)
        )
        return rows.parse(found, first, last)

    async def last(self, code: str) -> Stored | None:
        key = keys.log_key(code)
        found = await self._router.call(key, ("XREVRANGE", key, "+", "-", "COUNT", 1))
        return rows.parse(found, rows.number_in(found[0][0]))[0] if found else None

    async def seconds_left(self, code: str) -> int:
        key = keys.log_key(code)
        seconds: int = await self._router.call(key, ("TTL", key))
        return FOREVER if seconds == -1 else max(seconds, 1)

    async def delete(self, code: str, last_tag: bytes = b"") -> bool:
        """Delete a log, its notes and its review; with `last_tag`, only if it still ends there."""
        key, channel = keys.log_key(code), keys.channel(code)
        if not await self._router.run(_DELETE, key, channel, last_tag, replicate=True):
            return False
        notes = keys.notes_key(code)  # Requests for seats hold names.
        await self._router.call(notes, ("DEL", notes, keys.review_key(code)))
        return True

    async def codes(self, pattern: str = keys.ALL_LOGS) -> AsyncIterator[str]:
        async for key in self._router.scan(pattern):
            yield keys.code_in(key)

    async def _write_sealed(
        self, code: str, log: Sequence[Stored], ended_at: int, expected: bytes
    ) -> bool:
        key = keys.log_key(code)
        row = await asyncio.to_thread(rows.sealed_row, key, log, ended_at)
        arguments = (expected, len(log), *row, checksum(len(log), row))
        return bool(await self._router.run(_SEAL, key, *arguments, replicate=True))
