"""`loadtest detours`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import uvloop

from loadtest.commands.terminal import new_console
from loadtest.comparison.detours import Trial, trials
from loadtest.processes import allow_sockets
from loadtest.reports import figure, print_table


@click.command()
@click.option("--rounds", type=click.IntRange(1, 15), default=3)
def detours(rounds: int) -> None:
    """Set our sockets against ASGI's, and our store pipeline against redis-py's client."""

    async def row(name: str, ours: Trial, usual: Trial) -> list[str]:
        times: dict[Trial, list[float]] = {ours: [], usual: []}
        for number in range(rounds):
            for trial in (usual, ours) if number % 2 else (ours, usual):
                times[trial].append(await trial())
        ratios = [its / our for our, its in zip(times[ours], times[usual], strict=True)]
        spread = f"{median(ratios):.2f}× ({min(ratios):.2f}–{max(ratios):.2f})"
        return [name, figure(median(times[ours])), figure(median(times[usual])), spread]

    allow_sockets(1100)
    with TemporaryDirectory(prefix="zootable-") as folder:
        rows = [uvloop.run(row(name, *pair)) for name, pair in trials(Path(folder)).items()]
    print_table(new_console(), [["CPU ms a move", "ours", "the usual way", "ratio"], *rows])
