"""A move made just as a crowd of spectators says hello, as after a restart."""

import asyncio
from contextlib import ExitStack, closing
from time import perf_counter
from typing import NamedTuple

import msgspec

from loadtest.errors import WrongServer
from loadtest.mirror import read
from loadtest.wire.address import Address
from loadtest.wire.websocket import Socket, Traffic
from zootable_protocol.client import Client
from zootable_protocol.frames import Act, Hello
from zootable_protocol.terms import PROTOCOL

TIMEOUT_SECONDS = 60
_CONNECTING_AT_ONCE = 100


class Timing(NamedTuple):
    """In seconds."""

    ack_alone: float
    ack: float
    """From sending the move, behind the last hello."""
    crowd: float
    """From the first hello to the last snapshot."""


class _TimedSocket(Socket):
    """Says nothing until it is told to, and notes when an awaited type of frame comes."""

    def __init__(self, traffic: Traffic) -> None:
        super().__init__(traffic)
        self.is_open = asyncio.Event()
        self._awaited: tuple[str, asyncio.Future[float]] | None = None

    def on_open(self) -> None:
        self.is_open.set()

    def ask(self, frame: bytes, answer_type: str) -> asyncio.Future[float]:
        self._awaited = answer_type, asyncio.get_running_loop().create_future()
        self.send(frame)
        return self._awaited[1]

    def on_message(self, message: bytes) -> None:
        if self._awaited is None:
            return
        if (kind := read(message).type) == "refused":
            raise WrongServer(f"the server refused: {message.decode()}")
        if kind == self._awaited[0]:
            self._awaited[1].set_result(perf_counter())
            self._awaited = None


async def move_behind_crowd(client: Client, size: int) -> Timing:
    """At a new table. Every socket is open before the first hello, so that all come at once."""
    host = await client.create("takenoko", "Host", first=0)
    await client.join(host.match, "Guest")
    await client.start(host)
    failure: asyncio.Future[Timing] = asyncio.get_running_loop().create_future()
    traffic = Traffic(lambda error: None if failure.done() else failure.set_exception(error))
    slots = asyncio.Semaphore(_CONNECTING_AT_ONCE)

    async def connect(stack: ExitStack) -> _TimedSocket:
        async with slots:
            socket = stack.enter_context(closing(_TimedSocket(traffic)))
            await socket.connect(Address.parse(client.url), f"/api/matches/{host.match}/socket")
            await socket.is_open.wait()
            return socket

    async def next_move() -> bytes:
        async with client.connect(host.match, host.token) as view:
            return msgspec.json.encode(Act(str(view.seq), view.seq, view.legal[0]))

    async def measure(stack: ExitStack) -> Timing:
        mover = await connect(stack)
        await mover.ask(msgspec.json.encode(Hello(PROTOCOL, host.token)), "snapshot")
        move = await next_move()
        sent_at = perf_counter()
        alone = await mover.ask(move, "ack") - sent_at
        move, hello = await next_move(), msgspec.json.encode(Hello(PROTOCOL))
        crowd = await asyncio.gather(*(connect(stack) for _ in range(size)))
        began = perf_counter()
        snapshots = [socket.ask(hello, "snapshot") for socket in crowd]
        sent_at = perf_counter()
        ack = await mover.ask(move, "ack") - sent_at
        return Timing(alone, ack, max(await asyncio.gather(*snapshots)) - began)

    with ExitStack() as stack:
        work = asyncio.create_task(measure(stack))
        stack.callback(work.cancel)
        return await next(asyncio.as_completed([work, failure], timeout=TIMEOUT_SECONDS))
