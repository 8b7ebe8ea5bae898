"""Each match's review, or how far it has come. It is a projection: lost, it is made again."""

from typing import NamedTuple

from zootable.store import keys
from zootable.store.router import Router, Script

# Work in progress expires unless it is renewed, so another node takes over from one that died.
_WRITE = Script("""
local stamp, field, value, seconds = unpack(ARGV)
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
if redis.call('HGET', KEYS[2], 'stamp') ~= stamp then redis.call('DEL', KEYS[2])
elseif field == 'claimed' or redis.call('HEXISTS', KEYS[2], 'review') == 1 then return 0 end
redis.call('HSET', KEYS[2], 'stamp', stamp, field, value)
local left = field == 'review' and redis.call('TTL', KEYS[1]) or tonumber(seconds)
if left < 0 then redis.call('PERSIST', KEYS[2]) else redis.call('EXPIRE', KEYS[2], left) end
return 1
""")

CLAIM_SECONDS = 15
FAILURE_SECONDS = 5


class Kept(NamedTuple):
    review: bytes | None
    done: float
    failure: str | None


class KeptReview:
    """One match's. `stamp` tells its log from any other that has had the same code."""

    def __init__(self, router: Router, code: str, stamp: str) -> None:
        self._router = router
        self._log, self._key = keys.log_key(code), keys.review_key(code)
        self._stamp = stamp

    async def read(self) -> Kept | None:
        """None if it is neither made nor being made."""
        command = ("HMGET", self._key, "stamp", "review", "done", "failure")
        stamp, review, done, failure = await self._router.call(self._key, command)
        if stamp != self._stamp.encode():
            return None
        return Kept(review, float(done or 0), failure and failure.decode())

    async def claim(self) -> bool:
        """True for just one of those who set out to make it."""
        return await self._write("claimed", "", CLAIM_SECONDS)

    async def renew(self, done: float) -> None:
        await self._write("done", f"{done:.3f}", CLAIM_SECONDS)

    async def fail(self, message: str) -> None:
        await self._write("failure", message, FAILURE_SECONDS)

    async def save(self, review: bytes) -> None:
        await self._write("review", review, 0)

    async def _write(self, field: str, value: str | bytes, seconds: int) -> bool:
        arguments = self._log, self._key, self._stamp, field, value, seconds
        command = ("EVALSHA", _WRITE.sha, 2, *arguments)
        return bool(await self._router.call(self._log, command, script=_WRITE))
