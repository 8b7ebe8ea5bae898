"""The keys beside the logs that cannot be rebuilt from them, and so belong in a backup."""

from collections.abc import AsyncIterator
from typing import Literal, NamedTuple

from zootable.store import keys
from zootable.store.logs import FOREVER
from zootable.store.router import Router, Script

Kind = Literal["string", "hash"]

PATTERNS: dict[str, Kind] = {keys.PUSH_KEY: "string", keys.alerts_key("*"): "hash"}
"""To back up another string or hash, add its pattern here. Restoring needs no change."""

# Neither overwrites anything. Each returns whether the store now has all that was offered.
_PUT = {
    "string": Script("""
if redis.call('SET', KEYS[1], ARGV[2], 'NX') and ARGV[1] ~= '0' then
  redis.call('EXPIRE', KEYS[1], ARGV[1])
end
return redis.call('GET', KEYS[1]) == ARGV[2]
"""),
    "hash": Script("""
local is_new, agrees = redis.call('TTL', KEYS[1]) == -2, true
for i = 2, #ARGV, 2 do
  redis.call('HSETNX', KEYS[1], ARGV[i], ARGV[i + 1])
  agrees = agrees and redis.call('HGET', KEYS[1], ARGV[i]) == ARGV[i + 1]
end
if is_new and ARGV[1] ~= '0' then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return agrees
"""),
}


class SavedKey(NamedTuple):
    key: str
    kind: Kind
    values: list[bytes]
    """A string's one value, or a hash's fields and values in turn."""
    seconds: int
    """How much longer the store would have kept it; 0 is for ever."""


class SavedKeys:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def read_all(self) -> AsyncIterator[SavedKey]:
        call = self._router.call
        for pattern, kind in PATTERNS.items():
            async for name in self._router.scan(pattern):
                key = name.decode()
                found = await call(key, ("GET" if kind == "string" else "HGETALL", key))
                seconds = await call(key, ("TTL", key))
                if found:  # Else it has gone since the scan.
                    values = [found] if kind == "string" else found
                    yield SavedKey(key, kind, values, FOREVER if seconds == -1 else max(seconds, 1))

    async def put(self, saved: SavedKey) -> bool:
        """Add what the store lacks. False if it has another value, which it keeps."""
        script = _PUT[saved.kind]
        return bool(await self._router.run(script, saved.key, saved.seconds, *saved.values))
