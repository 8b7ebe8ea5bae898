"""One test, since a cluster takes seconds to form."""

import asyncio
from contextlib import suppress

from loadtest.faults.stores import StoreCluster
from tests.rig.nodes import health, several_nodes
from tests.rig.server import wait_until
from tests.rig.tables import eventually, my_games, playing
from zootable.store import keys
from zootable.store.connect import connect
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.client import Client

NEVER_MS = 600_000
"""The test calls the failover itself, so that a busy machine cannot cause another."""


async def has_log(store, code):
    with suppress(StoreUnavailable):
        return await store.logs.read(code)


async def test_play_goes_on_through_a_migration_and_a_failover(tmp_path):
    with (
        StoreCluster(tmp_path, timeout_ms=NEVER_MS, password="secret") as cluster,
        several_nodes(2, cluster.url, "--wait-replicas", "1") as nodes,
    ):
        async with (
            Client(nodes[0].url) as east,
            Client(nodes[1].url) as west,
            playing(east, west) as table,
        ):
            key = keys.log_key(table.code)

            async def both_follow(server):
                return server.ask("PUBSUB", "SHARDNUMSUB", keys.channel(table.code))[1] == 2

            await table.play(5)
            source = cluster.owner(key)
            with cluster.migrating(key):
                await table.play(2)
            await table.play(5)
            await asyncio.to_thread(cluster.await_health)
            primary = cluster.owner(key)
            assert primary is not source
            await eventually(lambda: both_follow(primary))

            replica, seq = cluster.replica_of(primary), table.players[0].seq
            primary.kill()
            waiting_move = asyncio.create_task(table.play(1))
            assert await asyncio.to_thread(health, nodes[0]) == 503
            replica.ask("CLUSTER", "FAILOVER", "TAKEOVER")
            assert replica.ask("XLEN", key) >= seq
            await asyncio.to_thread(primary.start)
            await waiting_move
            await table.play(5)
            await eventually(lambda: both_follow(replica))

            assert replica.ask("XLEN", key) == seq + 6
            assert table.players[1].public == (await east.view(table.code)).public

            # A player's list, and each of their matches, lie in slots of their own.
            player = table.seats[table.on_turn.seat].token
            others = [(await west.create("touch", "A", token=player)).match for _ in range(16)]
            assert len({cluster.owner(keys.log_key(code)) for code in [table.code, *others]}) > 1

            async def lists_are_right():
                listed = [each.match for each in await my_games(east, player)]
                return listed[0] == table.code and sorted(listed[1:]) == sorted(others)

            await eventually(lists_are_right)
        wait_until(lambda: [health(node) for node in nodes] == [200, 200])

        # A worker that starts while its way in is stalled finds the slots' owners afterwards.
        way_in = next(server for server in cluster.primaries if server is not replica)
        way_in.pause()
        async with connect(way_in.url, is_cluster=True) as late:
            way_in.resume()
            await eventually(lambda: has_log(late, table.code))
