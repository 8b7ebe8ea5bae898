"""What a match survives on the embedded store."""

import json

import redis

from tests.rig.server import Server
from tests.rig.sockets import bare
from tests.rig.tables import call, end_now, eventually, playing, refused, seat
from zootable.node.limits import OPEN_TABLE_SECONDS
from zootable.service.retention import sweep
from zootable.store.connect import connect
from zootable.store.embedded import shared_store
from zootable.store.entries import now
from zootable.store.keys import log_key
from zootable_protocol.client import Client
from zootable_protocol.terms import Settings


async def test_sigkill_of_server_and_store_loses_no_acknowledged_move(tmp_path):
    with Server(data=tmp_path) as server:
        async with Client(server.url) as client, playing(client) as table:
            against_bot = await client.create("safari", "A", settings=Settings(pace=0), first=1)
            await client.add_bot(against_bot, "hard")
            # The bot moves once now: Python complains of a worker that is orphaned as it spawns.
            await client.start(against_bot)
            async with client.connect(against_bot.match, against_bot.token) as mine:
                await mine.until(lambda: mine.legal)
            await call(client, against_bot, "PATCH", body={"settings": {"pace": 5000}})
            await table.play(40)
            mover, token = table.on_turn, table.seats[table.on_turn.seat].token
            move = {"type": "act", "id": "last", "seq": mover.seq, "action": mover.legal[0]}
            async with bare(server, table.code, token) as socket:
                ack = await socket.ask(move)
            await table.settle(ack["seq"])
            seen = [(player.public, player.private) for player in table.players]
            async with client.connect(against_bot.match, against_bot.token) as mine:
                await mine.act(mine.legal[0])
                assert mine.public["turn"] == 1

            server.kill(store_too=True)
            server.start()

            async with bare(server, table.code, token) as socket:
                assert socket.first["seq"] == ack["seq"]
                assert await socket.ask(move) == ack
            views = [await client.view(table.code, s.token) for s in table.seats]
            assert [(view.public, view.private) for view in views] == seen
            await table.play(5)
            await end_now(client, table)
            assert json.loads(await client.record(table.code))["entries"]

            await call(client, against_bot, "PATCH", body={"settings": {"pace": 0}})
            async with client.connect(against_bot.match, against_bot.token) as mine:
                await mine.until(lambda: mine.legal)


async def test_an_unreadable_log_fails_alone_and_is_left_as_it_is(server, client):
    broken, sound = [await seat(client) for _ in range(2)]
    key = log_key(broken[0].match)
    with shared_store(server.data) as url, redis.Redis.from_url(url) as store:
        store.xadd(key, {"tag": "t", "entry": '{"type":"teleport","at":1}', "meta": "{}"}, "3-0")
        for _ in range(2):  # In memory, then loaded afresh.
            await refused("unreadable_match", client.start(broken[0]))
        assert store.xlen(key) == 3
    await client.start(sound[0])


async def test_only_tables_that_never_started_expire(server, client):
    host, _ = await seat(client)
    with shared_store(server.data) as url, redis.Redis.from_url(url) as store:
        assert 0 < store.ttl(log_key(host.match)) <= OPEN_TABLE_SECONDS
        await client.start(host)
        assert store.ttl(log_key(host.match)) == -1


async def test_retention_counts_from_the_last_entry_or_the_import(tmp_path):
    with Server(data=tmp_path) as server, shared_store(tmp_path) as url:
        async with Client(server.url) as client, connect(url) as store:
            async with playing(client, game="safari") as old:
                await end_now(client, old)
            record = await client.record(old.code)
            last_move = json.loads(record)["entries"][-1]["at"]

            async def later():
                return now() > last_move

            await eventually(later)
            imported = await client.import_record(record)
            assert await sweep(store, before=last_move) == 0
            assert await sweep(store, before=last_move + 1) == 1
            await refused("no_such_match", client.view(old.code))
            assert await client.record(imported) == record
