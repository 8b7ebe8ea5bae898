"""Following matches' channels. A message is only a hint that there is something to read.

redis-py's `ClusterPubSub` (8.2.1) was tried beside this, on a cluster of three shards:

- It polls its nodes in turn, so a message took 76 ms at the median, against 1 ms here.
- After a slot moved, it heard nothing more on that channel in 25 s. Here that takes 0.4 s.
- After a stalled primary was replaced, it heard nothing more in 40 s. Here that takes 3.4 s.

It did recover from a closed connection and from a killed primary. It was the only user of its
cluster client, as it would be here, so no other command refreshed its map of slots.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import structlog
from redis.exceptions import NoPermissionError, RedisError

from zootable.store.pipeline import TIMEOUT, pack
from zootable.store.router import Address, Router

Listener = Callable[[bytes | None], None]
"""Called with a message, or with None on each (re)subscription, since some may have been lost."""

_RETRY_AFTER = 0.3
_PING_AFTER = 5.0
_WARN_EVERY = 600.0

logger = structlog.get_logger()


class Channels:
    """One connection for each primary, since a shard's messages reach only its own nodes."""

    def __init__(self, router: Router) -> None:
        self._router = router
        self._listeners: dict[str, Listener] = {}
        self._assigned: dict[str, _Subscriber] = {}
        self._subscribers: dict[Address, _Subscriber] = {}
        self._unassigned: set[str] = set()
        self._retry: asyncio.TimerHandle | None = None
        self._warned_at = -_WARN_EVERY
        self.subscribed: set[str] = set()
        router.on_new_owners = self.review

    def follow(self, channel: str, listener: Listener) -> None:
        self._listeners[channel] = listener
        self._subscribe(channel)

    def unfollow(self, channel: str) -> None:
        self._listeners.pop(channel, None)
        self._unassigned.discard(channel)
        self.subscribed.discard(channel)
        if subscriber := self._assigned.pop(channel, None):
            subscriber.send("SUNSUBSCRIBE", channel)

    def review(self) -> None:
        """Move subscriptions that a failover left on a server that is no longer the primary."""
        for channel, subscriber in list(self._assigned.items()):
            if subscriber.address != self._router.owner(channel):
                subscriber.send("SUNSUBSCRIBE", channel)
                self._unassign(channel)

    async def close(self) -> None:
        self._listeners.clear()
        self._assigned.clear()
        if self._retry is not None:
            self._retry.cancel()
        tasks = [subscriber.task for subscriber in self._subscribers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _subscribe(self, channel: str) -> None:
        address = self._router.owner(channel)
        if address not in self._subscribers:
            self._subscribers[address] = _Subscriber(
                self._router, address, self._on_message, self._on_close
            )
        self._assigned[channel] = self._subscribers[address]
        self._subscribers[address].send("SSUBSCRIBE", channel)

    def _on_message(
        self, subscriber: "_Subscriber", kind: bytes, channel: str, message: Any
    ) -> None:
        if self._assigned.get(channel) is not subscriber:
            return
        if kind == b"smessage":
            self._listeners[channel](message)
        elif kind == b"ssubscribe":
            self.subscribed.add(channel)
            self._listeners[channel](None)
        elif kind == b"sunsubscribe" and channel in self.subscribed:
            self._unassign(channel)  # Its slot has moved.

    def _on_close(self, subscriber: "_Subscriber") -> None:
        del self._subscribers[subscriber.address]
        if subscriber.was_denied and time.monotonic() > self._warned_at + _WARN_EVERY:
            self._warned_at = time.monotonic()
            logger.warning("store_lacks_rights", reason="It refuses our subscriptions to channels.")
        for channel in [channel for channel, its in self._assigned.items() if its is subscriber]:
            self._unassign(channel)

    def _unassign(self, channel: str) -> None:
        del self._assigned[channel]
        self.subscribed.discard(channel)
        self._unassigned.add(channel)
        if self._retry is None:
            self._router.refresh_slots()
            self._retry = asyncio.get_running_loop().call_later(_RETRY_AFTER, self._resubscribe)

    def _resubscribe(self) -> None:
        self._retry = None
        while self._unassigned:
            self._subscribe(self._unassigned.pop())


class _Subscriber:
    """A subscriber's connection, from its opening to its first failure."""

    def __init__(
        self,
        router: Router,
        address: Address,
        on_message: Callable[["_Subscriber", bytes, str, Any], None],
        on_close: Callable[["_Subscriber"], None],
    ) -> None:
        self.address = address
        self.was_denied = False
        self._connection = router.connection(address)
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.task = asyncio.create_task(self._run(on_message, on_close))

    def send(self, *command: str) -> None:
        self._outbox.put_nowait(pack(command))

    async def _run(
        self,
        on_message: Callable[["_Subscriber", bytes, str, Any], None],
        on_close: Callable[["_Subscriber"], None],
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
                        on_message(self, reply[0], reply[1].decode(), reply[2])
        except* NoPermissionError:
            self.was_denied = True
        except* (RedisError, OSError):
            pass  # A redirect too: each channel is then subscribed to again, at its new primary.
        finally:
            on_close(self)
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
