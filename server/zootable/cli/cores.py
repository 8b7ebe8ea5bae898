"""Spreading a command's work over the processor's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

import click

T = TypeVar("T")

BATCHES_A_JOB = 500
"""Enough that the cores finish together, and few enough to queue them all at once."""


def available_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


@contextmanager
def results(work: Callable[[int], T], count: int, jobs: int) -> Iterator[Iterator[T]]:
    """`work(0)`, `work(1)` and so on, in order. No worker outlives the block."""
    jobs = min(jobs, count)
    if jobs == 1:
        yield map(work, range(count))
        return
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent) as pool:
        try:
            yield pool.map(work, range(count), chunksize=1 + count // (jobs * BATCHES_A_JOB))
        except BrokenExecutor:
            raise click.ClickException("A worker was killed, perhaps for want of memory.") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.kill()
            raise


def _follow_parent() -> None:
    """Leave Ctrl-C to the command, and end if the command is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
