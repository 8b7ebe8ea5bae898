"""Turns at something scarce, handed round the callers so that no one's pile holds up another's."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from zootable_protocol.refusals import Code, Refusal


class FairQueue:
    """Gives `slots` turns at a time. One caller may have `share` waiting, and all `backlog`."""

    def __init__(self, what: str, slots: int, share: int, backlog: int) -> None:
        self._what = what
        self._free = slots
        self._share = share
        self._backlog = backlog
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        """In the order in which the callers are served."""
        self._count = 0

    @asynccontextmanager
    async def turn(self, caller: str) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            await self._wait(caller)
        try:
            yield
        finally:
            self._pass_on()

    async def _wait(self, caller: str) -> None:
        if self._count >= self._backlog or len(self._waiting.get(caller, ())) >= self._share:
            message = f"The server is busy with {self._what}. Try again in a moment."
            raise Refusal(Code.SERVER_FULL, message)
        called = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(caller, deque()).append(called)
        self._count += 1
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():  # Its turn came in the same tick.
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._waiting:
            caller = next(iter(self._waiting))
            own = self._waiting.pop(caller)
            called = own.popleft()
            self._count -= 1
            if own:
                self._waiting[caller] = own
            if not called.cancelled():
                called.set_result(None)
                return
        self._free += 1
