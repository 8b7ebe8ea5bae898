import json
from urllib.parse import urlsplit

import redis

from tests.cli.command import mistake, output
from tests.rig.server import Server
from tests.rig.tables import playing, refused
from zootable.store import keys
from zootable.store.embedded import shared_store
from zootable_protocol.client import Client


def token_in(link):
    return urlsplit(link.strip()).fragment.removeprefix("seat=")


async def my_games(client, token):
    found = await client.request("GET", "/api/me/matches", dict, None, token)
    return [summary["match"] for summary in found["matches"]]


async def test_a_host_finds_a_match_and_lets_a_player_back_in(tmp_path):
    data = ("--data", tmp_path)
    with Server(data=tmp_path) as server:
        async with Client(server.url) as client, playing(client) as table:
            await table.play(3)
            code, seq, old = table.code, table.players[0].seq, table.seats[1]
            waiting = await client.create("safari", "[red]小美")
            await client.add_bot(waiting, "easy")

            link = output("reseat", code.lower(), 1, *data)
            assert link.startswith(f"{server.url}/?m={code}#seat=")
            await refused("bad_token", table.players[1].until(lambda: False))
            assert await my_games(client, token_in(link)) == [code]
            assert await my_games(client, old.token) == []
            await refused("bad_token", client.view(code, token=old.token))
            async with client.connect(code, token_in(link)) as back:
                assert back.seat == 1

        with shared_store(tmp_path) as url, redis.from_url(url) as store:
            fields = {"tag": "t", "entry": '{"type":"\\u001b[2J"}', "meta": "{}"}
            store.xadd(keys.log_key("AAAAAAAA"), fields, "1-0")

    broken, second, first = json.loads(output("list", "--json", *data))["matches"]
    assert (broken["match"], broken["status"]) == ("AAAAAAAA", "unreadable")
    assert (first["match"], first["game"], first["status"]) == (code, "takenoko", "playing")
    assert first["seq"] == seq + 1
    assert second["seats"][0]["name"] == "[red]小美"
    lines = output("list", *data).splitlines()
    assert "unreadable: entry 1" in lines[0]
    assert "\x1b" not in lines[0]
    assert "0 [red]小美, 1 " in lines[1]

    assert "0 ([red]小美)" in mistake("reseat", waiting.match, 1, *data)
    assert "cannot be read" in mistake("reseat", "AAAAAAAA", 0, *data)
    link = output("reseat", code, 0, "--public-url", "https://example.org/games", *data)
    assert link.startswith(f"https://example.org/games/?m={code}#seat=")
    with Server(data=tmp_path) as server:
        async with Client(server.url) as client, client.connect(code, token_in(link)) as back:
            assert back.seat == 0
