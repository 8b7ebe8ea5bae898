"""Says when moves are due, whatever the server is doing."""

import asyncio
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def arrivals(rate: float, count: int) -> list[float]:
    """Seconds from the start: a Poisson process, as independent players make, at exactly `rate`."""
    chance = random.Random(count)
    return sorted(chance.uniform(0, count / rate) for _ in range(count))


@contextmanager
def scheduled(offsets: list[float], on_due: Callable[[float], None]) -> Iterator[None]:
    """Call `on_due` on the running loop with the time at which each offset fell due.

    The loop's own timers are up to a millisecond late, which is as long as a move takes, and
    spinning would take a core from the server. So a thread sleeps instead.
    """
    loop = asyncio.get_running_loop()
    stopped = threading.Event()

    def run() -> None:
        start = time.perf_counter()
        for offset in offsets:
            wait = start + offset - time.perf_counter()
            if stopped.wait(wait) if wait > 0 else stopped.is_set():
                return
            loop.call_soon_threadsafe(on_due, start + offset)

    thread = threading.Thread(target=run, name="scheduler", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()
