"""`loadtest fairness`: what one greedy device costs a table at the same address."""

import asyncio
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import NamedTuple

import click
import uvloop

from loadtest.commands.strain import MEBIBYTE, lone_node
from loadtest.commands.terminal import new_console
from loadtest.errors import WrongServer
from loadtest.faults.greed import LOADS, run_load
from loadtest.faults.neighbours import SECONDS_A_MOVE
from loadtest.faults.nodes import NodeProcess
from loadtest.long_match import UNDOABLE_MOVE, long_record
from loadtest.reports import figure, print_table
from zootable_protocol.bodies import Seated

IDLE_SECONDS = 3
MOVES_A_HINT = 10
WORST_ACK_IN_MEDIANS = 50
WORST_HINT_SECONDS = 1


class Timings(NamedTuple):
    acks: list[float]
    hints: list[float]
    bytes: int


@click.command()
@click.argument("loads", nargs=-1, type=click.Choice(list(LOADS)))
def fairness(loads: tuple[str, ...]) -> None:
    """Time one table's acks and hints under each of LOADS, or all, with the default limits."""

    async def measure() -> None:
        heading = "idle median ms", "worst ack ms", "in medians", "worst hint ms", "peak MiB"
        rows, missed, record = [["load", "answers", *heading]], [], long_record()
        for name in loads or LOADS:
            answers, idle, loaded = await _under_load(name, record)
            usual, ack, hint = median(idle.acks), max(loaded.acks), max(loaded.hints)
            figures = 1000 * usual, 1000 * ack, ack / usual, 1000 * hint, loaded.bytes / MEBIBYTE
            rows.append([name, answers, *map(figure, figures)])
            if ack > WORST_ACK_IN_MEDIANS * usual or hint > WORST_HINT_SECONDS:
                missed.append(name)
        print_table(new_console(), rows)
        if missed:
            raise WrongServer(f"another table suffered under {', '.join(missed)}")

    uvloop.run(measure())


async def _under_load(name: str, record: bytes) -> tuple[str, Timings, Timings]:
    async with lone_node() as node:
        code = await node.client.import_record(record)
        host = await node.client.create("takenoko", "Host", first=0)
        await node.client.join(host.match, "Guest")
        await node.client.start(host)
        end = time.monotonic() + IDLE_SECONDS
        idle = await _play(node, host, until=lambda: time.monotonic() > end)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            load = process.submit(run_load, name, node.url, code)
            loaded = await _play(node, host, until=load.done)
        # The class can still come back, and find a table by its code.
        async with node.client.connect(host.match, host.token):
            await node.client.summary(host.match)
    return ", ".join(f"{n} × {answer}" for answer, n in load.result().items()), idle, loaded


async def _play(node: NodeProcess, host: Seated, until: Callable[[], bool]) -> Timings:
    acks, hints, peak = list[float](), list[float](), 0
    async with node.client.connect(host.match, host.token) as table:
        while not until():
            began = time.perf_counter()
            await (table.undo() if (table.private or {}).get("undo") else table.act(UNDOABLE_MOVE))
            acks.append(time.perf_counter() - began)
            if len(acks) % MOVES_A_HINT == 0:
                began = time.perf_counter()
                await table.hint()
                hints.append(time.perf_counter() - began)
                peak = max(peak, node.resident_bytes)
            await asyncio.sleep(SECONDS_A_MOVE)
    return Timings(acks, hints, peak)
