"""A sick embedded store says so: at the start, and while it runs."""

import json
import shutil
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest
import redis
from structlog.testing import capture_logs

from tests.rig.nodes import health, move
from tests.rig.server import Server, wait_until
from tests.rig.sockets import bare
from tests.rig.tables import eventually, seat
from tests.store.folders import (
    CODES,
    GONE,
    LENGTH,
    LOGS,
    REFUSED,
    change,
    contents,
    incremental,
    manifest,
    on,
    opened,
    stored_bytes,
)
from zootable.store import keys
from zootable.store.connect import connect
from zootable.store.embedded import EmbeddedStoreError, embedded_store, shared_store
from zootable.store.pipeline import StoreUnavailable
from zootable.store.process import stores_on
from zootable.store.rows import Head, Stored
from zootable_protocol.client import Client


@pytest.mark.parametrize("damage", [*REFUSED, *GONE])
def test_files_that_would_lose_a_move_are_refused_and_left_as_they_are(data, damage):
    (REFUSED | GONE)[damage](data)
    before = stored_bytes(data)
    with pytest.raises(EmbeddedStoreError, match=r"are damaged: .*zootable repair") as caught:
        opened(data)
    assert "--fix" not in str(caught.value)
    assert stored_bytes(data) == before
    assert {file.name: file.read_bytes() for file in data.glob("store/damaged/*")} == before
    assert stores_on(data / "store") == []


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (change(b"\n33-0\r", b"\n93-0\r"), "entry 33 is missing, and the next has id 93-0"),
        (change(b'"n":17', b'"n":71'), "entry 17 does not match its checksum"),
    ],
)
def test_damage_within_one_match_marks_that_match_alone(data, damage, cause):
    damage(data)
    logs = opened(data)
    assert any(cause.encode() in stored.entry for stored in logs.pop(CODES[0]))
    assert logs == {code: LOGS[code] for code in CODES[1:]}


def test_a_deleted_or_expired_match_is_off_the_disk_after_the_next_start(data):
    with embedded_store(data) as url, redis.from_url(url) as store:
        on(url, lambda store: store.notes.put(keys.notes_key(CODES[0]), "request", b"Mei", 900))
        assert on(url, lambda store: store.logs.delete(CODES[0]))
        store.pexpire(keys.log_key(CODES[1]), 1)
    with embedded_store(data) as url:
        on_disk = b"".join(stored_bytes(data).values())
        assert [code.encode() in on_disk for code in CODES] == [False, False, True]
    assert opened(data) == {CODES[2]: LOGS[CODES[2]]}


def replace_file(data):
    shutil.copy(incremental(data), data / "copy")
    (data / "copy").replace(incremental(data))


WHILE_RUNNING = GONE | {
    "no manifest": lambda data: manifest(data).unlink(),
    "a file replaced by its copy": replace_file,
    "no data folder": lambda data: shutil.rmtree(data, ignore_errors=True),
}


@pytest.mark.parametrize("mishap", WHILE_RUNNING)
def test_files_lost_while_it_runs_are_written_anew(data, mishap):
    code, extra = CODES[0], Stored(b"extra", b"{}", b"{}")

    def is_stored():
        with suppress(StoreUnavailable):
            on(url, lambda store: store.logs.append(code, Head(LENGTH, LOGS[code][-1].tag), extra))
            return on(url, contents)[code][-1] == extra

    with capture_logs() as events, embedded_store(data) as url:
        WHILE_RUNNING[mishap](data)
        wait_until(lambda: any(event["event"] == "store_files_rewritten" for event in events), 30)
        wait_until(is_stored)
        with pytest.raises(EmbeddedStoreError, match="already using"), embedded_store(data):
            pass
    assert opened(data) == LOGS | {code: [*LOGS[code], extra]}


def test_files_lost_just_before_a_stop_are_written_anew(data):
    with embedded_store(data):
        shutil.rmtree(manifest(data).parent)
    assert opened(data) == LOGS


def test_no_write_is_taken_while_lost_files_cannot_be_written_anew(data):
    with capture_logs() as events, embedded_store(data) as url:
        blocker = data / "blocker"
        blocker.symlink_to("nowhere")
        manifest(data).parent.rename(data / "moved")
        blocker.replace(manifest(data).parent)
        wait_until(lambda: any(event["event"] == "store_not_saved" for event in events), 30)
        with pytest.raises(StoreUnavailable):
            on(url, lambda store: store.ping())
        manifest(data).parent.unlink()
        wait_until(lambda: any(event["event"] == "store_files_rewritten" for event in events))
        on(url, lambda store: store.ping())
    assert opened(data) == LOGS


@contextmanager
def no_room(server):
    """No file may grow past the incremental file's size, which takes no root, unlike a mount."""

    def limit(size):
        for process in [psutil.Process(server.process.pid), *stores_on(server.data / "store")]:
            process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    limit(incremental(server.data).stat().st_size + 20)
    try:
        yield
    finally:
        limit(psutil.RLIM_INFINITY)


@pytest.mark.skipif(sys.platform != "linux", reason="It sets another process's limits.")
async def test_a_full_disk_is_a_steady_refusal_that_ends_when_there_is_room(data):
    with Server(data=data) as server, shared_store(data) as url:
        with redis.from_url(url) as store:
            store.set("padding", bytes(200_000))  # So that the server's own log has room.
        async with Client(server.url) as client:
            host, _ = await seat(client)
            await client.start(host)

        def events():
            lines = [line for line in server.output.splitlines() if line.startswith("{")]
            return [json.loads(line)["event"] for line in lines]

        async def cause():
            try:
                async with connect(url) as store:
                    await store.ping()
            except StoreUnavailable as error:
                return error.public

        async with bare(server, host.match, host.token) as mover:
            with no_room(server):
                assert (await mover.ask(move(mover.first)))["code"] == "unavailable"
                assert "the disk is full" in await eventually(cause)
                # Just after the store's exit, the node may repeat that it did not answer.
                wait_until(lambda: "the disk is full" in server.get("/healthz").text)
                for _ in range(10):
                    refusal = await mover.ask(move(mover.first))
                    assert refusal["code"] == "unavailable"
                    assert "the disk is full" in refusal["message"]
                    assert health(server) == 503
                assert "the disk is full" in server.output
                assert events().count("store_stopped") == 1
            wait_until(lambda: health(server) == 200)
            assert (await mover.ask(move(mover.first)))["seq"] == mover.first["seq"] + 1
        with redis.from_url(url) as store:
            assert store.config_get("appendfsync") == {"appendfsync": "always"}
