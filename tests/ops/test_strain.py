"""Bad neighbours and passing matches. `loadtest neighbours` and `churn` have the figures."""

import asyncio
import gc
import socket
import weakref

import pytest
from websockets.frames import Frame, Opcode
from websockets.server import ServerProtocol

from loadtest.faults.churn import come_and_go
from loadtest.faults.neighbours import BURST, deaf_viewer
from tests.rig.server import wait_until
from tests.rig.sockets import bare
from tests.rig.tables import playing, seat
from zootable.node.node import Node
from zootable.node.websocket import WebSocket
from zootable.service.rooms import Rooms
from zootable.store.connect import connect

FLOOD_BYTES = 100 * 2**20
IDLE_TASKS = 6
"""The server, its lifespan, its round of the rooms, its sweep, and two for subscriptions."""


async def test_a_viewer_that_never_reads_is_dropped_and_holds_up_nobody(nodes, east):
    host, _ = await seat(east)
    dropped = nodes[0].metric("zootable_dropped_viewers_total")
    async with (
        bare(nodes[0], host.match, host.token) as player,
        deaf_viewer(east.url, host.match),
    ):
        while (await player.next("presence"))["watching"] != 1:
            pass
        # About a megabyte, where the kernel alone would hold four if it were let.
        for _ in range(25):
            for _ in range(1000):
                await player.send({"type": "react", "emote": "well_done"})
            for _ in range(1000):
                await player.next("reaction")
            if nodes[0].metric("zootable_dropped_viewers_total") > dropped:
                return
    raise AssertionError("The viewer is still being queued for.")


async def test_a_flooder_is_read_no_faster_than_it_is_answered(nodes, east):
    host, _ = await seat(east)
    await east.start(host)
    async with playing(east) as table, bare(nodes[0], host.match, host.token) as flooder:
        # Each frame is refused, but only after the log was read, so answers are slow.
        flood = BURST * (FLOOD_BYTES // len(BURST))
        flooder.socket.transport.write(flood)
        await table.play(20)
        for _ in range(500):
            assert (await flooder.next("refused"))["code"] == "stale"
        assert flooder.socket.transport.get_write_buffer_size() > FLOOD_BYTES / 2
        flooder.socket.transport.abort()


async def test_a_closed_room_is_freed_without_the_collector_which_seldom_runs(store, east):
    host, _ = await seat(east)
    async with connect(store.url) as opened:
        node = Node(opened, build="", rate_limits=False, max_store_bytes=2**30)
        gc.disable()
        try:
            room = weakref.ref(await Rooms(node).open(host.match))
            room().close()
            await node.close()
            assert room() is None
        finally:
            gc.enable()


@pytest.mark.parametrize(
    "last_words",
    [b"", Frame(Opcode.CLOSE, b"").serialize(mask=True), b"\xff\xff no frame"],
    ids=["cut off", "closed", "garbled"],
)
async def test_a_lost_socket_is_freed_without_the_collector(last_words):
    def parsers():
        return sum(type(one) is ServerProtocol for one in gc.get_objects())

    ours, theirs = socket.socketpair()
    transport, _ = await asyncio.get_running_loop().connect_accepted_socket(asyncio.Protocol, ours)
    lost = asyncio.Event()
    gc.disable()
    try:
        before = parsers()
        transport.set_protocol(WebSocket(transport, rate_limited=False))
        transport.get_protocol().on_lost = lambda _: lost.set()
        with theirs:
            theirs.sendall(last_words)
            theirs.shutdown(socket.SHUT_WR)
            await lost.wait()
        assert parsers() == before
    finally:
        gc.enable()


async def test_matches_that_came_and_went_leave_nothing_behind(store, nodes, east, west):
    await come_and_go([east, west], range(24))
    assert store.ask("PUBSUB", "SHARDCHANNELS")

    def holds_nothing(node):
        names = ("matches_in_memory", "subscriptions", "sockets")
        return not any(node.metric(f"zootable_{name}") for name in names) and (
            0 < node.metric("zootable_tasks") <= IDLE_TASKS
        )

    async with asyncio.timeout(90):
        while not all(map(holds_nothing, nodes)):
            await asyncio.sleep(1)
    wait_until(lambda: not store.ask("PUBSUB", "SHARDCHANNELS"))
