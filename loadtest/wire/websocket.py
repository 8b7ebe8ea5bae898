"""A websocket client made of callbacks, with no task, queue or timer of its own."""

import asyncio
import os
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from websockets.frames import Frame, Opcode

from loadtest.errors import LoadError
from loadtest.wire.address import Address

WHOLE_TEXT, WHOLE_BINARY, FINAL = 0x81, 0x82, 0x80


@dataclass(slots=True)
class Traffic:
    """What the sockets of one run share."""

    fail: Callable[[Exception], None]
    bytes: int = 0
    """Both ways, with websocket framing but without the handshake, TCP or IP."""


class Socket(asyncio.Protocol):
    """Subclasses speak one server's protocol in `on_open` and `on_message`."""

    def __init__(self, traffic: Traffic) -> None:
        self._traffic = traffic
        self._transport: asyncio.Transport | None = None
        self._upgraded = False
        self._unread = b""
        self._fragments = b""

    def on_open(self) -> None:
        """The handshake is done."""

    def on_message(self, message: bytes) -> None:
        raise NotImplementedError

    async def connect(self, address: Address, path: str) -> None:
        await address.connect(lambda: self)
        assert self._transport is not None
        self._transport.write(
            f"GET {address.base}{path} HTTP/1.1\r\nHost: {address.authority}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )

    def send(self, message: bytes, opcode: Opcode = Opcode.TEXT) -> None:
        if self._transport is not None:
            frame = Frame(opcode, message).serialize(mask=True)
            self._traffic.bytes += len(frame)
            self._transport.write(frame)

    def close(self) -> None:
        if self._transport is not None:
            if self._upgraded:
                self.send((1000).to_bytes(2), Opcode.CLOSE)
            self._transport.close()
            self._transport = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._transport is not None:
            self._transport = None
            self._traffic.fail(LoadError("the server dropped a socket"))

    def data_received(self, data: bytes) -> None:
        try:
            if self._upgraded:
                self._read_frames(data)
            else:
                self._read_handshake(data)
        except Exception as error:
            self._traffic.fail(error)

    def _read_handshake(self, data: bytes) -> None:
        self._unread += data
        head, complete, rest = self._unread.partition(b"\r\n\r\n")
        if not complete:
            return
        if not head.startswith(b"HTTP/1.1 101"):
            status = head.partition(b"\r\n")[0].decode(errors="replace")
            raise LoadError(f"the server turned down a socket: {status}")
        self._upgraded, self._unread = True, b""
        self.on_open()
        self._read_frames(rest)

    def _read_frames(self, data: bytes) -> None:
        self._traffic.bytes += len(data)
        if self._unread:
            data = self._unread + data
        at, size = 0, len(data)
        while size - at >= 2:
            length, start = data[at + 1], at + 2
            if length >= 126:
                start += 2 if length == 126 else 8
                length = int.from_bytes(data[at + 2 : start])
            if start + length > size:
                break
            first, at = data[at], start + length
            if first in (WHOLE_TEXT, WHOLE_BINARY):
                self.on_message(data[start:at])
            else:
                self._read_rare_frame(first, data[start:at])
        self._unread = data[at:]

    def _read_rare_frame(self, first: int, payload: bytes) -> None:
        match Opcode(first & 0x0F):
            case Opcode.PING:
                self.send(payload, Opcode.PONG)
            case Opcode.CLOSE if self._transport is not None:
                raise LoadError(f"the server closed a socket with {int.from_bytes(payload[:2])}")
            case Opcode.TEXT | Opcode.BINARY | Opcode.CONT:
                self._fragments += payload
                if first & FINAL:
                    message, self._fragments = self._fragments, b""
                    self.on_message(message)
