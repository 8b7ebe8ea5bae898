"""One websocket, as an asyncio protocol around the `websockets` state machine.

Going round ASGI lets an update be framed once and written straight to every socket, and an idle
socket holds no task. docs/architecture.md says what that saves.
"""

import asyncio
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

import structlog
from websockets.frames import CloseCode, Opcode
from websockets.frames import Frame as Fragment
from websockets.protocol import State
from websockets.server import ServerProtocol

from zootable.node import limits
from zootable.node.arrivals import Arrivals
from zootable.node.metrics import DROPPED_VIEWERS
from zootable.node.throttle import Bucket

_PING_SECONDS = 20
_CLOSE_SECONDS = 2
_SLICE = 1024
_PAUSE_WHEN_TOO_FAST = 0.02

logger = structlog.get_logger()


class Receiver(Protocol):
    async def receive(self, text: bytes | None, too_fast: bool, /) -> None:
        """One whole message; None if it was binary."""

    def leave(self) -> None: ...


def text_frame(payload: bytes) -> bytes:
    """A server's frames are not masked, so these bytes serve for any socket."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload


class WebSocket(asyncio.Protocol):
    """Hands messages to a receiver one at a time, and reads no faster than it takes them."""

    def __init__(
        self, transport: asyncio.Transport, rate_limited: bool, arrivals: Arrivals | None = None
    ) -> None:
        self._transport = transport
        self._arrivals = arrivals
        """Where its first message queues."""
        self._protocol = ServerProtocol(state=State.OPEN, max_size=limits.MAX_FRAME_BYTES)
        self._bucket = Bucket(limits.FRAMES) if rate_limited else None
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(_PING_SECONDS, self._keep_alive)
        self._reading = False
        self._reader: asyncio.Task[None] | None = None
        self._unread = b""
        self._message: bytes | None = None
        self._open = self._heard = True
        self._paused = self._restarting = False
        self.receiver: Receiver | None = None
        self.on_lost: Callable[[WebSocket], None] | None = None
        transport.set_write_buffer_limits(high=limits.MAX_QUEUED_BYTES)
        # Left alone, the kernel would hold megabytes for a viewer who never reads.
        with suppress(OSError):
            kernel_side = transport.get_extra_info("socket")
            kernel_side.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 64 * 1024)

    @property
    def is_open(self) -> bool:
        return self._open

    def write(self, frames: bytes) -> None:
        if self._open and not self._transport.is_closing():
            self._transport.write(frames)

    def close(self, code: int) -> None:
        if self._open and self._protocol.state is State.OPEN:
            self._protocol.send_close(code)
            self._flush()

    def shutdown(self) -> None:
        """uvicorn calls this on SIGTERM. A move under way is stored and acknowledged first."""
        self._restarting = True
        if self._reader is None:
            self.close(CloseCode.SERVICE_RESTART)

    def retire(self, within: float) -> None:
        """uvicorn calls this for a lame-duck period, which Zootable does not use."""

    def data_received(self, data: bytes) -> None:
        self._heard = True
        self._unread += data
        if not self._reading:
            self._reading, arrivals, self._arrivals = True, self._arrivals, None
            if arrivals is None:
                self._start_reading()
            else:
                arrivals.add(self._start_reading)
        elif len(self._unread) > limits.MAX_FRAME_BYTES and not self._paused:
            self._paused = True
            self._transport.pause_reading()

    def pause_writing(self) -> None:
        DROPPED_VIEWERS.inc()
        self._open = False
        self._loop.call_soon(self._transport.abort)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open = False
        self._unread = b""
        self._timer.cancel()
        # Both refer back to the protocol, which would then wait minutes for the collector.
        self._protocol.parser.close()
        self._protocol.parser_exc = None
        if self.receiver is not None:
            self.receiver.leave()
            self.receiver = None
        if self.on_lost is not None:
            self.on_lost(self)

    def _start_reading(self) -> None:
        self._reader = self._loop.create_task(self._read())

    async def _read(self) -> None:
        try:
            while self._unread:
                # A slice at a time, so that a flood of small frames holds up no other socket.
                chunk, self._unread = self._unread[:_SLICE], self._unread[_SLICE:]
                self._protocol.receive_data(chunk)
                for fragment in self._protocol.events_received():
                    assert isinstance(fragment, Fragment)
                    await self._take(fragment)
                self._flush()
                if self._unread:
                    await asyncio.sleep(0)
        except Exception:
            logger.exception("socket_failed")
            self._transport.abort()
        self._reading, self._reader = False, None
        if self._restarting:
            self.close(CloseCode.SERVICE_RESTART)
        if self._paused and not self._transport.is_closing():
            self._paused = False
            self._transport.resume_reading()

    async def _take(self, fragment: Fragment) -> None:
        if not self._open or self._restarting:
            return
        too_fast = self._bucket is not None and not self._bucket.take()
        if too_fast:
            await asyncio.sleep(_PAUSE_WHEN_TOO_FAST)
        if fragment.opcode is Opcode.TEXT:
            self._message = bytes(fragment.data)
        elif fragment.opcode is Opcode.BINARY:
            self._message = None
        elif fragment.opcode is not Opcode.CONT:
            return
        elif self._message is not None:
            self._message += fragment.data
        if not fragment.fin:
            return
        if self._message is not None and not _is_utf8(self._message):
            self._protocol.fail(CloseCode.INVALID_DATA, "A text frame must be UTF-8.")
            self._flush()
        elif self.receiver is not None:
            await self.receiver.receive(self._message, too_fast)

    def _flush(self) -> None:
        """Send what the state machine wants sent: pings, pongs and the closing handshake."""
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                break
            if data:
                self._transport.write(data)
            else:
                self._transport.write_eof()
        if self._open and self._protocol.state is not State.OPEN:
            self._open = False
            self._timer.cancel()
            self._timer = self._loop.call_later(_CLOSE_SECONDS, self._transport.abort)

    def _keep_alive(self) -> None:
        """Pings keep a proxy from closing a quiet socket, and show up a phone that has gone."""
        if not self._heard:
            self._transport.abort()
        elif self._open and self._protocol.state is State.OPEN:
            self._heard = False
            self._timer = self._loop.call_later(_PING_SECONDS, self._keep_alive)
            self._protocol.send_ping(b"")
            self._flush()


def _is_utf8(message: bytes) -> bool:
    try:
        message.decode()
    except UnicodeDecodeError:
        return False
    return True
