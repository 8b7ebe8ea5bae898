"""`scripts/fit`: learn a game's weights by self-play, and write them where its bots read them."""

from importlib.resources import files
from pathlib import Path

import click

from scripts.fitting import safari, takenoko
from scripts.fitting.text import layers_text
from scripts.fitting.training import train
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
    for game in games or COURSES:
        course = COURSES[game]
        for done, layers in enumerate(train(course, seed, jobs), 1):  # noqa: B007 (the last)
            click.echo(f"{game}: round {done} of {len(course.rounds)}", err=True)
        own = Path(str(files(course.package)), "weights.json")
        (out / f"{game}-weights.json" if out else own).write_text(layers_text(layers))


if __name__ == "__main__":
    fit(prog_name="scripts/fit")
