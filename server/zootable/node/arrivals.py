"""Letting a crowd in a few at a time, so that those who are already playing do not wait for it."""

import asyncio
from collections import deque
from collections.abc import Callable

_A_TICK = 8


class Arrivals:
    """Queues new sockets and requests, and starts a few in each turn of the event loop."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[], None]] = deque()

    def add(self, start: Callable[[], None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._start_some)
        self._waiting.append(start)

    async def wait(self) -> None:
        called = asyncio.Event()
        self.add(called.set)
        await called.wait()

    def _start_some(self) -> None:
        due = [self._waiting.popleft() for _ in range(min(_A_TICK, len(self._waiting)))]
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._start_some)
        for start in due:
            start()
