import json
import os
import signal
import subprocess
import time

import psutil
import pytest

from tests.cli.command import ZOOTABLE, mistake, output, shown_on_terminal
from zootable.bundles.registry import GAMES
from zootable.match.parsing import read_record
from zootable.match.verify import verify
from zootable.simulation.standings import rate

TOUCH = ["simulate", "touch", "--bots", "random,random,random"]


def saved(folder):
    return [path.read_bytes() for path in sorted(folder.iterdir())]


def test_the_seed_alone_decides_the_games(tmp_path):
    def series(seed, jobs):
        out = tmp_path / f"{seed}-{jobs}"
        flags = ["--games", 4, "--seed", seed, "--jobs", jobs, "--out", out]
        printed = output("simulate", "touch", "--bots", "normal,easy,random", *flags)
        return printed, saved(out)

    alone = series(seed=7, jobs=1)
    assert series(seed=7, jobs=2) == alone
    assert not set(series(seed=8, jobs=1)[1]) & set(alone[1])
    assert "The first player wins" in alone[0]


@pytest.mark.parametrize("game", GAMES)
def test_the_figures_are_those_of_the_records(tmp_path, game):
    seats = GAMES[game].min_players
    bots = ",".join(["random"] * seats)
    flags = ["--games", seats, "--jobs", 1, "--out", tmp_path, "--json"]
    figures = json.loads(output("simulate", game, "--bots", bots, *flags))
    tables = [verify(read_record(data)).table for data in saved(tmp_path)]
    assert [table.first for table in tables] == list(range(seats))
    assert figures["games"] == seats
    for seat in range(seats):
        results = [table.result for table in tables]
        won = sum(result.winners.count(seat) / len(result.winners) for result in results)
        assert figures["wins"][seat] == pytest.approx(won)
        assert figures["scores"][seat]["most"] == max(result.scores[seat] for result in results)


def test_an_option_reaches_the_record(tmp_path):
    flags = ["--games", 1, "--option", "swap=true", "--out", tmp_path]
    output("simulate", "Safari", "--bots", "Random, random", *flags)
    assert read_record(saved(tmp_path)[0]).entries[0].options["swap"] is True


def test_a_file_plays_from_any_path_and_the_same_on_any_number_of_cores(tmp_path):
    file = tmp_path / "My bots, [old]" / "Lucky one.py"
    file.parent.mkdir()
    file.write_text(
        "def choose(sight, luck):\n    print('hm')\n    return luck.choice(sight.legal)"
    )

    def series(jobs):
        flags = ["--games", 2, "--jobs", jobs, "--out", tmp_path / str(jobs), "--json"]
        printed = output("simulate", "touch", "--bots", f"{file}，Random random", *flags)
        return json.loads(printed), saved(tmp_path / str(jobs))

    figures, records = series(jobs=1)
    assert series(jobs=2) == (figures, records)
    assert figures["bots"] == [str(file), "random", "random"]
    assert verify(read_record(records[0])).table.seats[0].name == "Lucky one 0"


@pytest.mark.parametrize(
    ("source", "jobs", "told", "seq"),
    [
        ("def choose(sight, luck): return ['fly']", 2, "chose ['fly']", 3),
        (
            "def choose(sight, luck): raise OSError('two\\nlines')",
            1,
            "raised OSError: two lines",
            3,
        ),
        ("def chose(sight, luck): pass", 1, "has no function choose", 2),
    ],
)
def test_a_broken_file_gets_one_line_and_the_record_so_far(tmp_path, source, jobs, told, seq):
    (tmp_path / "bad.py").write_text(source)
    flags = ["--bots", "random,bad.py", "--seed", 41, "--jobs", jobs]
    line = mistake("simulate", "safari", *flags, cwd=tmp_path)
    assert f"Seat 1 at seed 41, game 1, seq {seq}: bad.py {told}" in line
    (record,) = tmp_path.glob("*.json")
    assert record.name in line
    assert verify(read_record(record.read_bytes())).seq == seq


def test_the_interval_is_wilsons():
    interval = rate(81, 263)
    assert (interval.low, interval.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_terminal_sees_progress():
    assert "2/2" in shown_on_terminal(*TOUCH, "--games", 2, "--jobs", 1)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--bots", "easy,clever"], "clever"),
        (["--bots", "easy,no such.py"], "no such.py"),
        (["--bots", "easy"], "not 1"),
        (["--bots", "easy,easy", "--games", 0], "--games"),
        (["--bots", "easy,easy", "--option", "swap=maybe"], "maybe"),
        (["--bots", "random,random", "--jobs", 2, "--out", "/dev/null/x"], "Cannot save"),
    ],
)
def test_a_mistake_is_named(arguments, named):
    assert named in mistake("simulate", "safari", *arguments)


def test_ctrl_c_ends_every_worker_quietly(tmp_path):
    with subprocess.Popen(
        [*ZOOTABLE, *TOUCH, "--games", "5000", "--jobs", "2", "--out", tmp_path],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        while command.poll() is None and not any(tmp_path.iterdir()):
            time.sleep(0.01)
        assert psutil.Process(command.pid).children()
        os.killpg(command.pid, signal.SIGINT)
        # The pipe closes only once every worker, which shares it, has gone.
        assert command.stderr.read().strip() == b""
    assert command.returncode == 130
