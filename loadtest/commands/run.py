"""`loadtest run`."""

import asyncio
import shlex
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from pathlib import Path
from typing import Any

import click
import uvloop

from loadtest import tape
from loadtest.commands.terminal import Number, new_console, out_option, progress_bar
from loadtest.contenders.boardgame import BOARDGAME, BOARDGAME_DELTA
from loadtest.contenders.colyseus import COLYSEUS
from loadtest.contenders.contender import Contender
from loadtest.contenders.floor import FLOOR
from loadtest.contenders.ours import zootable
from loadtest.generator import Generator
from loadtest.machine import describe_machine, our_versions
from loadtest.processes import ProcessTree, allow_sockets
from loadtest.reports import (
    outcome_notes,
    outcome_rows,
    plot_outcome,
    prepare,
    print_table,
    write_json,
)
from loadtest.run import Outcome, Plan, run_plan
from loadtest.wire.address import Address
from zootable.bundles.registry import GAMES

PEERS = {
    "boardgame": BOARDGAME,
    "boardgame-delta": BOARDGAME_DELTA,
    "colyseus": COLYSEUS,
    "floor": FLOOR,
}
RAMP_STEPS = 8
"""What a ramp usually takes; only the progress bar relies on it."""


@click.command()
@click.option("--url", help="A running server of your own. Without it, one is started on loopback.")
@click.option("--pid", "pids", type=int, multiple=True, help="With --url: a process to measure.")
@click.option("--prefix", default="", help="Start the server through this, such as a profiler.")
@click.option("--peer", type=click.Choice(list(PEERS)), help="Measure this instead of Zootable.")
@click.option(
    "--game", "games", type=click.Choice(list(GAMES)), multiple=True, help="Default: all."
)
@click.option("--tables", type=click.IntRange(1, 20_000), default=100)
@click.option("--players", type=click.IntRange(2, 6), default=4, help="As far as a game allows.")
@click.option("--spectators", type=click.IntRange(0, 10_000), default=1, help="At each table.")
@click.option("--advice/--no-advice", default=True, help="Ask for advice, as the browser does.")
@click.option(
    "--mode",
    type=click.Choice(["rate", "saturate", "ramp"]),
    default="rate",
    help="Offer --rate; keep a move in flight at every table; or raise --rate to find the knee.",
)
@click.option("--rate", type=Number(1, 100_000), default=500, help="Moves a second.")
@click.option("--seconds", type=Number(0.1, 3600), default=10, help="For each rate.")
@click.option("--moves", type=click.IntRange(1, 5_000_000), default=500_000, help="For each rate.")
@click.option("--warm-up", type=Number(0, 600), default=1, help="Seconds not measured.")
@click.option("--spread", is_flag=True, help="First play the tables to every stage of a match.")
@click.option("--p99-limit", type=Number(1), default=100, help="The knee's, in ms.")
@out_option
def run(
    url: str | None,
    pids: tuple[int, ...],
    prefix: str,
    peer: str | None,
    games: tuple[str, ...],
    advice: bool,
    out: Path,
    **planned: Any,
) -> None:
    """Play real matches on one server, time them, and check every mirror.

    A window ends at --seconds or --moves, whichever comes first.
    """
    plan = Plan(**planned)
    if url is not None and (prefix or peer):
        raise click.UsageError("--prefix and --peer start a server, so they cannot go with --url.")
    if pids and url is None:
        raise click.UsageError("--pid goes with --url.")
    if peer and (games or not advice or plan.players != tape.PLAYERS):
        raise click.UsageError("A peer plays a stand-in game: drop --game, --players, --no-advice.")
    try:
        words = shlex.split(prefix)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--prefix") from None
    address = None if url is None else Address.parse(url)
    allow_sockets(plan.tables * (plan.players + plan.spectators))
    prepare(out)

    played = [f"{tape.GAME}'s stand-in"] if peer else list(games or GAMES)
    contender = PEERS[peer] if peer else zootable(played, advice)
    machine = describe_machine()
    outcome = uvloop.run(measure(plan, contender, played, address, pids, words))
    outcome.machine, outcome.versions = machine, {} if address else our_versions()

    console = new_console()
    print_table(console, outcome_rows(outcome))
    console.print(*outcome_notes(outcome), sep="\n")
    write_json(out / "run.json", outcome)
    plot_outcome(outcome, out / "run.png")
    console.print(f"Wrote run.json and run.png in {out}.")


async def measure(
    plan: Plan,
    contender: Contender,
    games: list[str],
    address: Address | None,
    pids: Sequence[int],
    prefix: Sequence[str],
) -> Outcome:
    expected = plan.warm_up + plan.seconds * (RAMP_STEPS if plan.mode == "ramp" else 1) + 3
    with progress_bar(ticking=True) as bar:
        task = bar.add_task("starting", total=expected)

        def tick(elapsed: int) -> None:
            bar.update(task, completed=min(elapsed, expected * 0.99))
            asyncio.get_running_loop().call_later(1, tick, elapsed + 1)

        tick(0)
        async with reach(contender, address, pids, prefix) as generator:
            if generator.tree and not address:
                pid, where = generator.tree.roots[0].pid, generator.http.address.authority
                bar.console.print(f"The server is process {pid}, at {where}.", highlight=False)
            return await run_plan(
                plan, generator, contender.name, games, lambda to: bar.update(task, description=to)
            )


@asynccontextmanager
async def reach(
    contender: Contender, address: Address | None, pids: Sequence[int], prefix: Sequence[str]
) -> AsyncIterator[Generator]:
    if address is None:
        async with contender.started(prefix=prefix) as generator:
            yield generator
    else:
        tree = ProcessTree(*pids) if pids else None
        with closing(Generator(address, contender.new_table, tree)) as generator:
            yield generator
