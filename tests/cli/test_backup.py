"""`backup`, `restore` and `delete`, which are best tried on each other's work."""

import asyncio
import gzip
import io
import stat
import subprocess

import pytest
import redis

from loadtest.faults.stores import StoreCluster
from tests.cli.command import ZOOTABLE, mistake, output, run, shown_on_terminal
from tests.rig.server import Server
from tests.rig.tables import playing, refused, seat
from zootable.match.access import hash_token
from zootable.store import keys
from zootable.store.backup_file import BadBackup, read_backup
from zootable.store.connect import connect
from zootable.store.embedded import embedded_store, shared_store
from zootable.store.rows import Stored
from zootable_protocol.client import Client

CODES = [f"AAAAAA{number:02}" for number in range(40)]


def log_of(code, length=3):
    return [Stored(f"{code}{n}".encode(), "小美\n".encode(), b"\xff\0") for n in range(length)]


async def put(url, logs, seconds=0):
    async with connect(url) as store:
        for code, log in logs.items():
            assert await store.logs.put(code, log, seconds) in ("created", "extended")


async def contents(url):
    async with connect(url) as store:
        return {code: await store.logs.read(code) async for code in store.logs.codes()}


@pytest.fixture
def url(tmp_path):
    with embedded_store(tmp_path / "data") as running:
        yield running


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup of CODES, of which the first is due to expire."""
    folder = tmp_path_factory.mktemp("saved")
    with embedded_store(folder) as source:
        asyncio.run(put(source, {CODES[0]: log_of(CODES[0])}, seconds=5000))
        asyncio.run(put(source, {code: log_of(code) for code in CODES[1:]}))
    assert "40/40" in shown_on_terminal("backup", folder / "all", "--data", folder)
    return folder / "all"


async def test_players_go_on_in_a_restored_store_with_their_tokens(tmp_path):
    with Server(data=tmp_path / "old") as old:
        async with Client(old.url) as client, playing(client) as table:
            await table.play(moves=5)
            waiting = await seat(client)
            mover, seen = table.seats[table.on_turn.seat], table.on_turn
            output("backup", tmp_path / "file", env={"ZOOTABLE_DATA": str(tmp_path / "old")})
    assert mover.token.encode() not in gzip.decompress((tmp_path / "file").read_bytes())
    assert "2 restored" in output("restore", tmp_path / "file", "--data", tmp_path / "new")
    with embedded_store(tmp_path / "new") as url, redis.from_url(url) as store:
        assert store.zcard(keys.matches_key(hash_token(mover.token))) == 1
    with Server(data=tmp_path / "new") as new:
        async with Client(new.url) as client, client.connect(mover.match, mover.token) as back:
            assert (back.public, back.private) == (seen.public, seen.private)
            assert await back.act(back.legal[0]) == seen.seq + 1
            await client.start(waiting[0])

            typed = f"{mover.match[:4]}-{mover.match[4:]}".lower()
            assert mover.match in output("delete", typed, "--data", tmp_path / "new")
            with shared_store(tmp_path / "new") as url, redis.from_url(url) as store:
                assert not store.exists(keys.summary_key(mover.match))
            await refused("no_such_match", back.until(lambda: False))
            assert (await client.summary(waiting[0].match)).status == "playing"


async def test_every_byte_and_expiry_is_restored_and_again_is_harmless(saved, url):
    assert "40/40" in shown_on_terminal("restore", saved, "--redis", url)
    assert "40 already there" in output("restore", saved, "--redis", url)
    assert await contents(url) == {code: log_of(code) for code in CODES}
    with redis.from_url(url) as store:
        assert 4000 < store.ttl(keys.log_key(CODES[0])) <= 5000
        assert store.ttl(keys.log_key(CODES[1])) == -1


async def test_matches_move_into_a_cluster_and_out_again(saved, url, tmp_path):
    with StoreCluster(tmp_path / "cluster") as cluster:
        output("restore", saved, "--redis", cluster.url)
        assert all(primary.ask("DBSIZE") for primary in cluster.primaries)
        output("backup", tmp_path / "file", "--redis", cluster.url)
    output("restore", tmp_path / "file", "--redis", url)
    assert await contents(url) == {code: log_of(code) for code in CODES}


async def test_a_restore_takes_no_move_away(saved, url):
    behind, ahead, other = CODES[1:4]
    kept = {ahead: log_of(ahead, 5), other: log_of("another history", 2)}
    await put(url, kept | {behind: log_of(behind, 1)})
    assert f"different log for {other}," in mistake("restore", saved, "--redis", url)
    assert await contents(url) == {code: log_of(code) for code in CODES} | kept


def test_the_push_key_and_alerts_are_restored_and_nothing_is_overwritten(url, tmp_path):
    key, alerts, file = "zootable:push:key", "zootable:{hash}:alerts", tmp_path / "file"
    with redis.from_url(url) as store:
        store.set(key, b"\xff\0secret")
        store.hset(alerts, mapping={"phone": "1", "tablet": "2"})
        output("backup", file, "--redis", url)
        store.flushall()
        assert run("restore", file, "--redis", url).stderr == ""
        assert store.get(key) == b"\xff\0secret"
        assert store.hgetall(alerts) == {b"phone": b"1", b"tablet": b"2"}

        store.set(key, "another")
        store.hset(alerts, "phone", "newer")
        done = run("restore", file, "--redis", url)
        assert (done.returncode, "another push key" in done.stderr) == (0, True)
        assert (store.get(key), store.hget(alerts, "phone")) == (b"another", b"newer")


async def test_a_damaged_log_is_named_by_a_backup_and_is_not_taken_for_restored(saved, url):
    await put(url, {CODES[1]: log_of(CODES[1])})
    with redis.from_url(url) as store:
        store.xdel(keys.log_key(CODES[1]), "2-0")
    assert "entry 2 is missing" in run("backup", "/dev/null", "--redis", url).stderr
    assert f"different log for {CODES[1]}," in mistake("restore", saved, "--redis", url)


async def test_a_backup_restores_unpacked_saved_again_and_piped(saved, url):
    text = "\ufeff" + gzip.decompress(saved.read_bytes()).decode().replace("\n", "\r\n")
    assert "40 restored" in output("restore", "-", "--redis", url, input=text)
    piped = subprocess.check_output([*ZOOTABLE, "backup", "-", "--redis", url])
    assert len(gzip.decompress(piped).splitlines()) == len(text.splitlines())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda packed, _: packed[:-4], "cut off"),
        (lambda packed, _: packed[:-8] + bytes(8), "damaged"),
        (lambda _, text: text[:-500], "cut off"),
        (lambda _, text: text[: text.rindex(b"{")], "cut off"),
        (lambda _, text: text.replace(b"AAAAAA39", b"AAAAAA99"), "altered"),
        (lambda _, text: text.replace(b'"AAAAAA30"', b"30"), "line 32"),
        (lambda _, text: text.replace(b":1}", b":3}", 1), "newer Zootable"),
        (lambda *_: b'{"format":1,"entries":[]}', "record"),
        (lambda *_: b"\x89PNG\r\n", "not a Zootable backup"),
        (lambda *_: b"", "empty"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, spoil, cause):
    packed = saved.read_bytes()
    with pytest.raises(BadBackup, match=cause):
        list(read_backup(io.BytesIO(spoil(packed, gzip.decompress(packed)))))


def test_a_fault_at_the_very_end_is_found_before_any_store_is_opened(saved, tmp_path):
    (tmp_path / "bad").write_bytes(saved.read_bytes()[:-1])
    assert "cut off" in mistake("restore", "bad", "--data", "data", cwd=tmp_path)
    assert not (tmp_path / "data").exists()


def test_a_backup_is_private(saved):
    assert stat.S_IMODE(saved.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("store", "cause"),
    [
        (["--data", "mistyped"], "no store in mistyped"),
        (["--redis", "unix://{folder}/nothing"], "Cannot use the store"),
        (["--redis", "http://:hunter2@localhost"], "must look like"),
    ],
)
def test_a_failed_backup_leaves_the_last_one_alone(tmp_path, store, cause):
    (tmp_path / "file").write_text("yesterday's")
    line = mistake("backup", "file", store[0], store[1].format(folder=tmp_path), cwd=tmp_path)
    assert cause in line
    assert "hunter2" not in line
    assert [path.read_text() for path in tmp_path.iterdir()] == ["yesterday's"]


def test_deleting_what_is_not_there_is_a_mistake(url):
    assert "no match AAAAAA00" in mistake("delete", "aaaaaaoo", "--redis", url)
    assert "not a match's code" in mistake("delete", "*", "--redis", url)
