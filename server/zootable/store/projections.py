"""What is kept beside the logs only to be quick. All of it can be lost, and rebuilt from them."""

from typing import Any

from zootable.store import keys
from zootable.store.logs import LUA_LAST
from zootable.store.pipeline import Command
from zootable.store.router import Router, Script

_LAST_TAG = f"""{LUA_LAST}
if not last then return false end
local tag = tag_of(last)
"""

_READ_SUMMARY = Script(f"""{_LAST_TAG}
local saved = redis.call('HMGET', KEYS[2], 'tag', 'summary')
return saved[1] == tag and saved[2] or ''
""")

# A summary holds names, so it must neither outlive its log nor be written after a deletion.
_SAVE_SUMMARY = Script(f"""{_LAST_TAG}
if tag ~= ARGV[1] or redis.call('HGET', KEYS[2], 'tag') == tag then return 0 end
redis.call('DEL', KEYS[2])
redis.call('HSET', KEYS[2], 'tag', tag, 'summary', ARGV[2])
local left = redis.call('PTTL', KEYS[1])
if left > 0 then redis.call('PEXPIRE', KEYS[2], left) end
return 1
""")

# In the summary's hash, so that they go whenever that does.
_SAVE_COUNTS = Script("""
if redis.call('HGET', KEYS[1], 'tag') ~= ARGV[1] then return 0 end
return redis.call('HSET', KEYS[1], 'counts', ARGV[2])
""")

_TAKE_SUMMARY = Script("""
local summary = redis.call('HGET', KEYS[1], 'summary')
redis.call('DEL', KEYS[1])
return summary
""")

# A list that has only ever held tables that expire, expires with them.
_RANK = Script("""
local code, rank, seconds = unpack(ARGV)
local expires = redis.call('TTL', KEYS[1]) ~= -1
redis.call('ZADD', KEYS[1], rank, code)
if expires and seconds == '0' then redis.call('PERSIST', KEYS[1])
elseif expires then redis.call('EXPIRE', KEYS[1], seconds) end
return 1
""")


class Projections:
    """Reads and writes each match's cached summary, and each player's ranked list of matches."""

    def __init__(self, router: Router) -> None:
        self._router = router

    async def summary(self, code: str) -> bytes | None:
        """Empty unless one was saved for the log as it ends now. None if there is no log."""
        summary: bytes | None = await self._on_match(_READ_SUMMARY, code)
        return summary

    async def save_summary(self, code: str, last_tag: bytes, summary: bytes) -> None:
        await self._on_match(_SAVE_SUMMARY, code, last_tag, summary)

    async def take_summary(self, code: str) -> bytes | None:
        """Delete the summary, however old, and return it."""
        summary: bytes | None = await self._router.run(_TAKE_SUMMARY, keys.summary_key(code))
        return summary

    async def counts(self, code: str) -> bytes | None:
        """What the players of a finished match did. They are the log's only if the summary is."""
        key = keys.summary_key(code)
        counts: bytes | None = await self._router.call(key, ("HGET", key, "counts"))
        return counts

    async def save_counts(self, code: str, last_tag: bytes, counts: bytes) -> None:
        await self._router.run(_SAVE_COUNTS, keys.summary_key(code), last_tag, counts)

    async def rank(self, token_hash: str, code: str, rank: int, seconds: int) -> None:
        await self._router.run(_RANK, keys.matches_key(token_hash), code, rank, seconds)

    async def unrank(self, token_hash: str, code: str) -> None:
        key = keys.matches_key(token_hash)
        await self._router.call(key, ("ZREM", key, code))

    async def ranked(
        self, token_hash: str, highest: int, lowest: int, count: int
    ) -> list[tuple[int, str]]:
        """Ranks and codes, in descending order. A `count` of -1 is all."""
        key = keys.matches_key(token_hash)
        command = ("ZREVRANGEBYSCORE", key, highest, lowest, "WITHSCORES", "LIMIT", 0, count)
        flat = await self._router.call(key, command)
        pairs = zip(flat[::2], flat[1::2], strict=True)
        return [(int(float(rank)), code.decode()) for code, rank in pairs]

    async def _on_match(self, script: Script, code: str, *arguments: bytes) -> Any:
        log, summary = keys.log_key(code), keys.summary_key(code)
        command: Command = ("EVALSHA", script.sha, 2, log, summary, *arguments)
        return await self._router.call(log, command, script=script)
