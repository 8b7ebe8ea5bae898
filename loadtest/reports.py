"""A run's outcome as a table and a plot, and what all reports share."""

from collections.abc import Sequence
from math import floor, log10
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from rich.console import Console
from rich.table import Table

from loadtest.errors import LoadError
from loadtest.run import Outcome

if TYPE_CHECKING:
    from matplotlib.figure import Figure

OURS, OTHERS = "#2a7f4f", "#8a94a0"


def figure(value: float | None) -> str:
    """Three significant digits, which is more than runs agree on."""
    if value is None:
        return "–"
    decimals = 2 - floor(log10(abs(value))) if value else 0
    return f"{value:,.{min(max(decimals, 0), 3)}f}"


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    head, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


def print_table(console: Console, rows: Sequence[Sequence[str]]) -> None:
    table = Table(*rows[0])
    for row in rows[1:]:
        table.add_row(*row)
    console.print(table)


def prepare(folder: Path) -> None:
    """Before a run, so that minutes of measuring are not lost to a bad path."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise LoadError(f"cannot write to {folder}: {error.strerror}") from None


def write_json(path: Path, value: object) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


def new_plot(width: float, height: float) -> "Figure":
    # Imported late: it takes longer to load than a short run takes.
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), dpi=110, layout="constrained")


def outcome_rows(outcome: Outcome) -> list[list[str]]:
    head = ["offered", "moves/s", "last viewer ms p50 / p99", "ack ms p50 / p99"]
    head += ["CPU ms a move, server + store", "bytes a move", "generator's core"]
    return [head] + [
        [
            f"{window.offered_rate:,.0f}" if window.offered_rate else "all",
            figure(window.moves_a_second),
            f"{figure(window.to_last_viewer.p50)} / {figure(window.to_last_viewer.p99)}",
            f"{figure(window.to_ack.p50)} / {figure(window.to_ack.p99)}",
            f"{figure(window.server_cpu_ms_a_move)} + {figure(window.store_cpu_ms_a_move)}",
            figure(window.bytes_a_move),
            f"{window.generator_load:.0%}",
        ]
        for window in outcome.windows
    ]


def outcome_notes(outcome: Outcome) -> list[str]:
    notes = [
        f"{outcome.server}: {outcome.plan.tables:,} tables of {', '.join(outcome.games)}, "
        f"{outcome.sockets:,} sockets.",
        f"{outcome.matches_finished:,} matches finished. "
        f"All {outcome.mirrors_checked:,} mirrors are right.",
    ]
    if outcome.memory_bytes_a_socket is not None:
        notes.append(f"Memory: {figure(outcome.memory_bytes_a_socket / 1000)} KB a socket.")
    if outcome.store_bytes_a_match is not None:
        notes.append(f"Store: {figure(outcome.store_bytes_a_match / 1000)} KB a finished match.")
    if outcome.plan.mode == "ramp":
        limit = f"with p99 within {outcome.plan.p99_limit:g} ms"
        notes.append(
            f"The knee: {outcome.knee:,.0f} moves a second, {limit}."
            if outcome.knee
            else f"No knee: the server kept up {limit} at every rate, or at none."
        )
    for window in outcome.windows:
        at = f"At {window.offered_rate:,.0f} a second" if window.offered_rate else "Saturated"
        if window.unsent:
            notes.append(f"{at}, {window.unsent:,} moves fell due and never found a table ready.")
        if window.generator_limit:
            notes.append(f"{at}, the generator was the limit: {window.generator_limit}.")
    if disturbed := [window.other_load or 0 for window in outcome.windows if window.disturbed]:
        notes.append(f"Other programs used up to {max(disturbed):.1f} cores: distrust the timings.")
    return notes


def plot_outcome(outcome: Outcome, path: Path) -> None:
    plot = new_plot(8, 4)
    axes = plot.subplots()
    series = {
        "last viewer, p99": [window.to_last_viewer.p99 for window in outcome.windows],
        "last viewer, p50": [window.to_last_viewer.p50 for window in outcome.windows],
        "ack, p99": [window.to_ack.p99 for window in outcome.windows],
        "ack, p50": [window.to_ack.p50 for window in outcome.windows],
    }
    rates = [window.offered_rate or window.moves_a_second for window in outcome.windows]
    if len(rates) == 1:
        bars = axes.bar(list(series), [values[0] for values in series.values()], color=OURS)
        axes.bar_label(bars, fmt=figure)
        axes.set_xlabel(f"at {rates[0]:,.0f} moves a second")
    else:
        for label, values in series.items():
            style = "o-" if label.endswith("p99") else "o--"
            colour, width = (OTHERS, 1) if "ack" in label else (OURS, 3)
            axes.plot(rates, values, style, color=colour, lw=width, ms=3 + width, label=label)
        if outcome.knee:
            axes.axvline(outcome.knee, color="black", linestyle=":", label="the knee")
        axes.set(xlabel="moves offered a second", yscale="log")
        axes.yaxis.set_major_formatter("{x:,g}")
        plot.legend(loc="outside right upper")
    axes.set(ylabel="milliseconds", title=f"{outcome.server}, {outcome.plan.tables:,} tables")
    plot.savefig(path)
