"""Two versions of one game on one server."""

import asyncio
import json

from tests.rig.server import Server
from tests.rig.tables import call
from zootable.store.embedded import shared_store
from zootable_protocol.client import Client
from zootable_protocol.terms import Settings


async def against_bots(client):
    host = await client.create("touch", "Child", first=0, settings=Settings(pace=0))
    for _ in range(2):
        await client.add_bot(host, "normal")
    return host


async def play(client, host):
    """The version, the reasons of the hints that it followed, and the record."""
    await client.start(host)
    reasons = set()
    async with client.connect(host.match, host.token) as table:
        async for turn in table.turns():
            hint = await turn.hint()
            reasons.add(hint.reason)
            await turn.act(hint.action)
            if turn.seq > 200 and not turn.finished and "last_round" not in turn.public:
                await call(client, host, "POST", "/last-round")
    assert table.public["rules"] == (await client.summary(host.match)).rules
    return table.public, reasons - {"only_move"}, await client.record(host.match)


async def test_a_match_of_each_is_played_by_its_own_rules_cards_and_bots(server, client):
    before_the_upgrade = await against_bots(client)
    with (
        shared_store(server.data) as url,
        Server(redis=url, module="tests.rig.second_version") as upgraded,
    ):
        async with Client(upgraded.url) as newer:
            hosts = before_the_upgrade, await against_bots(newer)
            old, new = await asyncio.gather(*(play(newer, host) for host in hosts))
            for _, _, record in (old, new):
                await newer.import_record(record)
            await call(newer, hosts[1], "DELETE")
        queries = "?rules=1", "?rules=2", "", "?rules=3"
        cards = [upgraded.get(f"/api/games/touch/catalogue{query}") for query in queries]
    assert [(public["rules"], json.loads(file)["rules"]) for public, _, file in (old, new)] == [
        (1, 1),
        (2, 2),
    ]
    assert max(new[0]["result"]["scores"]) <= 1 < max(old[0]["result"]["scores"])
    assert new[1] == {"last"}
    assert old[1]
    assert "last" not in old[1]
    assert [answer.json().get("missions_to_win") for answer in cards] == [3, 1, 1, None]
    assert cards[-1].is_client_error
