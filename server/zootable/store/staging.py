"""Storing a long new log without holding the store up: a page at a time, and then a rename."""

from collections.abc import Sequence

from zootable.store import keys
from zootable.store.pipeline import Command, StoreUnavailable
from zootable.store.router import Router, Script
from zootable.store.rows import Stored, fields

PAGE_ENTRIES = 500

_ADD_PAGE = Script("""
local before = tonumber(ARGV[1])
if redis.call('XLEN', KEYS[1]) ~= before then return 0 end
for n = 1, (#ARGV - 1) / 4 do
  redis.call('XADD', KEYS[1], (before + n) .. '-0',
    'tag', ARGV[4 * n - 2], 'entry', ARGV[4 * n - 1], 'meta', ARGV[4 * n], 'sum', ARGV[4 * n + 1])
end
redis.call('EXPIRE', KEYS[1], 60)
return 1
""")

_PUBLISH = Script("""
if redis.call('XLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return -1 end
if redis.call('RENAMENX', KEYS[1], KEYS[2]) == 0 then return 0 end
if ARGV[2] == '0' then redis.call('PERSIST', KEYS[2])
else redis.call('EXPIRE', KEYS[2], ARGV[2]) end
return 1
""")


async def create(router: Router, code: str, log: Sequence[Stored], seconds: int) -> bool:
    """False if the code is in use. The log appears whole, or not at all."""
    key = keys.log_key(code)
    staged = f"{key}:staged"
    for before in range(0, len(log), PAGE_ENTRIES):
        page = fields(log[before : before + PAGE_ENTRIES], before + 1)
        await router.run(_ADD_PAGE, staged, before, *page)
    command: Command = ("EVALSHA", _PUBLISH.sha, 2, staged, key, len(log), seconds)
    outcome: int = await router.call(key, command, replicate=True, script=_PUBLISH)
    if outcome < 0:
        raise StoreUnavailable("it lost part of a new match while that was being written")
    return bool(outcome)
