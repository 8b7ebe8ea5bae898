import json
import uuid
from contextlib import contextmanager
from pathlib import Path

import redis

from tests.cli.command import output
from tests.rig.server import Server
from tests.rig.sockets import bare
from tests.rig.tables import call, eventually, my_games, playing
from zootable.store import keys
from zootable.store.backup_file import read_backup
from zootable.store.embedded import embedded_store, shared_store
from zootable_protocol.client import Client

RELEASE = Path(__file__).parents[1] / "fixtures/release-1"


@contextmanager
def store_of(data):
    with shared_store(data) as url, redis.from_url(url) as opened:
        yield opened


async def until_sealed(raw, code):
    async def is_sealed():
        return raw.xlen(keys.log_key(code)) == 1

    await eventually(is_sealed)


def bytes_of(raw, code):
    return sum(raw.memory_usage(key, samples=0) for key in raw.scan_iter(f"*{code}*"))


def answers_of(server, code):
    paths = ["record", "history?seat=all", "view?at=40&seat=2", "events", "view"]
    with server.http() as http:
        return [http.get(f"/api/matches/{code}/{path}").raise_for_status().json() for path in paths]


async def test_a_played_match_is_sealed_and_behaves_as_before(tmp_path):
    data, copy = tmp_path / "data", tmp_path / "copy"
    with Server(data=data) as server, store_of(data) as raw:
        async with Client(server.url) as client, playing(client, players=4) as table:
            host, code = table.seats[0], table.code
            async with bare(server, code, host.token) as socket:
                move = {"type": "act", "id": str(uuid.uuid4()), "seq": socket.first["seq"]}
                move["action"] = socket.first["legal"][0]
                ack = await socket.ask(move)
            await table.settle(ack["seq"])
            await table.play()
            before = answers_of(server, code)
            await until_sealed(raw, code)
            assert answers_of(server, code) == before
        assert bytes_of(raw, code) <= 8000
        output("backup", tmp_path / "backup", "--data", data)
        assert "1 already there" in output("restore", tmp_path / "backup", "--data", data)

    output("restore", tmp_path / "backup", "--data", copy)
    with Server(data=copy) as server, store_of(copy) as raw:
        assert bytes_of(raw, code) <= 8000
        async with Client(server.url) as client:
            assert [each.match for each in await my_games(client, host.token)] == [code]
            assert not raw.pubsub_shardchannels(), "listing it loaded it"
            assert answers_of(server, code) == before
            async with bare(server, code, host.token) as socket:
                assert await socket.ask(move) == ack
                assert (await socket.ask(move | {"seq": 9}))["code"] == "id_reused"
                assert (await socket.ask(move | {"id": "new"}))["type"] == "refused"
            rematch = await call(client, host, "POST", "/rematch", {})
            second = await call(client, table.seats[1], "POST", "/rematch", {})
            assert second["match"] == rematch["match"]
            await call(client, host, "PUT", "/put-away", {"put_away": True})
            await until_sealed(raw, code)
            assert code not in [each.match for each in await my_games(client, host.token)]
            fork = await call(client, host, "POST", "/forks", {"at": 40, "seat": 0, "name": "A"})
            assert (await client.view(fork["match"], fork["token"])).seq == 41


async def test_an_imported_match_is_sealed_at_once(server, http, client):
    record = (RELEASE / "records/takenoko-4.json").read_bytes()
    with store_of(server.data) as raw:
        code = http.post("/api/records", content=record).json()["match"]
        assert raw.xlen(keys.log_key(code)) == 1
    assert json.loads(await client.record(code)) == json.loads(record)


async def test_a_store_of_the_first_release_is_sealed_with_every_record_unchanged(tmp_path):
    with (RELEASE / "backup").open("rb") as file:
        logs = {saved.name: saved.log for saved in read_backup(file)}
    with embedded_store(tmp_path) as url, redis.from_url(url) as raw:
        for code, log in logs.items():
            for seq, stored in enumerate(log, 1):
                raw.xadd(keys.log_key(code), stored._asdict(), f"{seq}-0")
    saved = json.loads((RELEASE / "matches.json").read_bytes()).values()
    finished = {each["match"] for each in saved if each["views"][0]["public"].get("result")}
    assert set() < finished < logs.keys()
    with Server(data=tmp_path) as server, store_of(tmp_path) as raw:
        for code in finished:
            await until_sealed(raw, code)
            entries = server.get(f"/api/matches/{code}/record").json()["entries"]
            assert entries == [json.loads(stored.entry) for stored in logs[code]]
        for code in logs.keys() - finished:
            assert raw.xlen(keys.log_key(code)) >= len(logs[code])
