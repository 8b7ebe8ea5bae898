"""Work that takes longer than a move, in classes that do not wait for each other.

Each class has its own queue and its own processes, which the system runs in order of niceness.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from enum import Enum
from typing import TypeVar, TypeVarTuple

from zootable.node import limits
from zootable.node.fair_queue import FairQueue
from zootable.node.pool import Pool

Answer = TypeVar("Answer")
Arguments = TypeVarTuple("Arguments")

_LOADS_AT_ONCE = 4


class Priority(Enum):
    """From first to last. Moves come before all of these."""

    LIVE = "bots and hints"
    SEARCH = "hard bots"
    LOAD = "loading matches"
    LONG_LOAD = "loading long matches"
    REPLAY = "replays"
    REVIEW = "reviews"


class Work:
    """Holds the queue and the pool of each class. Loads have no pool: they fold in short slices."""

    def __init__(self, cores: int) -> None:
        self._pools = {
            Priority.LIVE: Pool(cores, niceness=5),
            Priority.SEARCH: Pool(cores, niceness=10),
            Priority.REPLAY: Pool(cores, niceness=17),
            Priority.REVIEW: Pool(cores, niceness=19),
        }
        share, backlog = limits.MAX_JOBS_AN_ADDRESS, limits.MAX_JOBS
        sizes = {
            Priority.LIVE: (cores, share, backlog),
            # A search that has to wait long is better left to the heuristic.
            Priority.SEARCH: (cores, 2 * cores, 2 * cores),
            Priority.LOAD: (_LOADS_AT_ONCE, *[limits.MAX_MATCHES_IN_MEMORY] * 2),
            Priority.LONG_LOAD: (1, share, backlog),
            Priority.REPLAY: (cores, share, backlog),
            Priority.REVIEW: (cores, share, backlog),
        }
        self._queues = {kind: FairQueue(kind.value, *sizes[kind]) for kind in Priority}

    def turn(self, priority: Priority, caller: str) -> AbstractAsyncContextManager[None]:
        """For work that has more to do than one call, such as reading its input first."""
        return self._queues[priority].turn(caller)

    def pool(self, priority: Priority) -> Pool:
        """Use it only during a `turn`."""
        return self._pools[priority]

    async def run(
        self,
        priority: Priority,
        caller: str,
        job: Callable[[*Arguments], Answer],
        *arguments: *Arguments,
    ) -> Answer:
        async with self.turn(priority, caller):
            return await self.pool(priority).run(job, *arguments)

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()
