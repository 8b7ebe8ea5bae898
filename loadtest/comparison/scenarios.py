"""What every server is put through: four players and a spectator a table, unless it says more."""

import asyncio

from loadtest.comparison.measures import Measure, Readings
from loadtest.contenders.contender import Contender
from loadtest.tape import PLAYERS

TABLES = 100
RATE = 500
MEMORY_TABLES = 2000
MOST_SOCKETS = (MEMORY_TABLES + 20) * (PLAYERS + 1)
CROWD = 1000


async def busy_tables(contender: Contender, readings: Readings) -> None:
    """Tables at every stage of a match, so that a slow server is timed on the same positions."""
    async with contender.started() as generator:
        await generator.seat(TABLES, PLAYERS, 1, spread=True)
        await generator.catch_up()
        # Node compiles its hot paths in the first few thousand moves.
        await generator.saturate(3, moves=10_000)
        flat_out = await generator.saturate(3)
        await generator.pace(RATE, 0.5)
        paced = await generator.pace(RATE, 4)
        await generator.check()
    readings.take(None, {Measure.BYTES: flat_out.bytes_a_move})
    if flat_out.store_cpu_ms_a_move:
        readings.take(None, {Measure.STORE_CPU: flat_out.store_cpu_ms_a_move})
    readings.take(
        flat_out, {Measure.CPU: flat_out.cpu_ms_a_move, Measure.RATE: flat_out.moves_a_second}
    )
    readings.take(
        paced,
        {
            Measure.P50: paced.to_last_viewer.p50,
            Measure.P99: paced.to_last_viewer.p99,
            Measure.ACK_P99: paced.to_ack.p99,
            Measure.PACED_CPU: paced.cpu_ms_a_move,
        },
    )


async def many_sockets(contender: Contender, readings: Readings) -> None:
    """The growth in resident memory, from a server that has already played a little."""
    async with contender.started() as generator:
        assert generator.tree is not None
        await generator.seat(20, PLAYERS, 1)
        await generator.play_each(lambda _: 50)
        before = generator.tree.memory()
        await generator.seat(MEMORY_TABLES, PLAYERS, 1)
        await generator.play_each(lambda _: 2, depth=TABLES)
        await asyncio.sleep(0.5)
        grown = generator.tree.memory() - before
        await generator.check()
    readings.take(None, {Measure.MEMORY: grown / (MEMORY_TABLES * (PLAYERS + 1)) / 1000})


async def crowded_table(contender: Contender, readings: Readings) -> None:
    async with contender.started() as generator:
        await generator.seat(1, PLAYERS, CROWD)
        await generator.saturate(2, moves=40)
        # One move at a time, so that no server saves by sending a spectator two at once.
        single = await generator.saturate(3, moves=120)
        # Here players do not wait for spectators, so some moves arrive during a broadcast.
        paced = await generator.pace(25, 3)
        await generator.check()
    readings.take(None, {Measure.CROWD_CPU: single.cpu_ms_a_move})
    readings.take(
        single,
        {Measure.LONE_SEEN_P50: single.to_last_viewer.p50, Measure.LONE_ACK_P50: single.to_ack.p50},
    )
    readings.take(
        paced,
        {
            Measure.CROWD_SEEN_P50: paced.to_last_viewer.p50,
            Measure.CROWD_ACK_P50: paced.to_ack.p50,
            Measure.CROWD_ACK_P99: paced.to_ack.p99,
        },
    )
