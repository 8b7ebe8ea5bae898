"""`scripts/challenge`: today's bot against the bots of an earlier commit, in results and time."""

import io
import re
import subprocess
import sys
import tarfile
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, NamedTuple

import click
import msgspec

from zootable.bundles.registry import GAMES, find_bundle
from zootable.cli.cores import available_cores, results
from zootable.match.state import Match
from zootable.match.views import SightBuilder
from zootable.simulation.playing import Outcome, Plan, play
from zootable.simulation.standings import standings
from zootable_protocol.terms import LEVELS, Action, Level

ROOT = Path(__file__).parents[1]
EARLIER = "earlier_zootable"
"""The name under which the earlier package is imported, beside today's."""
REPORT_EVERY = 50


class Timed(NamedTuple):
    outcome: Outcome
    seconds: list[list[float]]
    """Of CPU, by seat, for each move where there was a choice."""


def check_out(commit: str, folder: Path) -> None:
    """The commit's rules and bots, renamed."""
    paths = [f"server/zootable/{part}" for part in ("bots", "games")]
    done = subprocess.run(["git", "-C", ROOT, "archive", commit, "--", *paths], capture_output=True)
    if done.returncode:
        raise click.ClickException(f"Cannot read {commit}: {done.stderr.decode().strip()}")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                path = folder / EARLIER / Path(member.name).relative_to("server/zootable")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(re.sub(rb"\bzootable\.", f"{EARLIER}.".encode(), content.read()))


class EarlierGame:
    """An earlier commit's policy, and today's sights in the types that it reads."""

    def __init__(self, folder: Path, game: str) -> None:
        sys.path.append(str(folder))
        self.policy = import_module(f"{EARLIER}.bots.{game}.policy").POLICY

    def translate(self, sight: Any, events: list[Any]) -> Any:
        """`events` are those already translated for this seat, and the new ones are added."""
        events += map(_earlier, sight.events[len(events) :])
        interface = import_module(f"{EARLIER}.games.interface")
        views = _earlier(sight.public), _earlier(sight.private)
        return interface.Sight(sight.setup, sight.seat, *views, sight.legal, tuple(events))


def _earlier(value: Any) -> Any:
    module = type(value).__module__
    if not module.startswith("zootable."):
        return value
    kind = getattr(import_module(module.replace("zootable", EARLIER, 1)), type(value).__name__)
    return msgspec.convert(msgspec.to_builtins(value), kind)


earlier_game = cache(EarlierGame)


def play_timed(plan: Plan, folder: Path, number: int) -> Timed:
    earlier = earlier_game(folder, plan.game)
    seconds: list[list[float]] = [[] for _ in plan.bots]
    events: list[list[Any]] = [[] for _ in plan.bots]

    def move(match: Match, builder: SightBuilder, seed: int) -> Action:
        seat, sight, policy = builder.seat, builder.sight(match), find_bundle(plan.game).policy
        if len(sight.legal) == 1:
            return sight.legal[0]
        if seat:
            sight, policy = earlier.translate(sight, events[seat]), earlier.policy
        start = process_time()
        action: Action = getattr(policy, plan.bots[seat])(sight, Random(seed)).action
        seconds[seat].append(process_time() - start)
        return action

    outcome, _ = play(plan, number, dict.fromkeys(range(len(plan.bots)), move))
    return Timed(outcome, seconds)


@click.command()
@click.argument("game", metavar="GAME", type=click.Choice(list(GAMES)))
@click.argument("commit")
@click.option("--level", type=click.Choice(LEVELS[1:]), default="hard", show_default=True)
@click.option("--games", type=click.IntRange(1), default=600, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--jobs", type=click.IntRange(1), default=available_cores, show_default="all cores")
def challenge(game: str, commit: str, level: Level, games: int, seed: int, jobs: int) -> None:
    """Play a level against the same level of COMMIT, at the smallest table of GAME."""
    plan = Plan(game, (level,) * GAMES[game].min_players, {}, seed)
    played = []
    with TemporaryDirectory() as folder:
        check_out(commit, Path(folder))
        with results(partial(play_timed, plan, Path(folder)), games, jobs) as each:
            for timed in each:
                played.append(timed)
                if len(played) % REPORT_EVERY == 0 or len(played) == games:
                    report(plan, commit, played)


def report(plan: Plan, commit: str, played: list[Timed]) -> None:
    figures = standings(plan, [timed.outcome for timed in played])
    click.echo(f"{plan.game}: {len(played)} games, seed {plan.seed}")
    for seat, rate in enumerate(figures.win_rates):
        times = [1000 * time for timed in played for time in timed.seconds[seat]]
        click.echo(
            f"  {plan.bots[seat]} of {commit if seat else 'today'}: "
            f"wins {rate.share:.1%} ({rate.low * 100:.1f} to {rate.high * 100:.1f}), "
            f"scores {figures.scores[seat].mean:.1f}, "
            f"{fmean(times):.1f} ms of CPU a move, at most {max(times):.0f}"
        )


if __name__ == "__main__":
    challenge(prog_name="scripts/challenge")
