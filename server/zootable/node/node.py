"""What all the matches in one worker process share."""

import asyncio
import os
import secrets
from collections.abc import Coroutine
from typing import Any

import structlog

from zootable.node.bot_runner import BotRunner
from zootable.node.limits import Throttle
from zootable.node.pool import Pool
from zootable.store.connect import Store
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.refusals import Code, Refusal

_COMPLAIN_EVERY = 10.0

logger = structlog.get_logger()


class Node:
    def __init__(self, store: Store, *, build: str, rate_limits: bool, workers: int = 1) -> None:
        self.id = secrets.token_hex(6)
        self.store = store
        self.build = build
        self.throttle = Throttle(rate_limits)
        spare = max(1, min(4, ((os.cpu_count() or 2) - 1) // workers))
        self.jobs = Pool(spare, backlog=256, niceness=5)
        self._searches = Pool(spare, backlog=3 * spare, niceness=15)
        self.bots = BotRunner(self._searches, self.jobs)
        self._tasks: set[asyncio.Task[None]] = set()
        self._complained_at = -_COMPLAIN_EVERY

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run in the background until it ends or the node closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def unavailable(self, error: StoreUnavailable) -> Refusal:
        """What to tell a client. The cause names addresses, so it goes to the operator alone."""
        if (now := asyncio.get_running_loop().time()) > self._complained_at + _COMPLAIN_EVERY:
            self._complained_at = now
            logger.warning("store_unavailable", cause=str(error))
        return Refusal(Code.UNAVAILABLE, "The store is not answering. Send the same again soon.")

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.jobs.close()
        self._searches.close()

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("task_failed", exc_info=error)
