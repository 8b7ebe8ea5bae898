"""The server's push key, and the devices at which each player wants alerts."""

from zootable.store import keys
from zootable.store.router import Router, Script

_KEY = Script("""
redis.call('SET', KEYS[1], ARGV[1], 'NX')
return redis.call('GET', KEYS[1])
""")

# A device that was wiped never says so, so one makes way rather than have the new one refused.
_ADD = Script("""
local endpoint, subscription, most = unpack(ARGV)
if redis.call('HEXISTS', KEYS[1], endpoint) == 0 and redis.call('HLEN', KEYS[1]) >= tonumber(most)
then redis.call('HDEL', KEYS[1], redis.call('HKEYS', KEYS[1])[1]) end
return redis.call('HSET', KEYS[1], endpoint, subscription)
""")


class Subscriptions:
    """Unlike projections, these cannot be rebuilt, so backups carry them."""

    def __init__(self, router: Router) -> None:
        self._router = router

    async def push_key(self, offered: bytes) -> bytes:
        """The key that every node signs with: `offered`, if there was none."""
        key: bytes = await self._router.run(_KEY, keys.PUSH_KEY, offered, replicate=True)
        return key

    async def add(self, token_hash: str, endpoint: str, subscription: bytes, most: int) -> None:
        key = keys.alerts_key(token_hash)
        await self._router.run(_ADD, key, endpoint, subscription, most, replicate=True)

    async def remove(self, token_hash: str, endpoint: str | None = None) -> None:
        """Without `endpoint`, all of them."""
        key = keys.alerts_key(token_hash)
        await self._router.call(key, ("DEL", key) if endpoint is None else ("HDEL", key, endpoint))

    async def of(self, token_hash: str) -> list[bytes]:
        key = keys.alerts_key(token_hash)
        subscriptions: list[bytes] = await self._router.call(key, ("HVALS", key))
        return subscriptions
