"""A club's overview, followed over one socket that goes to another node whenever it loses one."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from loadtest.faults.recording_client import SILENCE_SECONDS
from zootable_protocol.client import Client
from zootable_protocol.clubs import ClubMade
from zootable_protocol.patch import merge
from zootable_protocol.terms import PROTOCOL, JsonObject


class Overview:
    """Holds the view that the organiser's page would show."""

    def __init__(self, nodes: Sequence[Client], club: ClubMade) -> None:
        self.view: JsonObject = {"tables": {}, "boards": {}}
        self._urls = [socket_url(node, f"clubs/{club.club}") for node in nodes]
        self._hello = json.dumps({"type": "hello", "protocol": PROTOCOL, "token": club.token})
        self._changed = asyncio.Event()

    async def follow(self) -> None:
        for url in cycle(self._urls):
            with suppress(OSError, WebSocketException):
                await self._follow_at(url)
            await asyncio.sleep(0.2)

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    def board_of(self, match: str) -> JsonObject | None:
        tables = self.view["tables"]
        number = next((n for n, table in tables.items() if table["match"] == match), None)
        board: JsonObject | None = self.view["boards"].get(number)
        return board

    async def _follow_at(self, url: str) -> None:
        socket = await connect(url, proxy=None, open_timeout=SILENCE_SECONDS)
        try:
            await socket.send(self._hello)
            async for text in socket:
                frame = json.loads(text)
                if frame["type"] in ("snapshot", "update"):
                    held = self.view if frame["type"] == "update" else {}
                    self.view = merge(held, frame["view"])
                    self._changed.set()
        finally:
            socket.transport.abort()


def socket_url(node: Client, path: str) -> str:
    return f"ws{node.url.removeprefix('http')}/api/{path}/socket"
