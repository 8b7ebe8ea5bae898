"""Keeps tables playing, at a set rate or flat out, and times their moves."""

import asyncio
import gc
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager
from math import inf
from time import perf_counter, process_time
from typing import Any

from loadtest.errors import LoadError
from loadtest.figures import Cpu, Latency, Window
from loadtest.processes import ProcessTree, machine_cpu_seconds
from loadtest.scheduler import arrivals, scheduled
from loadtest.table import Host, Seating, Table
from loadtest.wire.address import Address
from loadtest.wire.http import Http
from loadtest.wire.websocket import Traffic

TIMEOUT_SECONDS = 30.0
"""How long a server may make no progress at all before the run fails."""
GRACE_SECONDS = 1.0
"""How long overdue moves are still sent after a window at a set rate ends."""
AT_ONCE = 24
"""Tables being opened or checked."""


class Generator:
    def __init__(
        self,
        address: Address,
        new_table: Callable[[Host, Seating], Table],
        tree: ProcessTree | None = None,
    ) -> None:
        self.http = Http(address)
        self.traffic = Traffic(self._fail)
        self.tree = tree
        self.timeout = TIMEOUT_SECONDS
        self.tables: list[Table] = []
        """Every table opened, finished ones included."""
        self.ack_seconds: list[float] = []
        self.seen_seconds: list[float] = []
        self._new_table = new_table
        self._ready: deque[Table] = deque()
        self._ended: list[Table] = []
        self._due: deque[float] = deque()
        self._tasks: set[asyncio.Task[None]] = set()
        self._error: Exception | None = None
        self._progress = 0
        self._in_flight = 0
        self._replacing = True
        # While saturating: the most moves in flight, and how many are left to make.
        self._depth = 0
        self._budget: float = 0

    async def seat(self, tables: int, players: int, spectators: int, spread: bool = False) -> None:
        """Open tables. With `spread` and `catch_up`, they stand at every stage of a match."""
        first = len(self.tables)
        await self._for_each(
            self._open,
            (
                Seating(first + index, players, spectators, index / tables if spread else 0)
                for index in range(tables)
            ),
        )

    async def catch_up(self) -> None:
        """Play the tables that cannot be opened in mid-match up to where they should stand."""
        if any(table.head_start for table in self._ready):
            await self.play_each(lambda table: table.head_start, replace=True)

    async def saturate(
        self, seconds: float, moves: float = inf, depth: int | None = None
    ) -> Window:
        """Keep `depth` moves in flight (one a table, by default) until either bound is reached."""
        with self._window() as close:
            deadline = perf_counter() + seconds
            self._depth, self._budget = depth or len(self._ready), moves
            self._dispatch()
            await self._until(lambda: perf_counter() >= deadline or not self._budget)
            self._budget = 0
            await self._until(self._quiet)
            return close(None, [], 0)

    async def play_each(
        self, moves: Callable[[Table], float], depth: int | None = None, replace: bool = False
    ) -> Window:
        """Have each table make so many moves flat out, or fewer if its match ends."""
        playing = list(self._ready)
        for table in playing:
            table.allowance = moves(table)
        self._ready = deque(table for table in playing if table.allowance)
        self._replacing = False
        with self._window() as close:
            self._depth, self._budget = depth or len(playing), inf
            self._dispatch()
            await self._until(lambda: self._quiet() and not self._ready)
            self._budget = 0
            window = close(None, [], 0)
        for table in playing:
            table.allowance, table.head_start = inf, 0
            if not table.finished:
                self._ready.append(table)
            elif replace:
                self._replace(table)
        self._replacing = True
        await self._until(self._quiet)
        return window

    async def pace(self, rate: float, seconds: float, moves: float = inf) -> Window:
        """Offer moves at `rate`, answered or not. Each is timed from when it fell due."""
        offsets = arrivals(rate, max(1, int(min(rate * seconds, moves))))
        lateness: list[float] = []

        def offer(due: float) -> None:
            lateness.append(perf_counter() - due)
            self._due.append(due)
            self._dispatch()

        with self._window() as close:
            with scheduled(offsets, offer):
                await self._until(lambda: len(lateness) == len(offsets))
            deadline = perf_counter() + GRACE_SECONDS
            await self._until(lambda: not self._due or perf_counter() >= deadline)
            waits = [perf_counter() - due for due in self._due]
            self._due.clear()
            await self._until(self._quiet)
            self.ack_seconds += waits
            self.seen_seconds += waits
            return close(rate, lateness, len(waits))

    async def check(self) -> None:
        """Check every viewer of every table that was opened."""
        await self._for_each(lambda table: table.check(), self.tables)

    async def dismiss(self) -> None:
        """Check the tables and leave them, to begin afresh on the same server."""
        await self.check()
        self.close()
        self.tables.clear()

    async def finish(self, work: Coroutine[Any, Any, None]) -> None:
        """Await other work on these sockets, failing as soon as one of them does."""
        self._spawn(work)
        await self._until(lambda: not self._tasks)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for table in self.tables:
            table.close()
        self._ready.clear()
        self.http.close()

    def cpu(self) -> Cpu:
        return self.tree.cpu() if self.tree else Cpu(0, 0)

    def table_ready(self, table: Table) -> None:
        if table.finished:
            self._ended.append(table)
            self._retire_ended()
        elif table.allowance:
            self._ready.append(table)
            self._dispatch()

    def move_done(self) -> None:
        self._in_flight -= 1
        self._progress += 1
        if self._ended:
            self._retire_ended()
        self._dispatch()

    def _dispatch(self) -> None:
        while self._ready:
            if self._due:
                due = self._due.popleft()
            elif self._budget and self._in_flight < self._depth:
                self._budget -= 1
                due = perf_counter()
            else:
                return
            self._in_flight += 1
            self._ready.popleft().move(due)

    def _retire_ended(self) -> None:
        """Replace the finished tables whose spectators have all seen the last move."""
        for table in [table for table in self._ended if not table.moves]:
            self._ended.remove(table)
            if self._replacing:
                self._replace(table)

    def _replace(self, table: Table) -> None:
        table.close()
        seating = table.seating
        self._spawn(self._open(seating._replace(progress=0, generation=seating.generation + 1)))

    async def _open(self, seating: Seating) -> None:
        table = self._new_table(self, seating)
        self.tables.append(table)
        await table.open()
        for viewer in table.viewers:
            await viewer.arrived.wait()
        self.table_ready(table)

    async def _for_each(self, work: Callable[[Any], Awaitable[None]], items: Iterable[Any]) -> None:
        queue = iter(items)

        async def worker() -> None:
            for item in queue:
                await work(item)
                self._progress += 1

        for _ in range(AT_ONCE):
            self._spawn(worker())
        await self._until(lambda: not self._tasks)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        self._error = self._error or error

    def _quiet(self) -> bool:
        return not self._in_flight and not self._tasks

    async def _until(self, condition: Callable[[], bool]) -> None:
        progress, since = self._progress, perf_counter()
        while not self._error and not condition():
            await asyncio.sleep(0.005)
            if progress != self._progress or self._quiet():
                progress, since = self._progress, perf_counter()
            elif perf_counter() - since > self.timeout:
                raise LoadError(f"the server left a viewer waiting for {self.timeout:g} s")
        if self._error:
            raise self._error

    @contextmanager
    def _window(self) -> Iterator[Callable[[float | None, list[float], int], Window]]:
        """Start the meters, and give the function that reads them."""
        self.ack_seconds, self.seen_seconds = [], []
        cpu_before, bytes_before = self.cpu(), self.traffic.bytes
        machine_before = machine_cpu_seconds()
        own_before, start = process_time(), perf_counter()

        def close(rate: float | None, lateness: list[float], unsent: int) -> Window:
            seconds, own = perf_counter() - start, process_time() - own_before
            machine = machine_cpu_seconds() - machine_before
            cpu, moves = self.cpu().since(cpu_before), len(self.seen_seconds) - unsent
            a_move = 1 / max(moves, 1)
            return Window(
                offered_rate=rate,
                seconds=seconds,
                moves=moves,
                unsent=unsent,
                moves_a_second=moves / seconds,
                to_last_viewer=Latency.of(self.seen_seconds),
                to_ack=Latency.of(self.ack_seconds),
                server_cpu_ms_a_move=cpu.server * 1000 * a_move if self.tree else None,
                store_cpu_ms_a_move=cpu.store * 1000 * a_move if self.tree else None,
                bytes_a_move=(self.traffic.bytes - bytes_before) * a_move,
                generator_load=own / seconds,
                generator_lateness=Latency.of(lateness),
                other_load=max(0, machine - own - sum(cpu)) / seconds if self.tree else None,
            )

        # A collection in the generator would be charged to the server as latency.
        gc.disable()
        try:
            yield close
        finally:
            gc.enable()
