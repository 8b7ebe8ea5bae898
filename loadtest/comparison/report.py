"""A comparison as tables, Markdown and a plot."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

from loadtest.comparison.measures import Measure
from loadtest.comparison.rounds import Comparison, Series
from loadtest.comparison.targets import Ceiling, Row
from loadtest.contenders.ours import ZOOTABLE
from loadtest.reports import OTHERS, OURS, figure, markdown_table, new_plot

LIMITED, DISTURBED = "†", "‡"
HEADLINES = (
    Measure.CPU,
    Measure.PACED_CPU,
    Measure.BYTES,
    Measure.P99,
    Measure.MEMORY,
    Measure.CROWD_CPU,
)

# What the paper estimate assumes, beside the measured costs.
ESTIMATED_TABLES = 100_000
SOCKETS_A_TABLE = 5
SECONDS_A_MOVE = 5
CORE_LOAD = 0.5


def cell(series: Series | None) -> str:
    if series is None:
        return ""
    text = figure(series.median)
    if len(series.rounds) > 1:
        text += f" ({figure(min(series.rounds))}–{figure(max(series.rounds))})"
    marks = LIMITED * bool(series.generator_limited) + DISTURBED * bool(series.disturbed)
    return f"{text} {marks}".rstrip()


def figure_rows(comparison: Comparison) -> list[list[str]]:
    servers = list(dict.fromkeys(name for each in comparison.figures.values() for name in each))
    return [["measure", *servers]] + [
        [measure.value, *(cell(comparison.find(measure, server)) for server in servers)]
        for measure in Measure
        if measure in comparison.figures
    ]


def target_rows(comparison: Comparison, rows: Sequence[Row]) -> list[list[str]]:
    table = [["measure", "Zootable", "against", "which has", "ratio", "target", ""]]
    for target in (target for row in rows for target in row.targets):
        ours = comparison.find(target.measure, ZOOTABLE.name)
        if isinstance(target, Ceiling):
            if ours is not None:
                met = "met" if ours.median <= target.most else "not met"
                most = f"≤ {target.most:,}"
                table.append([target.measure.value, figure(ours.median), "", "", "", most, met])
            continue
        theirs = comparison.find(target.against or target.measure, target.rival.name)
        if ours is None or theirs is None:
            continue
        ratio = ours.median / theirs.median
        verdict = ["none", ""]
        if target.most is not None:
            verdict = [f"≤ {target.most:.2g}×", "met" if ratio <= target.most else "not met"]
        against = target.against.value if target.against else target.rival.name
        figures = figure(ours.median), against, figure(theirs.median), f"{figure(ratio)}×"
        table.append([target.measure.value, *figures, *verdict])
    return table


def estimate_rows(comparison: Comparison) -> list[list[str]]:
    """What 100,000 tables would need, or nothing unless every cost was measured."""
    needed = Measure.PACED_CPU, Measure.BYTES, Measure.MEMORY, Measure.STORE_BYTES, Measure.ENTRIES
    found = [series.median for m in needed if (series := comparison.find(m, ZOOTABLE.name))]
    if len(found) < len(needed):
        return []
    cpu_ms, bytes_a_move, socket_kb, match_kb, entries = found
    rate = ESTIMATED_TABLES / SECONDS_A_MOVE
    estimates = {
        "moves a second": rate,
        "cores, half busy": rate * cpu_ms / 1000 / CORE_LOAD,
        "GB of memory for sockets and tables": ESTIMATED_TABLES * SOCKETS_A_TABLE * socket_kb / 1e6,
        "Mbit/s, before TCP and TLS": rate * bytes_a_move * 8 / 1e6,
        "GB of store for each day's finished matches": rate * 86_400 / entries * match_kb / 1e6,
    }
    head = [f"{ESTIMATED_TABLES:,} tables need", "estimate"]
    return [head] + [[what, figure(value)] for what, value in estimates.items()]


def notes(comparison: Comparison) -> list[str]:
    lines = []
    if comparison.rounds > 1:
        lines.append(f"The median of {comparison.rounds} interleaved rounds, and their range.")
    every = [series for servers in comparison.figures.values() for series in servers.values()]
    if any(series.generator_limited for series in every):
        lines.append(f"{LIMITED} The generator was the limit in one round or more.")
    if any(series.disturbed for series in every):
        lines.append(f"{DISTURBED} Other programs kept the machine busy in one round or more.")
    machine = "; ".join(f"{what} {value}" for what, value in comparison.machine.items())
    versions = ", ".join(f"{what} {value}" for what, value in comparison.versions.items())
    return [*lines, f"Machine: {machine}.", f"Versions: {versions}."]


def markdown(comparison: Comparison, rows: Sequence[Row]) -> str:
    tables = target_rows(comparison, rows), figure_rows(comparison), estimate_rows(comparison)
    parts = [markdown_table(table) for table in tables if len(table) > 1]
    return "\n\n".join([*parts, *notes(comparison)]) + "\n"


def plot(comparison: Comparison, path: Path) -> None:
    measures = [each for each in HEADLINES if each in comparison.figures] or [*comparison.figures]
    columns = min(2, len(measures))
    lines = ceil(len(measures) / columns)
    drawing = new_plot(6 * columns, 2.1 * lines)
    for place, measure in enumerate(measures, 1):
        axes = drawing.add_subplot(lines, columns, place)
        servers = comparison.figures[measure]
        widest = max(max(series.rounds) for series in servers.values())
        for line, (server, series) in enumerate(servers.items()):
            axes.barh(line, series.median, color=OURS if ZOOTABLE.name in server else OTHERS)
            axes.plot(series.rounds, [line] * len(series.rounds), "k|")
            axes.text(max(series.rounds) + widest * 0.02, line, figure(series.median), va="center")
        axes.set_yticks(range(len(servers)), list(servers))
        axes.set(xlim=(0, widest * 1.2), ylim=(len(servers) - 0.4, -0.6), xticks=[])
        axes.set_title(measure.value, loc="left", fontsize=10, fontweight="bold")
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    drawing.savefig(path)
