"""JSON over kept-alive HTTP connections. httpx would take longer to seat 10,000 than the server."""

import asyncio
from time import monotonic
from typing import Any, cast

import httptools
import msgspec

from loadtest.errors import LoadError
from loadtest.wire.address import Address

# Servers close a quiet connection after five seconds or so; a request must not race that.
REUSE_SECONDS = 2.0


class HttpConnection(asyncio.Protocol):
    """One connection, with one request at a time."""

    def __init__(self) -> None:
        self.used = monotonic()
        self._parser = httptools.HttpResponseParser(self)
        self._body = b""
        self._answer: asyncio.Future[tuple[int, bytes]] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def ask(self, request: bytes) -> asyncio.Future[tuple[int, bytes]]:
        self._body = b""
        self._answer = asyncio.get_running_loop().create_future()
        self.transport.write(request)
        return self._answer

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except httptools.HttpParserError:
            self.transport.abort()

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        self.used = monotonic()
        if not self._parser.should_keep_alive():
            self.transport.close()
        if self._answer and not self._answer.done():
            self._answer.set_result((self._parser.get_status_code(), self._body))

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answer and not self._answer.done():
            self._answer.set_exception(LoadError("the server gave no HTTP answer"))


class Http:
    def __init__(self, address: Address) -> None:
        self.address = address
        self._idle: list[HttpConnection] = []

    async def get(self, path: str, token: str | None = None) -> Any:
        return await self._request("GET", path, b"", token)

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        return await self._request("POST", path, msgspec.json.encode(body), token)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().transport.close()

    async def _request(self, method: str, path: str, body: bytes, token: str | None) -> Any:
        head = (
            f"{method} {self.address.base}{path} HTTP/1.1\r\nHost: {self.address.authority}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        )
        if token:
            head += f"Authorization: Bearer {token}\r\n"
        exchange = self._reusable() or await self.address.connect(HttpConnection)
        try:
            status, answer = await exchange.ask(f"{head}\r\n".encode() + body)
        except BaseException:
            exchange.transport.abort()
            raise
        self._idle.append(exchange)
        if status == 429:
            raise LoadError("the server limits rates: start it with --no-rate-limits")
        if status >= 300:
            raise LoadError(f"{method} {path}: {status} {answer[:200].decode(errors='replace')}")
        try:
            return msgspec.json.decode(answer)
        except msgspec.DecodeError:
            raise LoadError(f"{method} {path}: the answer is not JSON") from None

    def _reusable(self) -> HttpConnection | None:
        while self._idle:
            exchange = self._idle.pop()
            if not exchange.transport.is_closing() and monotonic() - exchange.used < REUSE_SECONDS:
                return exchange
            exchange.transport.close()
        return None
