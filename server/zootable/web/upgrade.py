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

from zootable.live.audience import Visitor
from zootable.node import limits
from zootable.node.metrics import SOCKETS
from zootable.node.websocket import WebSocket
from zootable.web.addresses import caller_of, check_origin
from zootable.web.call import Service
from zootable.web.endpoint import refuse
from zootable.web.session import Session
from zootable_protocol.refusals import Code, Refusal

_PATH = re.compile(r"/api/matches/([^/?]+)/socket(\?.*)?")


class Upgrade(WebSocket):
    def __init__(
        self, config: uvicorn.Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        self._service: Service = app_state["service"]
        self._connections = cast(set[WebSocket], server_state.connections)
        self._caller: str | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().__init__(cast(asyncio.Transport, transport), self._service.config.rate_limits)
        self._connections.add(self)

    def data_received(self, data: bytes) -> None:
        if self._caller is not None:
            super().data_received(data)
        elif not self._transport.is_closing():
            self._shake_hands(data)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._connections.discard(self)
        if self._caller is not None:
            self._count(self._caller, -1)

    def _shake_hands(self, whole_request: bytes) -> None:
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
        service = self._service
        self._caller = caller
        self._count(caller, +1)
        try:
            service.rooms.node.throttle.charge(limits.REQUESTS, caller)
            if service.socket_count > limits.MAX_SOCKETS:
                raise Refusal(Code.SERVER_FULL, "This server has all the sockets that it can hold.")
            if (
                service.config.rate_limits
                and service.sockets[caller] > limits.MAX_SOCKETS_AN_ADDRESS
            ):
                message = f"One address may have {limits.MAX_SOCKETS_AN_ADDRESS} sockets open."
                raise Refusal(Code.RATE_LIMITED, message)
        except Refusal as refusal:
            # Said in a frame, since a browser cannot read why a handshake failed.
            Visitor(self).turn_away(refusal)
        else:
            self.receiver = Session(service.rooms, self, code, caller)

    def _count(self, caller: str, change: int) -> None:
        service = self._service
        service.socket_count += change
        service.sockets[caller] += change
        if not service.sockets[caller]:
            del service.sockets[caller]
        SOCKETS.set(service.socket_count)
