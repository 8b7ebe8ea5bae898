"""Keeps short the pauses that Python imposes on the event loop, and so on every move under way."""

import asyncio
import gc
import sys

from zootable.node.tasks import Tasks

_YOUNG_PASS_SECONDS = 0.1
_YOUNG_PASSES_TO_A_FULL = 3000


def shorten_pauses(tasks: Tasks) -> None:
    # A thread that packs a log would otherwise keep the interpreter for 5 ms at a time.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    gc.set_threshold(20_000, 50, 10)
    tasks.repeat(_collect, pause=0)


async def _collect() -> None:
    """By the clock, in passes that are each too short to notice.

    Python waits for the number of objects to grow. Ended matches free as many as running ones
    add, so its passes came seldom, and took up to 50 ms. Moves make next to no cycles.
    """
    for _ in range(_YOUNG_PASSES_TO_A_FULL):
        await asyncio.sleep(_YOUNG_PASS_SECONDS)
        gc.collect(0)
    gc.collect()
