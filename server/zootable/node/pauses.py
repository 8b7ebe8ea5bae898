"""Keeps short the pauses that Python imposes on the event loop, and so on every move under way."""

import asyncio
import gc
import sys

_PASS_SECONDS = 0.1
_PASSES_TO_A_FULL = 3000


def shorten_pauses() -> None:
    # A thread that packs a log would otherwise keep the interpreter for 5 ms at a time.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    gc.set_threshold(20_000, 50, 10)
    _collect(1)


def _collect(number: int) -> None:
    """By the clock, in passes that are each too short to notice.

    Python waits for the number of objects to grow. Ended matches free as many as running ones
    add, so its passes came seldom, and took up to 50 ms. Moves make next to no cycles.
    """
    gc.collect(0 if number % _PASSES_TO_A_FULL else 2)
    asyncio.get_running_loop().call_later(_PASS_SECONDS, _collect, number + 1)
