"""A spectator at a match that the generator does not play."""

import asyncio

import msgspec

from loadtest.mirror import decode, read
from loadtest.wire.address import Address
from loadtest.wire.websocket import Socket, Traffic
from zootable_protocol.frames import Hello
from zootable_protocol.terms import PROTOCOL, JsonObject


class Spectator(Socket):
    def __init__(self, traffic: Traffic) -> None:
        super().__init__(traffic)
        self.first_view: JsonObject | None = None
        self.updates = 0
        self._arrived = asyncio.Event()

    async def watch(self, address: Address, match: str) -> None:
        await self.connect(address, f"/api/matches/{match}/socket")
        await self._arrived.wait()

    def on_open(self) -> None:
        self.send(msgspec.json.encode(Hello(PROTOCOL)))

    def on_message(self, message: bytes) -> None:
        frame = read(message)
        if frame.type == "update":
            self.updates += 1
        elif frame.type == "snapshot" and self.first_view is None:
            self.first_view = decode(frame.public)
            self._arrived.set()
