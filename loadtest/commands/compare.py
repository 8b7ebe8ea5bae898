"""`loadtest compare` and `loadtest bots`."""

from collections.abc import Sequence
from pathlib import Path

import click
import uvloop

from loadtest.commands.terminal import new_console, out_option, progress_bar
from loadtest.comparison.report import figure_rows, markdown, notes, plot, target_rows
from loadtest.comparison.rounds import Comparison, schedule, take_readings
from loadtest.comparison.scenarios import MOST_SOCKETS
from loadtest.comparison.targets import BOTS_ROW, ROWS, Row
from loadtest.machine import describe_machine, our_versions, peer_versions
from loadtest.processes import allow_sockets
from loadtest.reports import prepare, print_table, write_json

rounds_option = click.option("--rounds", type=click.IntRange(1, 15), default=3)


@click.command()
@click.option("--only", type=click.Choice(list(ROWS)), multiple=True, help="Just these rows.")
@click.option(
    "--advice/--no-advice", default=True, help="--no-advice adds players who ask for none."
)
@click.option("--alone", is_flag=True, help="Measure Zootable without the peers, and without Node.")
@rounds_option
@out_option
def compare(only: tuple[str, ...], advice: bool, alone: bool, rounds: int, out: Path) -> None:
    """Measure Zootable beside boardgame.io, Colyseus and the floor, against its targets."""
    rows = [row for name, row in ROWS.items() if name in only or not only]
    allow_sockets(MOST_SOCKETS)
    measure_rows(rows, rounds, out / "compare", advice, alone)


@click.command()
@rounds_option
@out_option
def bots(rounds: int, out: Path) -> None:
    """Time acks at one table, on an idle server and beside ten tables of hard bots."""
    measure_rows([BOTS_ROW], rounds, out / "bots")


def measure_rows(
    rows: Sequence[Row], rounds: int, stem: Path, advice: bool = True, alone: bool = False
) -> None:
    prepare(stem.parent)
    trials = schedule(rows, rounds, advice, alone)
    comparison = Comparison(rounds, describe_machine(), our_versions())
    if any(trial.contender.needs_node for trial in trials):
        comparison.versions |= peer_versions()

    with progress_bar(ticking=False) as bar:
        task = bar.add_task("", total=len(trials))
        for done, trial in enumerate(trials):
            bar.update(task, completed=done, description=str(trial), refresh=True)
            if not bar.console.is_terminal:
                click.echo(f"{bar.tasks[0].elapsed:4.0f} s  {trial}", err=True)
            uvloop.run(take_readings(trial, comparison))
            # After each trial, so that a run cut short keeps what it measured.
            write_json(stem.with_suffix(".json"), comparison)

    console = new_console()
    print_table(console, figure_rows(comparison))
    if len(verdicts := target_rows(comparison, rows)) > 1:
        print_table(console, verdicts)
    console.print(*notes(comparison), sep="\n")
    plot(comparison, stem.with_suffix(".png"))
    stem.with_suffix(".md").write_text(markdown(comparison, rows), encoding="utf-8")
    console.print(f"Wrote {stem.name}.json, {stem.name}.md and {stem.name}.png in {stem.parent}.")
