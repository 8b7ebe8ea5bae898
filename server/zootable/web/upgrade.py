"""The websocket handshake. uvicorn hands each upgrade request to this class."""

import asyncio
import re
from typing import Any, cast
from urllib.parse import unquote

import uvicorn
from starlette.datastructures import Headers
from uvicorn.server import ServerState
from websockets.http11 import Request
from websockets.server import ServerProtocol

from zootable.live.viewers import Viewer
from zootable.node.websocket import WebSocket
from zootable.web.addresses import caller_of, check_origin
from zootable.web.call import Service
from zootable.web.endpoint import refuse
from zootable.web.session import Session
from zootable_protocol.refusals import Code, Refusal

_PATH = re.compile(r"/api/matches/([^/?]+)/socket(\?.*)?")


class Upgrade(asyncio.Protocol):
    """Answers one handshake, and then passes the connection on to a `WebSocket`."""

    def __init__(
        self, config: uvicorn.Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        self._service: Service = app_state["service"]
        self._connections = cast(set[WebSocket], server_state.connections)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, whole_request: bytes) -> None:
        handshake = ServerProtocol()
        handshake.receive_data(whole_request)
        for request in handshake.events_received():
            assert isinstance(request, Request)
            try:
                code, caller = self._examine(request)
                response = handshake.accept(request)
            except Refusal as refusal:
                problem = refuse(refusal)
                response = handshake.reject(problem.status_code, bytes(problem.body).decode())
            handshake.send_response(response)
            self._transport.write(b"".join(handshake.data_to_send()))
            if response.status_code == 101:
                self._open_session(code, caller)
                return
        self._transport.close()

    def _examine(self, request: Request) -> tuple[str, str]:
        config = self._service.config
        pairs = request.headers.raw_items()
        headers = Headers(
            raw=[(k.lower().encode(), v.encode("ascii", "replace")) for k, v in pairs]
        )
        peer = (self._transport.get_extra_info("peername") or ("",))[0]
        path = _PATH.fullmatch(request.path)
        if path is None:
            raise Refusal(Code.NOT_FOUND, "There is no socket at this address.")
        check_origin(config, peer, headers)
        return unquote(path[1]), caller_of(config, peer, headers)

    def _open_session(self, code: str, caller: str) -> None:
        service, connections = self._service, self._connections

        def forget(lost: WebSocket) -> None:
            connections.discard(lost)
            service.sockets.add(caller, -1)

        socket = WebSocket(self._transport, service.config.rate_limits, service.rooms.node.arrivals)
        socket.on_lost = forget
        self._transport.set_protocol(socket)
        connections.add(socket)  # So that uvicorn closes it when it stops.
        service.sockets.add(caller, +1)
        try:
            service.sockets.check(caller)
        except Refusal as refusal:
            # Said in a frame, since a browser cannot read why a handshake failed.
            Viewer(socket).turn_away(refusal)
        else:
            socket.receiver = Session(service.rooms, socket, code, caller)
