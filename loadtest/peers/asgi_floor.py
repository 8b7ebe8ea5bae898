"""The floor again, on Starlette's websockets through uvicorn's ASGI, to show what those cost."""

import sys
from collections import defaultdict

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

HOST, PORT, UPDATE, ACK = sys.argv[1:]

tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


async def echo(socket: WebSocket) -> None:
    table = tables[socket.url.path]
    await socket.accept()
    table.append(socket)
    try:
        async for _ in socket.iter_text():
            for viewer in table:
                await viewer.send_text(UPDATE)
                if viewer is socket:
                    await viewer.send_text(ACK)
    finally:
        table.remove(socket)


uvicorn.run(
    Starlette(routes=[WebSocketRoute("/{table}", echo)]),
    host=HOST,
    port=int(PORT),
    ws="websockets-sansio",
    backlog=4096,
    log_level="warning",
)
