"""A finished match's counts. They lie in its summary's hash, so they go whenever that does."""

from zootable.store import keys
from zootable.store.router import Router, Script

_SAVE = Script("""
if redis.call('HGET', KEYS[1], 'tag') ~= ARGV[1] then return 0 end
return redis.call('HSET', KEYS[1], 'counts', ARGV[2])
""")


async def read(router: Router, code: str) -> bytes | None:
    """They are the log's only if the summary is."""
    key = keys.summary_key(code)
    counts: bytes | None = await router.call(key, ("HGET", key, "counts"))
    return counts


async def save(router: Router, code: str, last_tag: bytes, counts: bytes) -> None:
    await router.run(_SAVE, keys.summary_key(code), last_tag, counts)
