"""`loadtest crowd`."""

from statistics import median

import click
import uvloop

from loadtest.commands.strain import lone_node
from loadtest.commands.terminal import new_console
from loadtest.faults.crowd import Timing, move_behind_crowd
from loadtest.processes import allow_sockets
from loadtest.reports import figure, print_table

TARGET_SHARE = 0.25


@click.command()
@click.option("--spectators", type=click.IntRange(1, 5000), default=1500)
@click.option("--rounds", type=click.IntRange(1, 15), default=5)
def crowd(spectators: int, rounds: int) -> None:
    """Time a move that is sent just behind a crowd's hellos, against the crowd's own arrival."""

    async def measure() -> list[Timing]:
        async with lone_node("--no-rate-limits") as node:
            return [await move_behind_crowd(node.client, spectators) for _ in range(rounds)]

    allow_sockets(2 * spectators)
    timings = uvloop.run(measure())
    rows = [["round", "ack alone, ms", "ack behind the crowd, ms", "crowd, ms", "share"]]
    for number, timing in enumerate(timings, 1):
        times = (figure(1000 * seconds) for seconds in timing)
        rows.append([str(number), *times, f"{timing.ack / timing.crowd:.1%}"])
    print_table(new_console(), rows)
    share = median(timing.ack / timing.crowd for timing in timings)
    verdict = "met" if share < TARGET_SHARE else "not met"
    click.echo(f"Median share: {share:.1%}. The target, under {TARGET_SHARE:.0%}, is {verdict}.")
