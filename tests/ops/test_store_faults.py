"""While the store is away nothing is acknowledged, and play goes on by itself afterwards."""

import asyncio
from contextlib import contextmanager
from urllib.parse import quote

import pytest

from loadtest.faults.stores import StoreServer, replicated
from tests.rig.nodes import health, move, stalled
from tests.rig.server import Server, wait_until
from tests.rig.sockets import bare
from tests.rig.tables import eventually, playing, refused, seat
from zootable.store import keys
from zootable.store.connect import connect
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.client import Client


@contextmanager
def down(store):
    store.kill()
    try:
        yield
    finally:
        store.start()


@contextmanager
def paused(store):
    store.pause()
    try:
        yield
    finally:
        store.resume()


@contextmanager
def full(store):
    store.ask("CONFIG", "SET", "maxmemory", 1)
    try:
        yield
    finally:
        store.ask("CONFIG", "SET", "maxmemory", 0)


async def acknowledged(socket, frame):
    async def answer():
        answer = await socket.ask(frame)
        return answer.get("code") != "unavailable" and answer

    return await eventually(answer)


async def subscribers(store, code, count):
    return store.ask("PUBSUB", "SHARDNUMSUB", keys.channel(code))[1] == count


@pytest.mark.parametrize("fault", [down, paused, full])
async def test_a_move_is_unavailable_and_then_stored_once(store, nodes, east, west, fault):
    host, guest = await seat(east)
    await east.start(host)
    async with (
        bare(nodes[0], host.match, host.token) as mover,
        west.connect(host.match, guest.token) as other,
    ):
        seq = other.seq
        with fault(store):
            answer, status, _ = await asyncio.gather(
                mover.ask(move(mover.first)),
                asyncio.to_thread(health, nodes[1]),
                refused("unavailable", east.create("takenoko", "Latecomer")),
            )
            assert (answer["code"], answer["id"], status) == ("unavailable", "m", 503)
            assert other.seq == seq
        assert (await acknowledged(mover, move(mover.first)))["seq"] == seq + 1
        await other.until(lambda: other.seq > seq)
    wait_until(lambda: [health(node) for node in nodes] == [200, 200])
    assert (await west.summary(host.match)).seq == seq + 1
    assert "store_unavailable" in nodes[0].output
    for node in nodes:
        assert store.password not in node.output
        assert quote(store.password, safe="") not in node.output


async def test_a_flushed_script_cache_costs_no_move(store, nodes, east):
    host, _ = await seat(east)
    await east.start(host)
    async with bare(nodes[0], host.match, host.token) as mover:
        store.ask("SCRIPT", "FLUSH")
        assert (await mover.ask(move(mover.first)))["type"] == "ack"


async def test_a_connection_that_closed_while_idle_costs_no_command(tmp_path):
    with StoreServer(tmp_path) as server:
        async with connect(server.url) as store:
            await store.ping()
            await asyncio.to_thread(server.kill)
            await asyncio.to_thread(server.start)
            await store.ping()


async def test_a_store_that_refused_connections_is_used_as_soon_as_it_is_back(tmp_path):
    with StoreServer(tmp_path) as server:
        async with connect(server.url) as store:
            with down(server), pytest.raises(StoreUnavailable):
                await store.ping()
            await store.ping()


async def test_a_dropped_subscription_is_made_again(store, east, west):
    async with playing(east, west) as table:
        await eventually(lambda: subscribers(store, table.code, 2))
        store.ask("CLIENT", "KILL", "TYPE", "pubsub")
        await table.play(5)
        await eventually(lambda: subscribers(store, table.code, 2))


async def test_a_move_arrives_even_if_no_message_ever_does(store, east, west):
    async with playing(east, west) as table:
        store.ask("ACL", "SETUSER", "default", "-spublish")
        try:
            await table.play(1)
        finally:
            store.ask("ACL", "SETUSER", "default", "+spublish")
        assert table.players[0].public == table.players[1].public


async def test_a_failover_that_drops_an_entry_puts_its_viewers_right(tmp_path):
    with replicated(tmp_path) as (primary, replica), Server(redis=primary.url) as node:
        assert "--wait-replicas is 0" in node.output
        async with Client(node.url) as client, playing(client) as table:
            mover, other = table.players
            seq, before = other.seq, other.public
            wait_until(lambda: replica.ask("XLEN", keys.log_key(table.code)) == seq)
            replica.ask("REPLICAOF", "NO", "ONE")
            await table.play(1)
            assert other.public != before

            primary.kill()
            replica.ask("CONFIG", "SET", "port", primary.port)
            for player in table.players:
                await player.until(lambda player=player: player.seq == seq)
                assert player.public == before
            await table.act(mover.legal[-1])
            assert other.public == (await client.view(table.code)).public


