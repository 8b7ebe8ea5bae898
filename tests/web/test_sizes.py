"""Storage and memory are bounded by size, not only by the number of matches."""

from msgspec.json import encode

from loadtest.long_match import long_record
from tests.rig.server import Server
from tests.rig.tables import end_now, playing
from zootable.match.parsing import read_record
from zootable.node import limits
from zootable.node.node import Node
from zootable.service.rooms import Rooms
from zootable.store.connect import connect
from zootable.store.embedded import embedded_store
from zootable.store.rows import Stored, new_tag
from zootable_protocol.client import Client

ENTRIES = limits.LONG_MATCH_ENTRIES + 100
RECORD = long_record(ENTRIES)


async def test_a_full_store_takes_no_more_forks_and_lets_a_game_finish(tmp_path):
    with Server("--max-store-mib", "3", data=tmp_path) as server, server.http() as http:
        async with Client(server.url) as client, playing(client, game="safari") as table:
            code = http.post("/api/records", content=RECORD).json()["match"]
            fork = {"at": ENTRIES, "seat": 0, "name": "A"}
            answers = []
            while len(answers) < 40 and all(answer.is_success for answer in answers):
                answers.append(http.post(f"/api/matches/{code}/forks", json=fork))
            assert answers[0].status_code == 201
            assert answers[-1].json()["code"] == "store_full"
            assert "3 MiB" in answers[-1].json()["message"]
            await end_now(client, table)
            assert table.players[0].finished


async def test_long_matches_make_way_for_each_other_and_for_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_LONG_ENTRIES_IN_MEMORY", int(2.5 * ENTRIES))
    log = [Stored(new_tag(), encode(entry), b"{}") for entry in read_record(RECORD).entries]
    with embedded_store(tmp_path) as url:
        async with connect(url) as store:
            node = Node(store, build="", rate_limits=False, max_store_bytes=2**30)
            rooms = Rooms(node)
            codes = [await rooms.create(log[:length], 600) for length in (50, *[ENTRIES] * 3)]
            for code in codes:
                await rooms.open(code)
            assert list(map(rooms.is_loaded, codes)) == [True, False, True, True]
            # A long log is stored a page at a time, and is whole all the same.
            assert await store.logs.read(codes[1]) == log[:ENTRIES]
            await rooms.close()
            await node.close()
