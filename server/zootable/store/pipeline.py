"""One connection to one Redis server, which sends the commands of a loop tick together.

redis-py's clients retry by themselves, and may retry a write on another connection than the
`WAIT` that was meant to cover it. A pipeline does neither: a command is sent at most once.
`scripts/loadtest detours` measures the CPU that it also saves; see docs/performance.md.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

import hiredis
from msgspec import Struct
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ReadOnlyError, RedisError, ResponseError

TIMEOUT = 3.0
REPLICA_TIMEOUT_MS = 1500
_LONGEST_BACKOFF_SECONDS = 0.2

Command = tuple[str | bytes | int, ...]


class StoreUnavailable(Exception):
    """The store did not answer, or would not. A write may have happened all the same.

    The message may name addresses, so it is for the operator. `public` is for clients: a sentence
    that names the cause, or None.
    """

    def __init__(self, cause: str, public: str | None = None) -> None:
        super().__init__(cause)
        self.public = public


class PendingCommand(Struct):
    packed: bytes
    reply: asyncio.Future[Any]
    replicate: bool
    asking: bool


pack = cast(Callable[[Command], bytes], hiredis.pack_command)


class Pipeline:
    def __init__(self, connection: AbstractConnection, replicas: int) -> None:
        self._connection = connection
        self._replicas = replicas
        self._loop = asyncio.get_running_loop()
        self._waiting: list[PendingCommand] = []
        self._sender: asyncio.Task[None] | None = None
        self._failure = ""
        self._retry_at = 0.0

    def send(self, command: Command, replicate: bool, asking: bool) -> asyncio.Future[Any]:
        """The reply, or the server's error. With `replicate`, once the replicas have it too."""
        # Fail at once just after a failure, or callers would queue up for one timeout each.
        if self._loop.time() < self._retry_at:
            raise StoreUnavailable(self._failure)
        pending = PendingCommand(pack(command), self._loop.create_future(), replicate, asking)
        self._waiting.append(pending)
        if self._sender is None:
            self._sender = self._loop.create_task(self._send_all())
        return pending.reply

    async def close(self) -> None:
        if self._sender is not None:
            await self._sender
        await self._connection.disconnect(nowait=True)

    async def _send_all(self) -> None:
        # Commands that arrive while the store syncs one batch form the next, and share a sync.
        while self._waiting:
            batch, self._waiting = self._waiting, []
            began = self._loop.time()
            try:
                async with asyncio.timeout(TIMEOUT):
                    replies = await self._exchange(batch)
            except Exception as error:  # Whatever it is, nobody may be left waiting.
                await self._connection.disconnect(nowait=True)
                self._failure = str(error) or f"no answer within {TIMEOUT:.0f} s"
                # A failure that came at once keeps nobody waiting, so it earns no long pause.
                now = self._loop.time()
                self._retry_at = now + min(now - began, _LONGEST_BACKOFF_SECONDS)
                batch, self._waiting = batch + self._waiting, []
                replies = [StoreUnavailable(self._failure) for _ in batch]
            for pending, reply in zip(batch, replies, strict=True):
                if not pending.reply.cancelled():
                    pending.reply.set_result(reply)
        self._sender = None

    async def _exchange(self, batch: list[PendingCommand]) -> list[Any]:
        packed = [pack(("ASKING",)) * each.asking + each.packed for each in batch]
        wait = self._replicas and any(pending.replicate for pending in batch)
        if wait:
            packed.append(pack(("WAIT", self._replicas, REPLICA_TIMEOUT_MS)))
        await self._drop_if_closed()
        await self._connection.send_packed_command(b"".join(packed), check_health=False)
        replies = []
        for pending in batch:
            if pending.asking:
                await self._read()
            replies.append(await self._read())
        if wait and not (
            isinstance(copies := await self._read(), int) and copies >= self._replicas
        ):
            for index, pending in enumerate(batch):
                if pending.replicate and not isinstance(replies[index], ResponseError):
                    replies[index] = StoreUnavailable("too few replicas confirmed the write")
        if any(isinstance(reply, ReadOnlyError) for reply in replies):
            # The name in the URL may lead to the new primary by now.
            await self._connection.disconnect(nowait=True)
        return replies

    async def _drop_if_closed(self) -> None:
        """A store that restarted or timed us out while we were idle should cost no command."""
        with suppress(RedisError):
            if not self._connection.is_connected or not await self._connection.can_read():
                return
        await self._connection.disconnect(nowait=True)

    async def _read(self) -> Any:
        try:
            return await self._connection.read_response()
        except ResponseError as error:
            return error
