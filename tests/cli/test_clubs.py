"""A club in the operator's hands: saved, restored, repaired, listed, handed over and deleted."""

import gzip
import json
from urllib.parse import urlsplit

import redis

from tests.cli.command import mistake, output, run
from tests.rig.clubs import Club
from tests.rig.server import Server
from tests.rig.tables import refused
from zootable.store import keys
from zootable.store.embedded import shared_store
from zootable_protocol.client import Client, new_token


async def test_a_club_goes_on_in_a_restored_store_until_it_is_deleted(tmp_path):
    file, data, tablet = tmp_path / "file", ("--data", tmp_path / "new"), new_token()
    with Server(data=tmp_path / "old") as old:
        async with Client(old.url) as client:
            club = await Club.make(client, ["王小明", "Ben"], name="三年二班")
            for _ in range(2):
                await club.call("POST", "/end")
                await club.deal([["王小明", "Ben"]])
                seats = await club.claim(tablet)
            await club.call("POST", "/pause", {"paused": True})
            view, results = await club.call("GET"), await club.call("GET", "/results")
            assert "2 matches and 1 club" in run("backup", file, "--data", old.data).stderr
    assert club.token.encode() not in gzip.decompress(file.read_bytes())
    assert "2 matches and 1 club in the backup: 3 restored" in output("restore", file, *data)
    assert "Saved 2 matches and 1 club with" in output("repair", *data)

    with Server(data=tmp_path / "new") as new, shared_store(new.data) as url:
        async with Client(new.url) as client:
            club = club.on(client)
            assert (await club.call("GET"), await club.call("GET", "/results")) == (view, results)
            assert await club.claim(tablet, take="own") == seats

            store = redis.from_url(url)
            fields = {"tag": "t", "entry": "{}", "meta": "{}"}
            store.xadd(keys.log_key(f"{keys.CLUB_PREFIX}AAAAAAAA"), fields, "1-0")
            listed = json.loads(output("list", "--json", *data))
            broken, sound = listed["clubs"]
            assert (broken.keys(), sound["name"]) == ({"club", "cause"}, "三年二班")
            assert sound["matches"] == [match["match"] for match in listed["matches"]]
            assert "cannot read" in mistake("organiser", "AAAAAAAA", *data)
            assert "could not be read" in output("delete", "AAAAAAAA", *data)

            link = output("organiser", club.club.lower(), *data).strip()
            assert link.startswith(f"{new.url}/?club={club.club}#organiser=")
            await refused("bad_token", club.call("GET"))
            club.token = urlsplit(link).fragment.removeprefix("organiser=")
            await club.call("POST", "/pause", {"paused": False})

            assert "and its 2 matches" in output("delete", club.club, *data)
            await refused("not_found", club.call("GET"))
            assert store.keys("zootable:*:log") + store.keys("zootable:*:summary") == []
            store.close()
