"""A real server, behind a relay that bends its frames, must fail the load test."""

import asyncio
import json
from contextlib import asynccontextmanager, closing, suppress

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from loadtest.contenders.ours import ZOOTABLE
from loadtest.errors import LoadError, WrongServer
from loadtest.generator import Generator
from loadtest.wire.address import Address
from loadtest.wire.websocket import Socket

BENT_AT = 12


@pytest.fixture
def relayed(server, monkeypatch):
    """Gives a generator whose sockets hear `await bend(frame, seat)`, or nothing if it is None."""

    @asynccontextmanager
    async def relayed(bend):
        async def relay(client):
            async with connect("ws" + server.url[4:] + client.request.path, proxy=None) as real:
                down = asyncio.create_task(pass_down(real, client, bend))
                with suppress(ConnectionClosed):
                    async for message in client:
                        await real.send(message)
                down.cancel()

        async with serve(relay, "127.0.0.1", 0) as listener:
            detour = Address("127.0.0.1", listener.sockets[0].getsockname()[1])
            direct = Socket.connect
            monkeypatch.setattr(Socket, "connect", lambda self, _, path: direct(self, detour, path))
            with closing(Generator(Address.parse(server.url), ZOOTABLE.new_table)) as generator:
                await generator.seat(1, players=2, spectators=1)
                yield generator

    return relayed


async def pass_down(real, client, bend):
    seat = None
    with suppress(ConnectionClosed):
        async for message in real:
            frame = json.loads(message)
            if frame["type"] == "snapshot":
                seat = frame.get("seat")
            if bent := await bend(frame, seat):
                await client.send(json.dumps(bent))


def bending(kind, seats, change):
    async def bend(frame, seat):
        chosen = frame["type"] == kind and frame["seq"] == BENT_AT and seat in seats
        return change(frame) if chosen else frame

    return bend


def with_public(frame):
    return frame | {"public": frame["public"] | {"host": 1}}


def with_private(frame):
    return frame | {"private": frame.get("private", {}) | {"game": {"secret": 1}}}


def with_legal(frame):
    return frame | {"legal": frame.get("legal", [])}


async def play(generator):
    await generator.saturate(200, moves=20)
    await generator.check()


async def test_the_relay_alone_does_no_harm(relayed):
    async with relayed(bending("update", {0, 1, None}, with_legal)) as generator:
        await play(generator)

    assert generator.tables[0].seq > BENT_AT


@pytest.mark.parametrize(
    ("bend", "complaint"),
    [
        (bending("update", {0, 1, None}, with_public), "differs from the server's view"),
        (bending("update", {None}, with_public), "differs from another viewer's"),
        (bending("update", {1}, with_private), "seat 1: the mirror at .* differs"),
        (bending("update", {None}, with_private), "a spectator: it was sent a private view"),
        (bending("ack", {0, 1}, lambda frame: frame | {"seq": 99}), "an ack named 99"),
        (bending("update", {0}, lambda frame: frame | {"seq": 99}), "99, which nobody made"),
    ],
)
async def test_a_wrong_frame_fails_the_run(relayed, bend, complaint):
    with pytest.raises(WrongServer, match=complaint):
        async with relayed(bend) as generator:
            await play(generator)


async def test_a_skipped_update_fails_the_run(relayed):
    async with relayed(bending("update", {None}, lambda _: None)) as generator:
        await generator.play_each(lambda _: 20, depth=2)
        with pytest.raises(WrongServer, match=f"update {BENT_AT + 1} followed {BENT_AT - 1}"):
            await generator.check()


async def test_a_move_that_is_never_answered_ends_the_run(relayed):
    async with relayed(bending("ack", {0, 1}, lambda _: None)) as generator:
        generator.timeout = 0.3
        with pytest.raises(LoadError, match="waiting"):
            await play(generator)


async def test_moves_that_fall_due_during_a_stall_are_charged_for_it(relayed):
    async def stall(frame, seat):
        if frame["type"] == "ack" and frame["seq"] == first_move:
            await asyncio.sleep(0.4)
        return frame

    async with relayed(stall) as generator:
        first_move = generator.tables[0].seq + 1
        window = await generator.pace(rate=200, seconds=0.2)

    # Timed from when it was sent, only the first of the forty would be slow. A slower machine
    # makes this more true, not less.
    assert window.moves + window.unsent == 40
    assert window.to_ack.p50 > 200
