"""`loadtest club`."""

from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import uvloop

from loadtest.commands.terminal import new_console
from loadtest.faults.nodes import NodeProcess
from loadtest.faults.stores import StoreServer
from loadtest.following import WATCHERS, Cost, follow_round
from loadtest.reports import figure, print_table


@click.command()
@click.option("--tables", type=click.IntRange(1, 100), default=40)
@click.option("--moves", type=click.IntRange(1, 40), default=10, help="At each table.")
@click.option("--seconds-a-move", type=click.FloatRange(0.1, 5), default=1.0)
@click.option("--rounds", type=click.IntRange(1, 15), default=3)
def club(tables: int, moves: int, seconds_a_move: float, rounds: int) -> None:
    """Follow a club's tables on two nodes by its overview, and by a spectator at each."""

    async def measure(folder: Path) -> dict[str, list[Cost]]:
        costs: dict[str, list[Cost]] = {watcher: [] for watcher in WATCHERS}
        async with AsyncExitStack() as stack:
            store = stack.enter_context(StoreServer(folder / "store"))
            nodes = [NodeProcess(folder / name, lambda: store.url, flags=()) for name in "ab"]
            for node in nodes:
                await (await stack.enter_async_context(node)).start()
            await follow_round(nodes, "the overview", tables, 2, 0.1)  # To warm both up.
            for watcher in WATCHERS * rounds:
                cost = await follow_round(nodes, watcher, tables, moves, seconds_a_move)
                costs[watcher].append(cost)
        return costs

    with TemporaryDirectory(prefix="zootable-") as folder:
        costs = uvloop.run(measure(Path(folder)))
    rows = [["watched by", "sockets", "frames a move", "bytes a move", "CPU ms a move", "lag ms"]]
    for watcher, each in costs.items():
        rows.append([watcher, *(figure(median(column)) for column in zip(*each, strict=True))])
    print_table(new_console(), rows)
    click.echo("Medians of the rounds. CPU is both nodes', and lag a round's longest.")
