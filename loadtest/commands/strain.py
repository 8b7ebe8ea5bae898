"""`loadtest churn` and `loadtest neighbours`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

import click
import uvloop
from msgspec.structs import astuple

from loadtest.commands.terminal import new_console
from loadtest.errors import WrongServer
from loadtest.faults.churn import at_rest, come_and_go, metrics
from loadtest.faults.neighbours import DEAF_VIEWERS, FLOODERS, next_door, time_moves
from loadtest.faults.nodes import NodeProcess
from loadtest.faults.stores import StoreServer
from loadtest.reports import figure, print_table

WARM_UP_MATCHES = 500
MEBIBYTE = 2**20


@asynccontextmanager
async def lone_node(*flags: str) -> AsyncIterator[NodeProcess]:
    with TemporaryDirectory(prefix="zootable-") as name, StoreServer(Path(name, "store")) as store:
        async with NodeProcess(Path(name, "node"), lambda: store.url, flags) as node:
            await node.start()
            yield node


@click.command()
@click.option("--matches", type=click.IntRange(1, 20_000), default=2000)
def churn(matches: int) -> None:
    """Let matches come and go on one node, and show what it still holds afterwards."""

    async def measure() -> None:
        async with lone_node("--no-rate-limits") as node:
            cold = await at_rest(node)
            await come_and_go([node.client], range(WARM_UP_MATCHES))
            warm = await at_rest(node)
            await come_and_go([node.client], range(matches))
            last = await at_rest(node)
        moments = {"started": cold, f"{WARM_UP_MATCHES} matches": warm, f"{matches:,} more": last}
        rows = [["after", "matches", "sockets", "subscriptions", "tasks", "MiB"]]
        for name, held in moments.items():
            rows.append([name, *map(str, astuple(held)[:-1]), figure(held.bytes / MEBIBYTE)])
        print_table(new_console(), rows)
        if last.sockets or last.subscriptions or last.tasks > warm.tasks:
            raise WrongServer("the node holds more than it did before")

    uvloop.run(measure())


@click.command()
@click.option("--rounds", type=click.IntRange(1, 15), default=4)
@click.option("--seconds", type=click.FloatRange(1, 60), default=15, help="For each half-round.")
def neighbours(rounds: int, seconds: float) -> None:
    """Time moves at one table, with and without deaf viewers and flooders at the next."""

    async def measure() -> None:
        rows = [["next door", "moves", "median ms", "p99 ms", "MiB at the end", "dropped so far"]]
        trouble = f"{DEAF_VIEWERS} deaf, {FLOODERS} flooding"
        async with lone_node() as node:
            for troubled in (False, True) * rounds:
                async with next_door(node.client, troubled):
                    times = await time_moves(node.client, seconds)
                    memory = node.resident_bytes / MEBIBYTE
                cuts = quantiles(times, n=100, method="inclusive")
                dropped = (await metrics(node.url))["dropped_viewers_total"]
                figures = map(figure, (1000 * cuts[49], 1000 * cuts[98], memory))
                name = trouble if troubled else "calm"
                rows.append([name, str(len(times)), *figures, f"{dropped:.0f}"])
        print_table(new_console(), rows)

    uvloop.run(measure())
