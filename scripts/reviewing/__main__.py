"""`scripts/measure-review`: the figures of docs/review.md."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from math import fsum, sqrt
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any, TypeVar

import click
from msgspec.json import encode

from scripts.fitting.text import weights_text
from scripts.reviewing import blunders, delay, honesty, touch_fit
from zootable.bundles.registry import GAMES
from zootable.cli.cores import available_cores, results
from zootable.cli.progress import progress_bar
from zootable.review import jobs as review_jobs
from zootable.simulation.playing import Plan, play
from zootable_protocol.terms import LEVELS

T = TypeVar("T")

TUNING_SEED, MEASURING_SEED = 1, 2026
Z_95 = 1.96

jobs_option = click.option("--jobs", type=click.IntRange(1), default=available_cores)


def on_bot_games(games: int) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The options that every measure has."""
    options = [
        click.argument("game", type=click.Choice(list(GAMES))),
        click.option("--games", type=click.IntRange(2), default=games, show_default=True),
        click.option("--seats", type=int, help="The fewest that the game takes, if not given."),
        click.option("--level", type=click.Choice(LEVELS), default="normal", show_default=True),
        click.option("--seed", default=MEASURING_SEED, show_default=True),
    ]

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def plan_for(game: str, seats: int | None, level: str, seed: int) -> Plan:
    rules = GAMES[game]
    if seats is not None and not rules.min_players <= seats <= rules.max_players:
        raise click.BadParameter(f"{game} takes {rules.min_players} to {rules.max_players} seats.")
    return Plan(game, (level,) * (seats or rules.min_players), {}, seed)


def collect(work: Callable[[int], T], games: int, jobs: int) -> list[T]:
    found = []
    with results(work, games, jobs) as each, progress_bar("Games", games) as advance:
        for one in each:
            found.append(one)
            advance()
    return found


@click.group(help=__doc__)
def measure() -> None:
    pass


@measure.command("blunders")
@on_bot_games(games=60)
@click.option("--deals", type=click.IntRange(0), default=4, show_default=True)
@jobs_option
def find_blunders(games: int, deals: int, jobs: int, **table: Any) -> None:
    """Are the turns named those played at random, and does the better turn win more?"""
    by_game = collect(partial(blunders.named_turns, plan_for(**table), deals), games, jobs)
    named = [turn for turns in by_game for turn in turns]
    if not named:
        raise click.ClickException("No turn was named.")
    found = sum(turn.was_random for turn in named)
    click.echo(f"Random among the turns named: {found} of {len(named)}, {found / len(named):.1%}")
    click.echo(f"Their mean loss, by the review: {fmean(turn.loss for turn in named):.1%}")
    if deals:
        played = fmean(turn.played_wins for turn in named)
        gain = fmean(turn.better_wins for turn in named) - played
        # The turns of one game are not independent, so the interval is over games.
        errors = [fsum(t.better_wins - t.played_wins - gain for t in turns) for turns in by_game]
        margin = Z_95 * sqrt(fsum(e * e for e in errors) * games / (games - 1)) / len(named)
        click.echo(
            f"On {deals} fresh deals each: played wins {played:.1%}, better {played + gain:.1%}: "
            f"{gain:+.1%} (95%: {gain - margin:+.1%} to {gain + margin:+.1%})"
        )


@measure.command()
@on_bot_games(games=1000)
@jobs_option
def chances(games: int, jobs: int, **table: Any) -> None:
    """Do the chances come true, and beat the best guess from the scores?"""
    found = honesty.joined(collect(partial(honesty.forecasts, plan_for(**table)), games, jobs))
    tenths = honesty.tenths(found)
    for tenth in tenths:
        click.echo(f"said {tenth.said:6.1%}, won {tenth.came_true:6.1%}, of {tenth.forecasts}")
    click.echo(f"Widest gap: {max(abs(tenth.said - tenth.came_true) for tenth in tenths):.1%}")
    click.echo(f"Best power of the chances: {honesty.best_power(found):.2f}")
    ours = honesty.brier(found.chances, found.won)
    guess = honesty.brier(honesty.guess_from_scores(found), found.won)
    click.echo(f"Brier score {ours:.4f}, from scores {guess:.4f}: {1 - ours / guess:.1%} lower")


@measure.command()
@on_bot_games(games=6)
def cost(games: int, **table: Any) -> None:
    """How much CPU does a review take, made in parts as a server makes it, in games of `hard`?"""
    plan, playing, reviewing = plan_for(**table), 0.0, 0.0
    for number in range(games):
        entries = list(map(encode, play(plan, number)[1].entries))
        began = time.process_time()
        # Other deals, so that neither side finds the other's answers in a cache.
        play(plan._replace(bots=("hard",) * len(plan.bots)), games + number)
        between, parts = time.process_time(), review_jobs.count_parts(len(entries))
        judged = [review_jobs.judge_part(entries, part, parts) for part in range(parts)]
        review_jobs.assemble(entries, judged)
        playing += between - began
        reviewing += time.process_time() - between
    click.echo(
        f"A review takes {reviewing / games:.2f} s, a game of hard bots {playing / games:.2f} s:"
        f" {reviewing / playing:.2f} games"
    )


@measure.command("delay")
@click.option("--rounds", type=click.IntRange(1, 50), default=5, show_default=True)
def time_delay(rounds: int) -> None:
    """Do reviews hold up the moves at a live table? It starts a server of its own."""
    record = encode(play(plan_for("takenoko", 2, "normal", MEASURING_SEED), 0)[1])
    timings = asyncio.run(delay.time_moves(record, rounds))
    for label, seconds in zip(("Quiet", "Reviewing"), timings, strict=True):
        cuts = quantiles(seconds, n=100)
        click.echo(
            f"{label}: of {len(seconds)} moves, half were acknowledged in {cuts[49] * 1000:.1f} ms,"
            f" and 95% in {cuts[94] * 1000:.1f} ms"
        )


@measure.command()
@click.option("--games", type=click.IntRange(1), default=2500, show_default=True)
@jobs_option
def fit_touch(games: int, jobs: int) -> None:
    """Fit the model of Touch's chances, and write it where the reviewer reads it."""
    weights = touch_fit.fit(collect(partial(touch_fit.sample_game, TUNING_SEED), games, jobs))
    Path(str(files("zootable.reviewers.touch")), "weights.json").write_text(weights_text(weights))


if __name__ == "__main__":
    measure(prog_name="scripts/measure-review")
