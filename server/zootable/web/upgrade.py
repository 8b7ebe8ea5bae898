"""The websocket handshake. uvicorn hands each upgrade request to this class."""

import asyncio
import re
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

import uvicorn
from starlette.datastructures import Headers
from uvicorn.server import ServerState
from websockets.datastructures import Headers as ResponseHeaders
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from zootable.live.viewers import Viewer
from zootable.node.websocket import WebSocket
from zootable.web.addresses import caller_of, check_host, check_origin
from zootable.web.call import Service
from zootable.web.club_session import ClubSession
from zootable.web.endpoint import refuse
from zootable.web.session import Session
from zootable_protocol.refusals import Code, Refusal

_PATH = re.compile(r"/api/(matches|clubs)/([^/?]+)/socket(\?.*)?")
_SESSIONS: dict[str, type[Session | ClubSession]] = {"matches": Session, "clubs": ClubSession}
_UNUSED_HEADER = re.compile(
    rb"(?i)\r\n(?!(host|origin|upgrade|connection|sec-websocket-[a-z]+|x-forwarded-[a-z]+):)[^\r]+"
)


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
        # `websockets` refuses long lines, and other apps' cookies can make very long ones.
        handshake.receive_data(_UNUSED_HEADER.sub(b"", whole_request))
        try:
            request = next(iter(handshake.events_received()), None)
            if not isinstance(request, Request):
                raise Refusal(Code.MALFORMED, "This is not a valid websocket handshake.")
            kind, code, caller = self._examine(request)
            response = handshake.accept(request)
            if response.status_code != 101:
                raise Refusal(
                    Code.MALFORMED, f"The handshake failed: {handshake.handshake_exc}"[:200]
                )
        except Refusal as refusal:
            self._transport.write(_rejection(refusal))
            self._transport.close()
        else:
            self._transport.write(response.serialize())
            self._open_session(kind, code, caller)

    def _examine(self, request: Request) -> tuple[str, str, str]:
        config = self._service.config
        pairs = request.headers.raw_items()
        headers = Headers(
            raw=[(k.lower().encode(), v.encode("ascii", "replace")) for k, v in pairs]
        )
        peer = (self._transport.get_extra_info("peername") or ("",))[0]
        path = _PATH.fullmatch(request.path)
        if path is None:
            raise Refusal(Code.NOT_FOUND, "There is no socket at this address.")
        check_host(config, peer, headers)
        check_origin(config, peer, headers)
        return path[1], unquote(path[2]), caller_of(config, peer, headers)

    def _open_session(self, kind: str, code: str, caller: str) -> None:
        service, node, connections = self._service, self._service.rooms.node, self._connections

        def forget(lost: WebSocket) -> None:
            connections.discard(lost)
            node.sockets.add(caller, -1)

        socket = WebSocket(self._transport, service.config.rate_limits, node.arrivals)
        socket.on_lost = forget
        self._transport.set_protocol(socket)
        connections.add(socket)  # So that uvicorn closes it when it stops.
        node.sockets.add(caller, +1)
        try:
            node.sockets.check(caller)
        except Refusal as refusal:
            # Said in a frame, since a browser cannot read why a handshake failed.
            Viewer(socket).turn_away(refusal)
        else:
            socket.receiver = _SESSIONS[kind](service.rooms, socket, code, caller)


def _rejection(refusal: Refusal) -> bytes:
    problem = refuse(refusal)
    status = HTTPStatus(problem.status_code)
    extra = {"connection": "close", "sec-websocket-version": "13"}
    headers = ResponseHeaders({**problem.headers, **extra})
    return Response(status.value, status.phrase, headers, bytes(problem.body)).serialize()
