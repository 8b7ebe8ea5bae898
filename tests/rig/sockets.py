"""A bare websocket, for tests of what the Python client would hide or never send."""

import asyncio
import json
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect


class BareSocket:
    def __init__(self, socket):
        self.socket = socket
        self.heard = []

    async def send(self, frame):
        await self.socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))

    async def next(self, *types):
        """The next frame of one of these types."""
        async with asyncio.timeout(60):
            while True:
                self.heard.append(json.loads(await self.socket.recv()))
                if self.heard[-1]["type"] in types:
                    return self.heard[-1]

    async def ask(self, frame):
        await self.send(frame)
        return await self.next("ack", "refused", "hint")

    async def close_code(self):
        async with asyncio.timeout(60):
            await self.socket.wait_closed()
        return self.socket.close_code


@asynccontextmanager
async def bare(server, code, token=None, hello=True, **options):
    """With `hello`, the server's first answer is in `.first`."""
    url = f"ws{server.url.removeprefix('http')}/api/matches/{code}/socket"
    async with connect(url, max_queue=None, **options) as socket:
        opened = BareSocket(socket)
        if hello:
            await opened.send({"type": "hello", "protocol": 1, "token": token})
            opened.first = await opened.next("snapshot", "refused")
        yield opened
