"""Background work that outlives its own failures: each is logged, and the work starts again."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import structlog

from zootable.store.pipeline import StoreUnavailable

RETRY_SECONDS = 0.5
_LONGEST_RETRY_SECONDS = 30

Work = Callable[[], Awaitable[object]]

logger = structlog.get_logger()


class Tasks:
    """Keeps a process's background tasks, to cancel them when it stops."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run once. A failure is logged."""
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def repeat(self, work: Work, pause: float) -> None:
        """Run now, and again `pause` seconds after each run."""

        async def for_ever() -> None:
            while True:
                await _until_done(lambda: work)
                await asyncio.sleep(pause)

        self.spawn(for_ever())

    async def close(self) -> None:
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("task_failed", exc_info=error)


class Job:
    """Runs `work` when woken. All the wakes during one run share the next, `pause` later."""

    __slots__ = ("_pause", "_running", "_tasks", "_woken", "_work")

    def __init__(self, tasks: Tasks, work: Work, pause: float = 0) -> None:
        self._tasks = tasks
        self._work: Work | None = work
        self._pause = pause
        self._woken = self._running = False

    def wake(self) -> None:
        self._woken = True
        if not self._running and self._work is not None:
            self._running = True
            self._tasks.spawn(self._run())

    def stop(self) -> None:
        """Start no more runs. It lets go of `work`, so that its owner is freed at once."""
        self._work = None

    async def _run(self) -> None:
        while self._woken and self._work is not None:
            self._woken = False
            await _until_done(lambda: self._work)
            if self._pause:
                await asyncio.sleep(self._pause)
        self._running = False


async def _until_done(current: Callable[[], Work | None]) -> None:
    wait = RETRY_SECONDS
    while work := current():
        try:
            await work()
        except StoreUnavailable:
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("task_failed")
            # A bug that recurs must not fill the operator's disk.
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_RETRY_SECONDS)
        else:
            return
