"""A viewer that goes to another node whenever it loses one, and records every frame."""

import asyncio
import hashlib
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from zootable_protocol import frames
from zootable_protocol.mirror import Mirror, OutOfStep
from zootable_protocol.refusals import Code
from zootable_protocol.terms import PROTOCOL, Action, JsonObject

TRANSIENT = (Code.UNAVAILABLE, Code.SERVER_FULL)
RETRY_SECONDS = 0.3
SILENCE_SECONDS = 2.0
"""How long a node may take to answer. Shorter than a stall, so that a move reaches two nodes."""

Move = frames.Act | frames.Undo
read_frame = msgspec.json.Decoder(frames.ServerFrame).decode


class SeenView(NamedTuple):
    seq: int
    digest: bytes
    in_snapshot: bool


@dataclass
class Transcript:
    seat: int | None
    views: list[SeenView] = field(default_factory=list)
    sent: dict[str, Move] = field(default_factory=dict)
    acks: list[frames.Ack] = field(default_factory=list)
    refused: set[str] = field(default_factory=set)
    """The moves that were said to have changed nothing."""
    anomalies: list[str] = field(default_factory=list)
    resends: int = 0


def digest(public: JsonObject, private: JsonObject, legal: Sequence[Action]) -> bytes:
    seen = msgspec.json.encode((public, private, legal), order="sorted")
    return hashlib.sha256(seen).digest()[:8]


class RecordingClient(Mirror):
    def __init__(
        self, urls: Sequence[str], seat: int | None, token: str | None, luck: random.Random
    ) -> None:
        """It begins at the first of `urls`."""
        super().__init__()
        self.transcript = Transcript(seat)
        self._urls = urls
        self._hello = frames.Hello(PROTOCOL, token)
        self._luck = luck
        self._socket: ClientConnection | None = None
        self._answers: dict[str, frames.Ack | frames.Refused] = {}
        self._changed = asyncio.Event()

    async def listen(self) -> None:
        url = self._urls[0]
        while True:
            try:
                await self._listen_at(url)
            except OutOfStep as error:
                self.transcript.anomalies.append(str(error))
            except (OSError, WebSocketException):
                pass
            self._socket = None
            self._changed.set()
            url = self._luck.choice([other for other in self._urls if other != url] or [url])
            await asyncio.sleep(self._luck.uniform(0.05, 0.4))

    def cut(self) -> None:
        """Drop the socket with no close frame, as a phone that loses its signal does."""
        if self._socket is not None:
            self._socket.transport.abort()
            self._socket = None

    async def until(self, condition: Callable[[], object], seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()

    async def send(self, move: Move) -> ClientConnection:
        await self.until(lambda: self._socket)
        socket = self._socket
        assert socket is not None
        self.transcript.resends += move.id in self.transcript.sent
        self.transcript.sent[move.id] = move
        with suppress(WebSocketException):
            await socket.send(msgspec.json.encode(move), text=True)
        return socket

    async def deliver(self, move: Move) -> frames.Ack | frames.Refused:
        """Send a move, again and again, until its fate is known."""
        while True:
            answer = await self._ask(move)
            if answer is None:
                self.cut()
            elif isinstance(answer, frames.Ack) or answer.code not in TRANSIENT:
                return answer
            else:
                await asyncio.sleep(RETRY_SECONDS)

    async def _ask(self, move: Move) -> frames.Ack | frames.Refused | None:
        self._answers.pop(move.id, None)
        socket = await self.send(move)
        await self.until(
            lambda: move.id in self._answers or self._socket is not socket, SILENCE_SECONDS
        )
        return self._answers.get(move.id)

    async def _listen_at(self, url: str) -> None:
        socket = await connect(url, compression=None, proxy=None, open_timeout=SILENCE_SECONDS)
        try:
            await socket.send(msgspec.json.encode(self._hello), text=True)
            async for text in socket:
                self._take(socket, read_frame(text))
                self._changed.set()
        finally:
            socket.transport.abort()

    def _take(self, socket: ClientConnection, frame: frames.ServerFrame) -> None:
        match frame:
            case frames.Snapshot() | frames.Update():
                self.apply(frame)
                if in_snapshot := isinstance(frame, frames.Snapshot):
                    self._socket = socket
                seen = digest(self.public, self.private, self.legal)
                self.transcript.views.append(SeenView(self.seq, seen, in_snapshot))
            case frames.Ack():
                self._answers[frame.id] = frame
                self.transcript.acks.append(frame)
            case frames.Refused(id=str(move_id)):
                self._answers[move_id] = frame
                if frame.code not in TRANSIENT:
                    self.transcript.refused.add(move_id)
            case frames.Refused() if frame.code not in TRANSIENT:
                # A node that wakes from a stall may find that our time to say hello is up.
                if frame.code != Code.MALFORMED:
                    self.transcript.anomalies.append(f"turned away: {frame.message}")
