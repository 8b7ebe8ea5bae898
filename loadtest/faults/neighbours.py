"""Viewers who never read and clients who flood, and what they cost a table next door."""

import asyncio
import random
import socket
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.frames import Frame, Opcode

from zootable_protocol import frames
from zootable_protocol.bodies import HandOver
from zootable_protocol.client import Client, Refusal
from zootable_protocol.terms import PROTOCOL, Settings

GAME = "takenoko"
DEAF_VIEWERS = 50
FLOODERS = 10
BOT_PACE_MS = 40
SECONDS_A_MOVE = 0.04
"""Just within the rate that one socket is allowed."""

BURST = Frame(Opcode.TEXT, msgspec.json.encode(frames.Act("x", 0, ("x",)))).serialize(mask=True)
BURST *= 1000


@asynccontextmanager
async def deaf_viewer(url: str, code: str) -> AsyncIterator[ClientConnection]:
    """A spectator that reads its snapshot and then nothing, with little room in its kernel."""
    address = urlsplit(url)
    wire = socket.socket()
    wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    wire.connect((address.hostname, address.port))
    viewer = await connect(
        f"ws://{address.netloc}/api/matches/{code}/socket", sock=wire, ping_interval=None
    )
    try:
        await viewer.send(msgspec.json.encode(frames.Hello(PROTOCOL)), text=True)
        await viewer.recv()
        viewer.transport.pause_reading()
        yield viewer
    finally:
        viewer.transport.abort()


async def flood(url: str, code: str) -> None:
    """Send as fast as the node takes it, read nothing, and come back when dropped."""
    while True:
        with suppress(OSError, WebSocketException):
            async with deaf_viewer(url, code) as flooder:
                while not flooder.transport.is_closing():
                    flooder.transport.write(BURST)
                    await flooder.drain()
                    await asyncio.sleep(0)


@asynccontextmanager
async def next_door(client: Client, troubled: bool) -> AsyncIterator[None]:
    """A table where bots play fast, watched by one viewer and, if `troubled`, by the rest."""
    host = await client.create(GAME, "Host", settings=Settings(pace=BOT_PACE_MS))
    for _ in range(3):
        await client.add_bot(host, "random")
    await client.start(host)
    path = f"/api/matches/{host.match}/seats/0/hand-over"
    await client.request("POST", path, dict, HandOver("random"), host.token)
    async with AsyncExitStack() as stack:
        await stack.enter_async_context(client.connect(host.match))
        for _ in range(DEAF_VIEWERS if troubled else 0):
            await stack.enter_async_context(deaf_viewer(client.url, host.match))
        for _ in range(FLOODERS if troubled else 0):
            stack.callback(asyncio.create_task(flood(client.url, host.match)).cancel)
        yield
    with suppress(Refusal):  # It may have ended by itself.
        path = f"/api/matches/{host.match}/last-round"
        await client.request("POST", path, dict, None, host.token)


async def time_moves(client: Client, seconds: float) -> list[float]:
    """Play at a table of two, and return how long each move took to be acknowledged and shown."""
    host = await client.create(GAME, "Host")
    guest = await client.join(host.match, "Guest")
    await client.start(host)
    luck, times, end = random.Random(0), list[float](), time.monotonic() + seconds
    async with (
        client.connect(host.match, host.token) as one,
        client.connect(host.match, guest.token) as other,
    ):
        while time.monotonic() < end and not one.finished:
            if mover := next((player for player in (one, other) if player.legal), None):
                began = time.perf_counter()
                await mover.act(luck.choice(mover.legal))
                times.append(time.perf_counter() - began)
            await asyncio.sleep(SECONDS_A_MOVE)
    return times
