import os
import shutil
import signal
import stat
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
import redis
from redis.connection import parse_url

from zootable.store.embedded import EmbeddedStoreError, embedded_store, shared_store
from zootable.store.process import ping, stores_on

SERVER = """
import sys, time, redis
from pathlib import Path
from zootable.cli.store_options import store_url

with store_url(Path(sys.argv[1]), None) as url, redis.from_url(url) as store:
    try:
        print(url, flush=True)
        time.sleep(60)
    except KeyboardInterrupt:
        store.set("last word", "stored")
"""


def ask(url, *command):
    with redis.from_url(url, decode_responses=True) as store:
        return store.execute_command(*command)


def socket_of(url):
    return Path(parse_url(url)["path"])


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def server_on(data):
    """Another process that runs a store, in a process group of its own as under a shell."""
    with subprocess.Popen(
        [sys.executable, "-c", SERVER, data],
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=as_in_a_terminal,
    ) as server:
        try:
            yield server, server.stdout.readline().strip()
        finally:
            server.kill()
            for store in stores_on(data / "store"):
                with suppress(psutil.NoSuchProcess):
                    store.kill()


def as_in_a_terminal():
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def journal_of(data):
    (journal,) = data.glob("store/appendonlydir/*.incr.aof")
    return journal


def test_the_store_is_durable_private_and_off_the_network(tmp_path):
    with embedded_store(tmp_path) as url, redis.from_url(url, decode_responses=True) as store:
        assert store.config_get("appendonly", "appendfsync", "maxmemory-policy") == {
            "appendonly": "yes",
            "appendfsync": "always",
            "maxmemory-policy": "noeviction",
        }
        (process,) = stores_on(tmp_path / "store")
        assert process.net_connections("inet") == []
        for private in (socket_of(url), tmp_path / "store", journal_of(tmp_path)):
            assert stat.S_IMODE(private.stat().st_mode) & 0o077 == 0
    assert not process.is_running()


@pytest.mark.parametrize("name", ["我的 遊戲 #1?%20'\"", "很長" * 40])
def test_any_folder_name_will_do(tmp_path, name):
    with embedded_store(tmp_path / name) as url:
        ask(url, "SET", "move", "1")
    assert not socket_of(url).exists()
    with embedded_store(tmp_path / name) as url:
        assert ask(url, "GET", "move") == "1"


def test_a_long_temporary_folder_will_do_too(tmp_path, monkeypatch):
    long = tmp_path / ("x" * 120)
    long.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(long))
    with embedded_store(long) as url:
        assert ask(url, "PING")


@pytest.mark.parametrize("mishap", ["killed", "socket removed"])
def test_the_store_comes_back_at_the_same_url(tmp_path, mishap):
    with embedded_store(tmp_path) as url:
        ask(url, "SET", "move", "1")
        (first,) = stores_on(tmp_path / "store")
        first.kill() if mishap == "killed" else socket_of(url).unlink()
        wait_until(lambda: not first.is_running() and ping(socket_of(url)) == "PONG")
        assert ask(url, "GET", "move") == "1"


def test_a_second_server_is_refused_and_the_first_goes_on(tmp_path):
    with server_on(tmp_path) as (_, url):
        with pytest.raises(EmbeddedStoreError, match="already using"), embedded_store(tmp_path):
            pass
        assert ask(url, "PING")


def test_a_store_left_by_a_killed_server_is_replaced(tmp_path):
    with server_on(tmp_path) as (server, url):
        ask(url, "SET", "move", "1")
        server.kill()
        server.wait()
        (orphan,) = stores_on(tmp_path / "store")
        with embedded_store(tmp_path) as url:
            assert ask(url, "GET", "move") == "1"
            assert orphan not in stores_on(tmp_path / "store")


def test_ctrl_c_leaves_the_store_to_the_server(tmp_path):
    with server_on(tmp_path) as (server, _):
        os.killpg(server.pid, signal.SIGINT)
        assert server.wait() == 0
        assert stores_on(tmp_path / "store") == []
    with embedded_store(tmp_path) as url:
        assert ask(url, "GET", "last word") == "stored"


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_the_store_stops_with_its_server(tmp_path, ending):
    with server_on(tmp_path) as (server, _):
        server.send_signal(ending)
        server.wait()
        assert stores_on(tmp_path / "store") == []


HALF_A_COMMAND = b"*3\r\n$3\r\nSET\r\n$4\r\nmo"
HALF_A_SCRIPT = b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$4\r\nmove\r\n$1\r\n9\r\n"


@pytest.mark.parametrize(
    "tail",
    [HALF_A_COMMAND, HALF_A_SCRIPT, bytes(5000), HALF_A_COMMAND + bytes(300)],
    ids=["half a command", "half a script", "zeros", "half a command and zeros"],
)
def test_a_torn_last_write_is_dropped(tmp_path, tail):
    with embedded_store(tmp_path) as url:
        ask(url, "SET", "move", "1")
    with journal_of(tmp_path).open("ab") as journal:
        journal.write(tail)
    for expected in (2, 3):
        with embedded_store(tmp_path) as url:
            assert ask(url, "INCR", "move") == expected


def test_damage_before_the_end_is_reported_and_nothing_is_cut(tmp_path):
    with embedded_store(tmp_path) as url:
        ask(url, "SET", "move", "1")
    damaged = b"damage\r\n" + journal_of(tmp_path).read_bytes()
    journal_of(tmp_path).write_bytes(damaged)
    with pytest.raises(EmbeddedStoreError, match="Bad file format"), embedded_store(tmp_path):
        pass
    assert journal_of(tmp_path).read_bytes() == damaged


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(EmbeddedStoreError, match="file/x"), embedded_store(tmp_path / "file/x"):
        pass


def test_a_running_servers_store_is_lent_and_left_running(tmp_path):
    with server_on(tmp_path) as (_, url):
        with shared_store(tmp_path) as lent:
            assert lent == url
        assert ask(url, "PING")


def test_a_copy_of_a_running_folder_gets_a_store_of_its_own(tmp_path):
    with embedded_store(tmp_path / "live") as live:
        ask(live, "SET", "move", "1")
        sockets = shutil.ignore_patterns("socket")
        shutil.copytree(tmp_path / "live", tmp_path / "copy", ignore=sockets)
        with shared_store(tmp_path / "copy") as copy:
            assert ask(copy, "INCR", "move") == 2
        assert ask(live, "GET", "move") == "1"
