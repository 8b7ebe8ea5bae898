"""A TCP relay on loopback that can drop all traffic without closing anything: a black hole."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

from loadtest.processes import LOOPBACK


class Relay:
    """A connection that has lost a byte stays open but dead, as behind a broken firewall."""

    def __init__(self, target_port: int) -> None:
        self._target_port = target_port
        self._drops_requests = self._drops_replies = False
        self._tasks: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port: int = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    @contextmanager
    def black_hole(self, replies_only: bool) -> Iterator[None]:
        """With `replies_only`, writes still happen, and the writer never learns of it."""
        self._drops_requests, self._drops_replies = not replies_only, True
        try:
            yield
        finally:
            self._drops_requests = self._drops_replies = False

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._tasks.add(task := asyncio.create_task(self._relay(reader, writer)))
        task.add_done_callback(self._tasks.discard)

    async def _relay(self, requests: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        try:
            replies, target = await asyncio.open_connection(LOOPBACK, self._target_port)
        except OSError:
            client.close()
            return
        await asyncio.gather(self._copy(requests, target, True), self._copy(replies, client, False))

    async def _copy(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, is_request: bool
    ) -> None:
        is_dead = False
        try:
            with suppress(OSError):
                while data := await source.read(2**16):
                    is_dead |= self._drops_requests if is_request else self._drops_replies
                    if not is_dead:
                        sink.write(data)
                        await sink.drain()
        finally:
            sink.close()
