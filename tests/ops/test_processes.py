"""Workers, and what signals do to a node."""

import asyncio
from contextlib import AsyncExitStack

import psutil

from tests.rig.nodes import move
from tests.rig.server import Server, wait_until
from tests.rig.sockets import bare
from tests.rig.tables import eventually, playing, seat
from zootable.store import keys
from zootable_protocol.client import Client


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_workers_sum_their_metrics_and_die_with_their_parent(store):
    with Server("--workers", "2", redis=store.url) as node:
        family = psutil.Process(node.process.pid)
        async with Client(node.url) as client, AsyncExitStack() as stack:
            table = await stack.enter_async_context(playing(client))
            sockets = len(table.players)

            async def both_workers_have_the_table():
                nonlocal sockets
                await stack.enter_async_context(client.connect(table.code))
                sockets += 1
                return store.ask("PUBSUB", "SHARDNUMSUB", keys.channel(table.code))[1] == 2

            await eventually(both_workers_have_the_table)
            await table.play(10)
            wait_until(lambda: node.metric("zootable_matches_in_memory") == 2)
            for _ in range(5):
                assert node.metric("zootable_sockets") == sockets
                assert node.metric("zootable_moves_total") == 10
            # Makes a worker start a process of its own, to think in.
            await client.request("POST", "/api/qr", dict, {"text": "hello"})

        descendants = family.children(recursive=True)
        assert len(descendants) > 3
        node.kill()
        wait_until(lambda: all(map(is_gone, descendants)))


async def test_workers_that_are_replaced_during_an_outage_wait_it_out(store):
    with Server("--workers", "2", redis=store.url) as node:
        children = psutil.Process(node.process.pid).children()
        workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
        assert len(workers) == 2
        store.kill()
        try:
            for worker in workers:
                worker.kill()
            wait_until(lambda: all(map(is_gone, workers)))
            assert node.get("/healthz").status_code == 503
        finally:
            store.start()
        wait_until(lambda: node.get("/healthz").is_success)
        async with Client(node.url) as client, playing(client) as table:
            await table.play(3)


def patient_with_the_store(folder):
    """The environment of a node whose time limits outlast the test's pause, on any machine."""
    (folder / "sitecustomize.py").write_text(
        "from zootable.store import pipeline\npipeline.TIMEOUT = 60\n"
    )
    return {"PYTHONPATH": str(folder)}


async def test_sigterm_finishes_an_append_and_waits_for_no_stalled_peer(store, tmp_path):
    with Server(redis=store.url, env=patient_with_the_store(tmp_path)) as node:
        async with Client(node.url) as client:
            host, _ = await seat(client)
            await client.start(host)
        answer, half_a_request = await asyncio.open_connection("127.0.0.1", node.port)
        half_a_request.write(
            b"POST /api/matches HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
        )
        async with (
            bare(node, host.match, host.token) as mover,
            bare(node, host.match) as spectator,
            bare(node, host.match) as stalled,
        ):
            stalled.socket.transport.pause_reading()

            async def append_has_begun():
                clients = store.ask("CLIENT", "LIST").splitlines()
                return any("flags=b" in line and "cmd=eval" in line for line in clients)

            store.ask("CLIENT", "PAUSE", 60_000, "WRITE")
            try:
                await mover.send(move(mover.first))
                await eventually(append_has_begun)
                node.process.terminate()
                assert await spectator.close_code() == 1012
            finally:
                store.ask("CLIENT", "UNPAUSE")
            assert (await mover.next("ack", "refused"))["type"] == "ack"
            assert await mover.close_code() == 1012
            # Its body could keep the node for a minute.
            assert await asyncio.to_thread(node.process.wait, 30) == 0
            stalled.socket.transport.abort()
        assert b" 503 " in await answer.readline()
        half_a_request.close()
    assert store.ask("XLEN", keys.log_key(host.match)) == mover.first["seq"] + 1
    assert not store.ask("EXISTS", keys.notes_key(host.match))
