"""One viewer's socket, which reconnects by itself and sends each move exactly once."""

import asyncio
import random
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from typing import Self, TypeVar

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from . import frames
from .advice import patched
from .mirror import Mirror, OutOfStep
from .refusals import Code, Refusal
from .terms import PROTOCOL, Emote, JsonObject

_PASSING = (Code.UNAVAILABLE, Code.RATE_LIMITED, Code.SERVER_FULL)
_RESEND_SECONDS = 0.3
_read_frame = msgspec.json.Decoder(frames.ServerFrame).decode

Answer = TypeVar("Answer", frames.Ack, frames.Hint)


class Connection(Mirror):
    """`seq`, `seat`, `public`, `private` and `legal` follow the match while this is open.

    A call raises `Refusal` if the server says no, and `ConnectionError` if it stays out of reach
    for `patience` seconds.
    """

    def __init__(
        self,
        url: str,
        token: str | None = None,
        *,
        advice: bool = False,
        patience: float = 60,
        lean: bool = False,
    ) -> None:
        super().__init__()
        self.events: list[JsonObject] = []
        """Those of every update received. `Client.events` has any that were missed."""
        self.presence = frames.Presence([], 0)
        self.advice: frames.Advice | None = None
        self.on_frame: Callable[[frames.ServerFrame], None] | None = None
        """Called with each frame, after it has been applied."""
        self._url = url
        self._hello = frames.Hello(PROTOCOL, token, advice, lean)
        self._patience = patience
        self._socket: ClientConnection | None = None
        self._answers: dict[str, frames.ServerFrame | None] = {}
        self._changed = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._listener = asyncio.create_task(self._stay_connected())
        self._listener.add_done_callback(lambda _: self._changed.set())
        try:
            await self.until(lambda: self.seq > 0)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        socket = self._socket
        self._listener.cancel()
        await asyncio.gather(self._listener, return_exceptions=True)
        if socket is not None:
            await socket.close()

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for frames until `condition()` is true."""
        while not condition():
            if self._listener.done():
                self._listener.result()
            self._changed.clear()
            await self._changed.wait()

    async def turns(self) -> AsyncIterator[Self]:
        """Yield whenever this seat has a move to make, until the match is over."""
        while True:
            await self.until(lambda: self.legal or self.finished)
            if self.finished:
                return
            yield self

    async def act(self, action: Sequence[str | int]) -> int:
        """Make a move. Returns its `seq` once it is stored and this mirror shows it."""
        return await self._move(frames.Act(_new_id(), self.seq, tuple(action)))

    async def undo(self, *, all: bool = False) -> int:
        return await self._move(frames.Undo(_new_id(), self.seq, all))

    async def hint(self) -> frames.Hint:
        return await self._request(frames.AskHint(_new_id(), self.seq), frames.Hint)

    async def react(self, emote: Emote) -> None:
        await self._send(frames.React(emote))

    async def _move(self, frame: frames.Act | frames.Undo) -> int:
        ack = await self._request(frame, frames.Ack)
        await self.until(lambda: self.seq >= ack.seq)
        return ack.seq

    async def _request(
        self, frame: frames.Act | frames.Undo | frames.AskHint, expected: type[Answer]
    ) -> Answer:
        give_up_at = asyncio.get_running_loop().time() + self._patience
        try:
            while True:
                self._answers[frame.id] = None
                answer = await self._answer_to(frame)
                if isinstance(answer, expected):
                    return answer
                if isinstance(answer, frames.Refused):
                    out_of_patience = asyncio.get_running_loop().time() > give_up_at
                    if answer.code not in _PASSING or out_of_patience:
                        raise Refusal(answer.code, answer.message)
                    await asyncio.sleep(_RESEND_SECONDS)
        finally:
            del self._answers[frame.id]

    async def _answer_to(
        self, frame: frames.Act | frames.Undo | frames.AskHint
    ) -> frames.ServerFrame | None:
        """None if the socket dropped first."""
        socket = await self._send(frame)
        await self.until(lambda: self._answers[frame.id] or self._socket is not socket)
        return self._answers[frame.id]

    async def _send(self, frame: frames.ClientFrame) -> ClientConnection:
        await self.until(lambda: self._socket)
        socket = self._socket
        assert socket is not None
        with suppress(ConnectionClosed):
            await socket.send(msgspec.json.encode(frame), text=True)
        return socket

    async def _stay_connected(self) -> None:
        loop = asyncio.get_running_loop()
        reached_at, wait = loop.time(), 0.1
        while True:
            try:
                async with connect(self._url, compression=None, max_size=None) as socket:
                    await socket.send(msgspec.json.encode(self._hello), text=True)
                    async for text in socket:
                        self._take(socket, text)
            except (OSError, WebSocketException, OutOfStep) as error:
                if self.seq == 0:
                    raise ConnectionError(f"Cannot reach {self._url}: {error}") from error
            finally:
                if self._socket is not None:
                    reached_at, wait = loop.time(), 0.1
                self._socket = None
                self._changed.set()
            if loop.time() > reached_at + self._patience:
                raise ConnectionError(f"Lost {self._url} for {self._patience} seconds.")
            # Random, so that a restart does not bring every client back at one instant.
            await asyncio.sleep(random.uniform(wait, 2 * wait))
            wait = min(2 * wait, 2)

    def _take(self, socket: ClientConnection, text: str | bytes) -> None:
        try:
            frame = _read_frame(text)
        except msgspec.ValidationError:
            return  # A newer server's.
        match frame:
            case frames.Snapshot():
                self._socket = socket
                self.apply(frame)
            case frames.Update():
                self.apply(frame)
                self.events += frame.events
            case frames.Presence():
                self.presence = frame
            case frames.Advice():
                self.advice = frame
            case frames.AdvicePatch() if self.advice is not None:
                game = patched(self.advice.game, frame.game, self.legal)
                self.advice = frames.Advice(frame.seq, game)
            case frames.Ack() | frames.Hint() | frames.Refused() if frame.id in self._answers:
                self._answers[frame.id] = frame
            case frames.Refused(id=None) if frame.code not in _PASSING:
                if frame.code != Code.SPECTATOR:
                    raise Refusal(frame.code, frame.message)
        if self.on_frame is not None:
            self.on_frame(frame)
        self._changed.set()


def _new_id() -> str:
    return secrets.token_urlsafe(9)