async def test_a_log_of_the_same_length_may_be_another_history(store, nodes, east, west):
    host, guest = await seat(east)
    await east.start(host)
    key = keys.log_key(host.match)
    async with west.connect(host.match, guest.token) as other:
        async with bare(nodes[0], host.match, host.token) as mover:
            start = mover.first
            store.ask("COPY", key, f"{key}:earlier")
            await mover.ask(move(start, "dropped", 0))
        await other.until(lambda: other.seq > start["seq"])
        dropped = other.public

        with stalled(nodes[1]):
            store.ask("RENAME", f"{key}:earlier", key)
            async with bare(nodes[0], host.match, host.token) as mover:
                assert (await mover.ask(move(start, "kept", -1)))["seq"] == other.seq
        await other.until(lambda: other.public != dropped)
        assert other.public == (await east.view(host.match)).public


async def test_neither_a_move_nor_its_resend_is_acknowledged_before_the_replica_has_it(tmp_path):
    with (
        replicated(tmp_path) as (primary, replica),
        Server("--wait-replicas", "1", redis=primary.url) as node,
    ):
        assert "store_not_durable" not in node.output
        async with Client(node.url) as client:
            host, _ = await seat(client)
            await client.start(host)
        key = keys.log_key(host.match)
        async with bare(node, host.match, host.token) as mover:
            seq = mover.first["seq"] + 1
            with paused(replica):
                assert (await mover.ask(move(mover.first)))["code"] == "unavailable"
                wait_until(lambda: primary.ask("XLEN", key) == seq)
                # On a new connection, WAIT alone would have no write to wait for.
                primary.ask("CLIENT", "KILL", "TYPE", "normal")
                assert (await mover.ask(move(mover.first)))["code"] == "unavailable"
            assert (await acknowledged(mover, move(mover.first)))["seq"] == seq
            assert replica.ask("XLEN", key) == seq


async def test_a_resend_waits_for_the_replica_on_a_connection_that_never_wrote(tmp_path):
    with replicated(tmp_path) as (primary, replica):
        key = keys.log_key("CODE")
        async with connect(primary.url, replicas=1) as store:
            with paused(replica):
                primary.ask("XADD", key, "1-0", "tag", "t", "entry", "{}", "meta", "{}")
                with pytest.raises(StoreUnavailable):
                    await store.logs.confirm("CODE", (1, b"t"))


async def test_a_primary_that_lacks_its_replica_or_has_become_one_is_unhealthy(tmp_path):
    with replicated(tmp_path) as (primary, replica):
        async with connect(replica.url) as store:
            with pytest.raises(StoreUnavailable, match=r"read.?only"):
                await store.ping()
            with pytest.raises(StoreUnavailable, match="URL of its primary"):
                await store.risks()
        async with connect(primary.url, replicas=2) as store:
            assert await store.risks() == [
                "No move is acknowledged until a primary has 2 replicas: one has 1."
            ]
            with pytest.raises(StoreUnavailable, match="too few replicas"):
                await store.ping()


def test_a_store_that_may_lose_matches_is_named_at_the_start(tmp_path, nodes):
    careless = {"appendonly": "no", "maxmemory-policy": "allkeys-lru"}
    with StoreServer(tmp_path, careless) as store, Server(redis=store.url) as node:
        assert "maxmemory-policy is allkeys-lru" in node.output
        assert "appendonly is off" in node.output
    assert "store_not_durable" not in nodes[0].output


async def test_syncing_once_a_second_is_a_risk(tmp_path):
    with StoreServer(tmp_path, {"appendfsync": "everysec"}) as server:
        async with connect(server.url) as store:
            assert await store.risks() == [
                "A power cut can lose the last moves: appendfsync is everysec."
            ]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:secret@127.0.0.1:{port}", "invalid username-password"),
        ("redis://127.0.0.1:{port}", "Authentication required"),
        ("redis://:secret@127.0.0.1:{port}?secret=1", "an option that is unknown"),
    ],
)
async def test_a_store_that_cannot_be_entered_says_why_and_keeps_the_password(store, url, cause):
    with pytest.raises(StoreUnavailable, match=cause) as caught:
        async with connect(url.format(port=store.port)):
            pass
    assert "secret" not in str(caught.value)
