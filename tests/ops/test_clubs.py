"""A club across nodes, rate limits and the operator's tools."""

import asyncio
import json
from contextlib import AsyncExitStack

from tests.rig.clubs import Club
from tests.rig.server import Server
from tests.rig.sockets import bare
from tests.rig.tables import refused
from zootable.service import retention
from zootable.store.connect import connect
from zootable.store.embedded import shared_store
from zootable.store.entries import now
from zootable_protocol.client import Client


def everywhere(part, condition, count):
    return lambda view: sum(map(condition, view[part].values())) == count


async def test_forty_tables_on_two_nodes_are_followed_over_one_socket(nodes, east, west):
    club, tables = await Club.make(east), [[f"A{n}", f"B{n}"] for n in range(40)]
    async with AsyncExitStack() as stack:
        overview = await stack.enter_async_context(club.follow())
        await club.on(west).deal(tables, game="takenoko")
        sides = [club.on(east), club.on(west)]
        claims = await asyncio.gather(*(sides[n % 2].claim(table=n) for n in range(40)))
        await overview.until(everywhere("boards", lambda one: "turn" in one["public"], 40))
        watchers, movers = [], []
        for number, claim in enumerate(claims):
            token = claim["tokens"][overview.view["boards"][str(number)]["public"]["turn"]]
            movers.append(
                await stack.enter_async_context(bare(nodes[number % 2], claim["match"], token))
            )
            watchers.append(await stack.enter_async_context(bare(nodes[0], claim["match"])))
        await overview.until(everywhere("tables", lambda one: "online" in json.dumps(one), 40))
        overview.heard.clear()
        for mover in movers:
            move = {"type": "act", "id": "m", "seq": mover.first["seq"]}
            seq = (await mover.ask(move | {"action": mover.first["legal"][0]}))["seq"]
        await overview.until(everywhere("boards", lambda one: one["seq"] == seq, 40))
        updates = [await watcher.next("update") for watcher in watchers]
        assert len(json.dumps(overview.heard)) < len(json.dumps(updates))

        await club.on(west).call("POST", "/pause", {"paused": True})
        await overview.until(everywhere("tables", lambda one: "paused" in one, 40))


async def test_two_organisers_deal_at_once_and_no_table_is_left_over(store, east, west):
    async def stored():
        async with connect(store.url) as opened:
            return {code async for code in opened.logs.codes()}

    club, before = await Club.make(east), await stored()
    rounds = [side.deal([["Amy", "Ben"]], id=id_) for side in (club, club.on(west)) for id_ in "ab"]
    a, b, a_again, b_again = await asyncio.gather(*rounds)
    assert (a, b) == (a_again, b_again) and await stored() - before == {*a, *b}
    assert len((await club.call("GET"))["members"]) == 2


async def test_a_class_meets_no_limit_and_a_club_follows_passphrase_and_retention(tmp_path):
    server = Server("--passphrase", "open", data=tmp_path, rate_limits=True)
    with server, shared_store(tmp_path) as url:
        async with Client(server.url) as stranger:
            await refused("bad_passphrase", Club.make(stranger))
        async with Client(server.url, passphrase="open") as client, AsyncExitStack() as stack:
            club, idle = await Club.make(client), await Club.make(client)

            async def arrive(member):
                await stack.enter_async_context(club.guest.follow())
                claim = await club.claim(member=member)
                socket = await stack.enter_async_context(
                    bare(server, claim["match"], *claim["tokens"])
                )
                return socket.first["type"]

            await club.deal([[f"{table}{n}" for n in range(4)] for table in "ABCDEFGHIJ"])
            assert await asyncio.gather(*map(arrive, range(1, 41))) == ["snapshot"] * 40

            async with connect(url) as store:
                assert await retention.sweep_clubs(store, before=0) == 0
                assert await retention.sweep_clubs(store, before=now() + 1) == 1
                await refused("not_found", idle.call("GET"))
                assert await retention.sweep(store, before=now() + 1) == 10
                assert (await club.call("GET", "/results"))["matches"] == []
                assert await retention.sweep_clubs(store, before=now() + 1) == 1
