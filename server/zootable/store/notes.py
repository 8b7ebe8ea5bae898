"""Short-lived notes beside the logs: who is online, who asks for a seat, which tables are listed.

Each note expires by itself, so a node that dies leaves nothing behind.
"""

from zootable.store.router import Router, Script

NOTES_CHANGED = b"notes"

_PUT = Script("""
local name, note, seconds, channel = unpack(ARGV)
if note == '' then
  redis.call('HDEL', KEYS[1], name)
else
  redis.call('HSET', KEYS[1], name, (redis.call('TIME')[1] + seconds) .. ' ' .. note)
  if redis.call('TTL', KEYS[1]) < tonumber(seconds) then redis.call('EXPIRE', KEYS[1], seconds) end
end
if channel ~= '' then redis.pcall('SPUBLISH', channel, 'notes') end
return 1
""")

_READ = Script("""
local now, stored, fresh = tonumber(redis.call('TIME')[1]), redis.call('HGETALL', KEYS[1]), {}
for i = 1, #stored, 2 do
  local expiry, note = string.match(stored[i + 1], '^(%d+) (.*)$')
  if expiry and tonumber(expiry) >= now then
    fresh[#fresh + 1] = stored[i]
    fresh[#fresh + 1] = note
  else
    redis.pcall('HDEL', KEYS[1], stored[i])
  end
end
return fresh
""")


class Notes:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def put(self, key: str, name: str, note: bytes, seconds: int, channel: str = "") -> None:
        """Set a note, or remove it if `note` is empty, and say so on `channel`."""
        await self._router.run(_PUT, key, name, note, seconds, channel)

    async def read(self, key: str) -> dict[str, bytes]:
        flat = await self._router.run(_READ, key)
        return {name.decode(): note for name, note in zip(flat[::2], flat[1::2], strict=True)}

    async def publish(self, channel: str, message: bytes) -> None:
        await self._router.call(channel, ("SPUBLISH", channel, message))
