"""The progress bar and the options that the commands share."""

from math import isnan
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

out_option = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="loadtest-results",
    help="The folder for the JSON, the plot and the Markdown.",
)


class Number(click.FloatRange):
    """`FloatRange` lets NaN through, and a run of NaN seconds would never end."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if isnan(number):
            self.fail("it must be a number.", param, ctx)
        return number


def new_console() -> Console:
    console = Console(markup=False, highlight=False)
    if not console.is_terminal:
        console.width = 160
    return console


def progress_bar(ticking: bool) -> Progress:
    """Drawing holds up the generator for a moment, so it is done seldom."""
    return Progress(
        BarColumn(),
        TimeElapsedColumn(),
        TextColumn("{task.description}"),
        console=Console(stderr=True),
        auto_refresh=ticking,
        refresh_per_second=1,
        transient=True,
    )
