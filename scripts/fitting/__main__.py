"""`scripts/fit`: learn a game's weights by self-play, and write them where its bots read them."""

import json
from importlib.resources import files
from pathlib import Path

import click

from scripts.fitting import safari, takenoko
from scripts.fitting.training import train
from zootable.bots.model import Weights
from zootable.cli.cores import available_cores

COURSES = {"takenoko": takenoko.COURSE, "safari": safari.COURSE}


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1, type=click.Choice(list(COURSES)))
@click.option("--seed", default=1, show_default=True, help="The default makes the shipped weights.")
@click.option("--jobs", type=click.IntRange(1), default=available_cores, show_default="all cores")
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Write GAME.json here, and leave the bots' own weights.",
)
def fit(games: tuple[str, ...], seed: int, jobs: int, out: Path | None) -> None:
    """Fit the weights of each GAME, or of all. One seed gives the same on any number of cores."""
    for game in games or COURSES:
        course = COURSES[game]
        path = out / f"{game}.json" if out else Path(str(files(course.package)), "weights.json")
        text = ""
        for done, weights in enumerate(train(course, seed, jobs), 1):
            click.echo(f"{game}: round {done} of {len(course.rounds)}", err=True)
            text = as_text(weights)
        path.write_text(text)


def as_text(weights: Weights) -> str:
    """JSON with a line for each feature, so that it reads as a table."""
    parts = [f'  "stages": {json.dumps(weights.stages)}']
    for role, rows in (("waiting", weights.waiting), ("to_move", weights.to_move)):
        lines = ",\n".join(f'    "{name}": {json.dumps(row)}' for name, row in rows.items())
        parts.append(f'  "{role}": {{\n{lines}\n  }}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


if __name__ == "__main__":
    fit(prog_name="scripts/fit")
