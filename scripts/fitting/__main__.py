"""`scripts/fit`: learn a game's weights by self-play, and write them where its bots read them."""

import json
from importlib.resources import files
from pathlib import Path

import click

from scripts.fitting import safari, takenoko
from scripts.fitting.training import train
from scripts.fitting.tuning import tune
from zootable.bots.model import Model, Weights
from zootable.cli.cores import available_cores

COURSES = {"takenoko": takenoko.COURSE, "safari": safari.COURSE}


@click.command()
@click.argument("games", metavar="[GAME]...", nargs=-1, type=click.Choice(list(COURSES)))
@click.option("--seed", default=1, show_default=True, help="The default makes the shipped weights.")
@click.option("--jobs", type=click.IntRange(1), default=available_cores, show_default="all cores")
@click.option(
    "--out",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
    help="Write the files here, each named after its game, and leave the bots' own.",
)
def fit(games: tuple[str, ...], seed: int, jobs: int, out: Path | None) -> None:
    """Fit the weights of each GAME, or of all. One seed gives the same on any number of cores."""

    def write(game: str, name: str, text: str) -> None:
        own = Path(str(files(COURSES[game].package)), name)
        (out / f"{game}-{name}" if out else own).write_text(text)

    for game in games or COURSES:
        course = COURSES[game]
        for done, weights in enumerate(train(course, seed, jobs), 1):  # noqa: B007 (the last)
            click.echo(f"{game}: round {done} of {len(course.rounds)}", err=True)
        write(game, "weights.json", as_text(weights))
        if game == "takenoko":
            click.echo(f"{game}: leanings", err=True)
            steps = tune(Model(weights), seed, jobs)
            write(game, "leanings.json", json.dumps(steps, indent=2) + "\n")


def as_text(weights: Weights) -> str:
    """JSON with a line for each feature, so that it reads as a table."""
    parts = [f'  "stages": {json.dumps(weights.stages)}']
    for role, rows in (("waiting", weights.waiting), ("to_move", weights.to_move)):
        lines = ",\n".join(f'    "{name}": {json.dumps(row)}' for name, row in rows.items())
        parts.append(f'  "{role}": {{\n{lines}\n  }}')
    return "{\n" + ",\n".join(parts) + "\n}\n"


if __name__ == "__main__":
    fit(prog_name="scripts/fit")
