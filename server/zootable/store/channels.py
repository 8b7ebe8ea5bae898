"""Following matches' channels. A message is only a hint that there is something to read."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from redis.exceptions import RedisError

from zootable.store.pipeline import TIMEOUT, pack
from zootable.store.router import Address, Router

Listener = Callable[[bytes | None], None]
"""Called with a message, or with None on each (re)subscription, since some may have been lost."""

_RETRY_AFTER = 0.3
_PING_AFTER = 5.0


class Channels:
    """One connection for each primary, since a shard's messages reach only its own nodes."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._listeners: dict[str, Listener] = {}
        self._homes: dict[str, _Line] = {}
        self._lines: dict[Address, _Line] = {}
        self._homeless: set[str] = set()
        self._retry: asyncio.TimerHandle | None = None
        self.subscribed: set[str] = set()
        router.on_new_owners = self.review

    def follow(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = listener
        self._subscribe(channel)

    def unfollow(self, channel: str) -> None:
        self._listeners.pop(channel, None)
        self._homeless.discard(channel)
        self.subscribed.discard(channel)
        if line := self._homes.pop(channel, None):
            line.send("SUNSUBSCRIBE", channel)

    def review(self) -> None:
        """Move subscriptions that a failover left on a server that is no longer the primary."""
        for channel, line in list(self._homes.items()):
            if line.address != self._router.owner(channel):
                line.send("SUNSUBSCRIBE", channel)
                self._evict(channel)

    async def close(self) -> None:
        self._listeners.clear()
        self._homes.clear()
        if self._retry is not None:
            self._retry.cancel()
        tasks = [line.task for line in self._lines.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _subscribe(self, channel: str) -> None:
        address = self._router.owner(channel)
        if address not in self._lines:
            self._lines[address] = _Line(self._router, address, self._hear, self._lose)
        self._homes[channel] = self._lines[address]
        self._lines[address].send("SSUBSCRIBE", channel)

    def _hear(self, line: "_Line", kind: bytes, channel: str, message: Any) -> None:
        if self._homes.get(channel) is not line:
            return
        if kind == b"smessage":
            self._listeners[channel](message)
        elif kind == b"ssubscribe":
            self.subscribed.add(channel)
            self._listeners[channel](None)
        elif kind == b"sunsubscribe" and channel in self.subscribed:
            self._evict(channel)  # Its slot has moved.

    def _lose(self, line: "_Line") -> None:
        del self._lines[line.address]
        for channel in [channel for channel, home in self._homes.items() if home is line]:
            self._evict(channel)

    def _evict(self, channel: str) -> None:
        del self._homes[channel]
        self.subscribed.discard(channel)
        self._homeless.add(channel)
        if self._retry is None:
            self._router.resurvey()
            self._retry = asyncio.get_running_loop().call_later(_RETRY_AFTER, self._rehouse)

    def _rehouse(self) -> None:
        self._retry = None
        while self._homeless:
            self._subscribe(self._homeless.pop())


class _Line:
    """A subscriber's connection, from its opening to its first failure."""

    def __init__(
        self,
        router: Router,
        address: Address,
        hear: Callable[["_Line", bytes, str, Any], None],
        lose: Callable[["_Line"], None],
    ) -> None:
        self.address = address
        self._connection = router.connection(address)
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.task = asyncio.create_task(self._run(hear, lose))

    def send(self, *command: str) -> None:
        self._outbox.put_nowait(pack(command))

    async def _run(
        self, hear: Callable[["_Line", bytes, str, Any], None], lose: Callable[["_Line"], None]
    ) -> None:
        try:
            async with asyncio.timeout(TIMEOUT):
                await self._connection.connect()  # type: ignore[no-untyped-call]
            async with asyncio.TaskGroup() as group:
                group.create_task(self._write())
                while True:
                    async with asyncio.timeout(_PING_AFTER + TIMEOUT):
                        reply = await self._connection.read_response()
                    if isinstance(reply, list) and len(reply) == 3:
                        hear(self, reply[0], reply[1].decode(), reply[2])
        except* (RedisError, OSError):
            pass  # A redirect too: every channel then looks for its home again.
        finally:
            lose(self)
            await self._connection.disconnect(nowait=True)

    async def _write(self) -> None:
        while True:
            packed = pack(("PING",))
            with suppress(TimeoutError):
                async with asyncio.timeout(_PING_AFTER):
                    packed = await self._outbox.get()
            if not self._connection.is_connected:
                raise ConnectionResetError
            await self._connection.send_packed_command(packed, check_health=False)
