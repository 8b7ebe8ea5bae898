"""uvicorn's HTTP protocol, which by itself would wait for ever for a request that never ends."""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from zootable.node import limits


class HttpProtocol(H11Protocol):
    """Closes a connection that has begun a request, or is new, and does not get to its handler."""

    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def data_received(self, data: bytes) -> None:
        self._start_waiting()
        before = self.cycle
        super().data_received(data)
        if self.cycle is not before or (self.cycle and not self.cycle.response_complete):
            self._stop_waiting()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._stop_waiting()
        super().handle_websocket_upgrade(event)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        is_answered = self.cycle.response_complete and self.transport.get_protocol() is self
        if is_answered and self.conn.trailing_data[0]:  # Part of the next request is here.
            self._start_waiting()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _start_waiting(self) -> None:
        if self._deadline is None:
            self._deadline = self.loop.call_later(limits.HEADER_SECONDS, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None
