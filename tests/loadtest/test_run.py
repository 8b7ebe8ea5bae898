"""The load test as its user runs it. Nothing here depends on how fast the machine is."""

import json
import socket
from contextlib import closing

import pytest
from click.testing import CliRunner

from loadtest.cli import main
from loadtest.comparison import detours
from loadtest.comparison.growth import PaddedTable
from loadtest.contenders.floor import ASGI_FLOOR, FLOOR
from loadtest.contenders.ours import ZootableViewer, zootable
from loadtest.faults.crowd import move_behind_crowd
from loadtest.generator import Generator
from loadtest.wire.address import Address
from zootable.bundles.registry import GAMES


def run(*arguments):
    return CliRunner().invoke(main, ["run", *map(str, arguments)])


def test_a_run_on_its_own_server_reports_every_figure(tmp_path):
    bounds = ["--moves", 1500, "--seconds", 200, "--warm-up", 0]
    result = run("--mode", "saturate", "--tables", 3, *bounds, "--out", tmp_path)

    assert result.exit_code == 0, result.output
    outcome = json.loads((tmp_path / "run.json").read_text())
    [window] = outcome["windows"]
    assert outcome["games"] == list(GAMES)
    assert window["moves"] == 1500
    assert window["server_cpu_ms_a_move"] > 0
    assert window["store_cpu_ms_a_move"] > 0
    assert window["bytes_a_move"] > 200
    assert 0 < window["to_last_viewer"]["p50"] <= window["to_last_viewer"]["p99"]
    assert outcome["store_bytes_a_match"] > 1000
    assert outcome["matches_finished"] > 0
    # Each finished table was replaced, and the replacement's five viewers were checked too.
    assert outcome["mirrors_checked"] == 5 * (3 + outcome["matches_finished"])
    assert (tmp_path / "run.png").read_bytes().startswith(b"\x89PNG")


async def test_every_game_is_played_to_its_end(server):
    contender = zootable(list(GAMES))
    with closing(Generator(Address.parse(server.url), contender.new_table)) as generator:
        await generator.seat(len(GAMES), players=3, spectators=2)
        await generator.play_each(lambda _: 9000)
        await generator.check()
        views = [(await table.fetch_view(None, None)).public for table in generator.tables]

    assert {view["game_id"]: view["status"] for view in views} == dict.fromkeys(GAMES, "finished")


@pytest.mark.parametrize("advice", [False, True])
async def test_advice_comes_only_when_asked_for(server, monkeypatch, advice):
    kinds, heard = set(), ZootableViewer.on_message

    def overhear(viewer, message):
        kinds.add(json.loads(message)["type"])
        heard(viewer, message)

    monkeypatch.setattr(ZootableViewer, "on_message", overhear)
    new_table = zootable(advice=advice).new_table
    with closing(Generator(Address.parse(server.url), new_table)) as generator:
        await generator.seat(1, players=4, spectators=1)
        await generator.play_each(lambda _: 10)
        await generator.check()

    assert kinds & {"advice", "advice_patch"} == ({"advice", "advice_patch"} if advice else set())


async def test_padding_lengthens_a_log_but_not_its_game(server):
    with closing(Generator(Address.parse(server.url), PaddedTable)) as generator:
        await generator.seat(1, players=2, spectators=0)
        await generator.play_each(lambda _: 200)
        view = await generator.tables[0].fetch_view(None, None)

    assert view.seq > 200
    assert view.public["game"]["round"] <= 5


async def test_the_floor_reaches_every_socket():
    async with FLOOR.started() as generator:
        await generator.seat(2, players=4, spectators=1)
        window = await generator.play_each(lambda _: 10)
        await generator.check()

    assert window.moves == 20


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--url", "localhost"], "is not a URL"),
        (["--url", ""], "is not a URL"),
        (["--pid", "1"], "--pid goes with --url"),
        (["--peer", "floor", "--no-advice"], "stand-in"),
        (["--seconds", "nan"], "--seconds"),
        (["--prefix", "no-such-profiler"], "cannot run no-such-profiler"),
    ],
)
def test_a_mistake_is_named(arguments, complaint, tmp_path):
    result = run(*arguments, "--out", tmp_path)

    assert result.exit_code != 0
    assert complaint in result.output


def test_a_server_that_is_not_there_is_named(tmp_path):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        result = run("--url", f"http://127.0.0.1:{silent.getsockname()[1]}", "--out", tmp_path)

    assert result.exit_code == 1
    assert "cannot connect to 127.0.0.1" in result.output


async def test_a_move_is_timed_behind_a_crowd(client):
    timing = await move_behind_crowd(client, 20)
    assert min(timing) > 0


async def test_both_ways_of_each_detour_do_the_work(tmp_path, monkeypatch):
    monkeypatch.setattr(detours, "APPENDS", 20)
    assert await detours.broadcast_cpu(ASGI_FLOOR, tables=2, spectators=1, moves=20) > 0
    for plain in (False, True):
        assert await detours.append_cpu(tmp_path, 2, plain) > 0
