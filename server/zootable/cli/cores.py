"""Spreading a command's work over the processor's cores."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

import click

T = TypeVar("T")

QUEUED_A_JOB = 32
"""Enough that one long piece of work keeps no other core waiting."""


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
            yield _in_order((pool.submit(work, n) for n in range(count)), jobs * QUEUED_A_JOB)
        except BrokenExecutor:
            raise click.ClickException("A worker was killed, perhaps for want of memory.") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.kill()
            raise


def _in_order(submissions: Iterator[Future[T]], ahead: int) -> Iterator[T]:
    """Unlike `Executor.map`, this queues little and cancels nothing, so workers can be killed."""
    # Workers start now and inherit this, so Ctrl-C is ours alone even while they are starting.
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    queued = deque(islice(submissions, ahead))
    signal.signal(signal.SIGINT, on_interrupt)
    while queued:
        yield queued.popleft().result()
        queued.extend(islice(submissions, 1))


def _follow_parent() -> None:
    """End if the command is killed, and not wait for work for ever."""
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
