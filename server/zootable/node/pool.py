"""Processes that think, so that the event loop never does."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from zootable_protocol.refusals import Code, Refusal

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")


def end_with_parent() -> None:
    """Have this child process end if its parent is killed, and hold no port or memory."""
    if parent := multiprocessing.parent_process():

        def watch() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=watch, daemon=True).start()


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)


class Pool:
    """Starts its processes when first needed."""

    def __init__(self, workers: int, niceness: int) -> None:
        self._workers = workers
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        executor = self._executor = self._executor or ProcessPoolExecutor(
            self._workers, multiprocessing.get_context("spawn"), _prepare_worker, (self._niceness,)
        )
        try:
            return await asyncio.wrap_future(executor.submit(job, *arguments))
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise Refusal(Code.UNAVAILABLE, "A worker process died. Try again.") from None

    def close(self) -> None:
        if self._executor is not None:
            # Without the wait, Python's own exit races with the executor's, and prints a traceback.
            self._executor.shutdown(wait=True, cancel_futures=True)
            self._executor = None
