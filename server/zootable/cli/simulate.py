"""`zootable simulate`: bots against each other, offline."""

import re
from functools import partial
from pathlib import Path

import click
import msgspec
from rich import box
from rich.console import Console
from rich.table import Column, Table

from zootable.bundles.registry import GAMES
from zootable.cli.cores import available_cores, results
from zootable.cli.progress import progress_bar
from zootable.games.interface import AnyRules
from zootable.match.checks import check_options
from zootable.simulation.playing import Outcome, Plan, play
from zootable.simulation.standings import Rate, Spread, Standings, standings
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import LEVELS, Level, Options

MAX_GAMES = 1_000_000


@click.command()
@click.argument("game", metavar="GAME", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--bots",
    metavar="LEVEL,LEVEL[,...]",
    required=True,
    help=f"One level for each seat: {', '.join(LEVELS)}.",
)
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1, MAX_GAMES),
    default=100,
    show_default=True,
    help="How many to play.",
)
@click.option(
    "--seed", default=0, show_default=True, help="The same seed gives the same games anywhere."
)
@click.option(
    "--option", "settings", metavar="NAME=VALUE", multiple=True, help="Set an option of the game."
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 1024),
    default=available_cores,
    show_default="all cores",
    help="How many to play at once.",
)
@click.option(
    "--out", type=click.Path(file_okay=False, path_type=Path), help="Save the records here."
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def simulate(
    game: str,
    bots: str,
    games: int,
    seed: int,
    settings: tuple[str, ...],
    jobs: int,
    out: Path | None,
    as_json: bool,
) -> None:
    """Play bots against each other, taking turns to begin."""
    rules = GAMES[game]
    plan = Plan(game, _levels(rules, bots), _options(rules, settings), seed)
    outcomes = []
    with (
        progress_bar("Playing", games) as step,
        results(partial(_play_and_save, plan, out), games, jobs) as played,
    ):
        for outcome in played:
            outcomes.append(outcome)
            step()
    figures = standings(plan, outcomes)
    if as_json:
        click.echo(msgspec.json.encode(figures))
    else:
        _print_table(figures)


def _levels(rules: AnyRules, typed: str) -> tuple[Level, ...]:
    known: dict[str, Level] = {level: level for level in LEVELS}
    words = re.findall(r"[^\s,，、]+", typed.lower())
    for word in words:
        if word not in known:
            message = f"{word!r} is not a level. There are: {', '.join(LEVELS)}."
            raise click.BadParameter(message, param_hint="--bots")
    if not rules.min_players <= len(words) <= rules.max_players:
        seats = f"{rules.min_players} to {rules.max_players}"
        message = f"{rules.id} takes {seats} players, not {len(words)}."
        raise click.BadParameter(message, param_hint="--bots")
    return tuple(known[word] for word in words)


def _options(rules: AnyRules, settings: tuple[str, ...]) -> Options:
    options = {name: option.default for name, option in rules.options.items()}
    for setting in settings:
        name, _, value = setting.partition("=")
        options[name] = {"true": True, "false": False}.get(value.lower(), value)
    try:
        check_options(rules, options)
    except Refusal as refusal:
        raise click.BadParameter(refusal.message, param_hint="--option") from None
    return options


def _play_and_save(plan: Plan, out: Path | None, number: int) -> Outcome:
    outcome, record = play(plan, number)
    if out:
        name = "-".join([plan.game, *plan.levels, str(plan.seed), f"{number + 1:04}"])
        try:
            out.mkdir(parents=True, exist_ok=True)
            (out / f"{name}.json").write_bytes(msgspec.json.encode(record) + b"\n")
        except OSError as error:
            raise click.ClickException(f"Cannot save records in {out}: {error.strerror}.") from None
    return outcome


def _print_table(figures: Standings) -> None:
    numbers = (Column(name, justify="right") for name in ("wins", "win rate (95%)", "score"))
    table = Table("seat", "bot", *numbers, box=box.SIMPLE_HEAD, pad_edge=False)
    rows = zip(figures.bots, figures.wins, figures.win_rates, figures.scores, strict=True)
    for seat, (level, wins, rate, score) in enumerate(rows):
        table.add_row(str(seat), level, f"{round(wins, 1):.7g}", _rate(rate), _spread(score))
    click.echo(f"{figures.game}: {figures.games:,} games, seed {figures.seed}")
    Console(highlight=False).print(table)
    click.echo(f"Turns a game: {_spread(figures.turns)}")
    click.echo(f"Moves a game: {_spread(figures.moves)}")
    even = 1 / len(figures.bots)
    click.echo(f"The first player wins {_rate(figures.first_player)}; even would be {even:.1%}.")


def _rate(rate: Rate) -> str:
    return f"{rate.share:.1%} ({rate.low * 100:.1f} to {rate.high * 100:.1f})"


def _spread(spread: Spread) -> str:
    return f"{spread.mean:.1f} ± {spread.deviation:.1f} ({spread.least} to {spread.most})"
