"""Zootable against itself: more tables, longer logs, and a match read back from its log."""

import asyncio
import tempfile
from dataclasses import replace
from functools import partial
from math import inf
from pathlib import Path
from statistics import mean

from loadtest.comparison.measures import Measure, Readings
from loadtest.comparison.scenarios import TABLES
from loadtest.contenders.contender import Contender
from loadtest.contenders.ours import ZootableTable
from loadtest.contenders.spectator import Spectator
from loadtest.errors import LoadError, WrongServer
from loadtest.figures import Window
from loadtest.generator import Generator
from loadtest.mirror import read
from loadtest.storage import finished_matches, store_bytes_a_match
from loadtest.table import Host, Seating, Table, Viewer
from loadtest.tape import GAME, PLAYERS
from zootable.live import sealing

OPENING_MOVES = 15
LOG_TABLES = 8
LOG_MOVES, LOG_SLICES = 400, 10
PADDING = 1800
"""Takes the mean length of a log, over `LOG_MOVES`, from 200 to 2,000."""
LOADED_MATCHES, WARM_LOADS = 14, 2


def pooled_cpu(windows: list[Window]) -> float:
    return sum(w.cpu_ms_a_move * w.moves for w in windows) / sum(w.moves for w in windows)


async def more_tables(contender: Contender, readings: Readings) -> None:
    """The same moves of a match and the same number in flight: only the tables differ."""

    async def play_first_moves(generator: Generator, tables: int) -> Window:
        await generator.seat(tables, PLAYERS, 1)
        window = await generator.play_each(lambda _: OPENING_MOVES, depth=TABLES)
        await generator.dismiss()
        return window

    async with contender.started() as generator:
        await play_first_moves(generator, TABLES)
        few = [await play_first_moves(generator, TABLES) for _ in range(3)]
        many = await play_first_moves(generator, TABLES * 10)
    readings.take(None, {Measure.FEW_TABLES_CPU: pooled_cpu(few)})
    readings.take(None, {Measure.MANY_TABLES_CPU: many.cpu_ms_a_move})


class PaddedTable(ZootableTable):
    """Lengthens its log without advancing its game, by making one move and taking it back."""

    def __init__(self, host: Host, seating: Seating) -> None:
        super().__init__(host, seating, [GAME])
        self.padding = True
        self._mover: Viewer | None = None
        self._action = b""
        self._undone = False

    def choose(self) -> bytes:
        if not (self.padding and self._undone):
            self._action = super().choose()
        return self._action

    def send_move(self) -> None:
        mover, self._mover = self._mover, None
        if self.padding and mover and (read(mover.frames[-1]).private or {}).get("undo"):
            self.offer, self._undone = None, True
            mover.send(b'{"type":"undo","id":"%08x","seq":%d}' % (self.seq, self.seq))
        else:
            self._mover = self.offer and self.offer[0]
            super().send_move()
            self._undone = False


async def longer_logs(contender: Contender, readings: Readings) -> None:
    """Half the tables have padded logs. The halves take turns, so drift falls on both."""

    def share(padded: bool, moves: int, table: Table) -> int:
        return moves if table.seating.number % 2 == padded else 0

    async with replace(contender, new_table=PaddedTable).started() as generator:
        await generator.seat(LOG_TABLES * 2, PLAYERS, 1)
        await generator.play_each(partial(share, True, PADDING))
        for table in generator.tables:
            assert isinstance(table, PaddedTable)
            if table.finished:
                raise LoadError("a match ended while its log was being padded: is undo off?")
            table.padding = False
        windows: dict[bool, list[Window]] = {False: [], True: []}
        for padded in (False, True) * LOG_SLICES:
            turn = partial(share, padded, LOG_MOVES // LOG_SLICES)
            windows[padded].append(await generator.play_each(turn))
        await generator.check()
    readings.take(None, {Measure.SHORT_LOG_CPU: pooled_cpu(windows[False])})
    readings.take(None, {Measure.LONG_LOG_CPU: pooled_cpu(windows[True])})


async def cold_loads(contender: Contender, readings: Readings) -> None:
    """After a restart: all that it costs to give a finished match's first spectator a snapshot."""
    with tempfile.TemporaryDirectory(prefix="loadtest-") as folder:
        async with contender.started(Path(folder)) as generator:
            await generator.seat(LOADED_MATCHES, PLAYERS, 1)
            await generator.play_each(lambda _: inf)
            await generator.check()
            tables = finished_matches(generator)
            endings = [await table.fetch_view(None, None) for table in tables]
            await asyncio.sleep(sealing.DELAY_SECONDS + 1)
            stored = store_bytes_a_match(generator, tables)

        async with contender.started(Path(folder)) as generator:
            spent = []
            for table, ending in zip(tables, endings, strict=True):
                before, spectator = generator.cpu(), Spectator(generator.traffic)
                await generator.finish(spectator.watch(generator.http.address, table.match))
                spent.append(sum(generator.cpu().since(before)))
                spectator.close()
                if spectator.first_view != ending.public:
                    raise WrongServer(f"match {table.match} ends otherwise after a restart")
    readings.take(None, {Measure.LOAD_CPU: mean(spent[WARM_LOADS:]) * 1000})
    readings.take(None, {Measure.ENTRIES: mean(table.seq for table in tables[WARM_LOADS:])})
    if stored:
        readings.take(None, {Measure.STORE_BYTES: stored / 1000})
