"""The floor: Zootable's own sockets under uvicorn, with no game, views or store behind them.

Any message sends one fixed frame to every socket that was opened at the same path.
"""

import asyncio
import sys
from collections import defaultdict
from typing import cast

import uvicorn
from starlette.applications import Starlette
from websockets.http11 import Request
from websockets.server import ServerProtocol

from zootable.node.websocket import WebSocket, text_frame

HOST, PORT, UPDATE, ACK = sys.argv[1:]
UPDATE_FRAME = text_frame(UPDATE.encode())
UPDATE_AND_ACK = UPDATE_FRAME + text_frame(ACK.encode())

tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


class Echo:
    def __init__(self, wire: WebSocket, table: list[WebSocket]) -> None:
        self._wire, self._table = wire, table
        table.append(wire)

    async def receive(self, text: bytes | None, too_fast: bool) -> None:
        for wire in self._table:
            wire.write(UPDATE_AND_ACK if wire is self._wire else UPDATE_FRAME)

    def leave(self) -> None:
        self._table.remove(self._wire)


class EchoWire(WebSocket):
    def __init__(self, **_from_uvicorn: object) -> None:
        pass

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().__init__(cast(asyncio.Transport, transport), rate_limited=False)

    def data_received(self, data: bytes) -> None:
        if self.receiver is not None:
            super().data_received(data)
            return
        handshake = ServerProtocol()
        handshake.receive_data(data)
        [request] = handshake.events_received()
        assert isinstance(request, Request)
        handshake.send_response(handshake.accept(request))
        self.write(b"".join(handshake.data_to_send()))
        self.receiver = Echo(self, tables[request.path])


uvicorn.run(Starlette(), host=HOST, port=int(PORT), ws=EchoWire, backlog=4096, log_level="warning")
