"""`zootable simulate`: bots against each other, offline."""

import os
import re
from functools import partial
from pathlib import Path

import click
import msgspec
from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from zootable.bundles.registry import GAMES
from zootable.cli.cores import available_cores, results
from zootable.cli.progress import progress_bar
from zootable.cli.terminal import plain
from zootable.games.interface import AnyRules
from zootable.match.checks import check_options
from zootable.simulation.bot_file import seat_name
from zootable.simulation.playing import BrokenGame, Outcome, Plan, play
from zootable.simulation.standings import Rate, Spread, Standings, standings
from zootable_protocol.record import Record
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import LEVELS, Options

MAX_GAMES = 1_000_000
_COMMAS = ",，、"
_NUMBERS = ("wins", "win rate (95%)", "score")


@click.command()
@click.argument("game", metavar="GAME", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--bots",
    metavar="BOT,BOT[,...]",
    required=True,
    help=f"For each seat, a level ({', '.join(LEVELS)}) or a Python file with choose(sight, luck).",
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
    plan = Plan(game, _bots(rules, bots), _options(rules, settings), seed)
    outcomes: list[Outcome] = []
    try:
        with (
            progress_bar("Playing", games) as step,
            results(partial(_play_and_save, plan, out), games, jobs) as played,
        ):
            for outcome in played:
                outcomes.append(outcome)
                step()
    except BrokenGame as broken:
        raise click.ClickException(_report(broken, plan, len(outcomes), out)) from None
    figures = standings(plan, outcomes)
    if as_json:
        click.echo(msgspec.json.encode(figures))
    else:
        _print_table(figures)


def _bots(rules: AnyRules, typed: str) -> tuple[str, ...]:
    bots: list[str] = []
    while typed := re.sub(rf"^[\s{_COMMAS}]+", "", typed):
        piece = re.split(f"[{_COMMAS}]", typed)[0]
        if set(piece.lower().split()) <= set(LEVELS):
            bots += piece.lower().split()
        else:
            piece = _leading_path(typed)
            bots.append(piece.strip())
        typed = typed[len(piece) :]
    if not rules.min_players <= len(bots) <= rules.max_players:
        seats = f"{rules.min_players} to {rules.max_players}"
        message = f"{rules.id} takes {seats} players, not {len(bots)}."
        raise click.BadParameter(message, param_hint="--bots")
    return tuple(bots)


def _leading_path(typed: str) -> str:
    """The shortest start of the list that names a file, since a path may hold a comma."""
    starts = [typed[: comma.start()] for comma in re.finditer(f"[{_COMMAS}]|\\Z", typed)]
    for start in starts:
        if os.path.isfile(os.path.expanduser(start.strip())):  # noqa: PTH111, PTH113 (never raise)
            return start
    message = f"{starts[0].strip()!r} is neither a file nor a level ({', '.join(LEVELS)})."
    raise click.BadParameter(message, param_hint="--bots")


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
        _save(record, out / f"{_file_name(plan, number)}.json")
    return outcome


def _report(broken: BrokenGame, plan: Plan, number: int, out: Path | None) -> str:
    """Saves the record so far, and says what went wrong where."""
    where = f"seed {plan.seed}, game {number + 1}, seq {len(broken.record.entries)}"
    path = (out or Path()) / f"{_file_name(plan, number)}-unfinished.json"
    try:
        _save(broken.record, path)
        saved = f"The record so far is in {path}"
    except click.ClickException as error:
        saved = error.message
    return f"Seat {broken.seat} at {where}: {str(broken.cause).removesuffix('.')}. {saved}"


def _file_name(plan: Plan, number: int) -> str:
    bots = (re.sub(r"\W+", "_", seat_name(bot))[:12] for bot in plan.bots)
    return "-".join([plan.game, *bots, str(plan.seed), f"{number + 1:04}"])


def _save(record: Record, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(msgspec.json.encode(record) + b"\n")
    except OSError as error:
        message = f"Cannot save records in {path.parent}: {error.strerror}."
        raise click.ClickException(message) from None


def _print_table(figures: Standings) -> None:
    numbers = (Column(name, justify="right", no_wrap=True) for name in _NUMBERS)
    bots = Column("bot", overflow="fold")
    table = Table("seat", bots, *numbers, box=box.SIMPLE_HEAD, pad_edge=False)
    rows = zip(figures.bots, figures.wins, figures.win_rates, figures.scores, strict=True)
    for seat, (bot, wins, rate, score) in enumerate(rows):
        table.add_row(
            str(seat), Text(plain(bot)), f"{round(wins, 1):.7g}", _rate(rate), _spread(score)
        )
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
