"""One socket's conversation: hello, then moves, undos, hints and reactions."""

import asyncio
import time
from contextlib import suppress
from itertools import count

from msgspec import DecodeError, Struct
from msgspec.json import Decoder

from zootable.live.notes import TurnSeen
from zootable.live.room import Room
from zootable.live.viewers import Viewer
from zootable.match.access import hash_token
from zootable.match.checks import require_turn
from zootable.match.commands.moves import Move, TakeHint
from zootable.node import limits
from zootable.node.metrics import ACK_SECONDS
from zootable.node.throttle import too_fast
from zootable.node.websocket import WebSocket
from zootable.service.rooms import Rooms
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol import frames
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import PROTOCOL, MoveId

_UNDECODABLE = (DecodeError, UnicodeDecodeError, RecursionError)


class _AnyFrame(Struct):
    id: MoveId | None = None


_numbers = count()
_read_frame = Decoder(frames.ClientFrame).decode
_read_id = Decoder(_AnyFrame).decode


class Session:
    """Turns one socket's frames into commands, and answers them."""

    def __init__(self, rooms: Rooms, socket: WebSocket, code: str, caller: str) -> None:
        self._rooms = rooms
        self._node = rooms.node
        self._code = code
        self._caller = caller
        self._number = next(_numbers)
        self._viewer = Viewer(socket)
        self._room: Room | None = None
        self._hint: asyncio.Task[None] | None = None
        self._timeout = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, self._time_out)

    async def receive(self, text: bytes | None, is_too_fast: bool) -> None:
        try:
            if is_too_fast:
                raise too_fast(limits.FRAMES)
            frame = parse_frame(text)
            if self._room is None:
                await self._greet(frame)
            elif isinstance(frame, frames.Act | frames.Undo):
                await self._move(self._room, frame)
            else:
                await self._answer(self._room, frame)
        except (Refusal, StoreUnavailable) as error:
            self._refuse(error, _id_in(text))

    def leave(self) -> None:
        self._timeout.cancel()
        if self._room is not None:
            self._room.detach(self._viewer)

    def _time_out(self) -> None:
        message = f"Say hello within {limits.HELLO_SECONDS} seconds."
        self._viewer.turn_away(Refusal(Code.MALFORMED, message))

    def _refuse(self, error: Refusal | StoreUnavailable, move_id: str | None) -> None:
        refusal = error if isinstance(error, Refusal) else self._node.unavailable(error)
        if self._room is None:
            self._viewer.turn_away(refusal)
        else:
            self._viewer.refuse(refusal, move_id)

    async def _greet(self, hello: frames.ClientFrame) -> None:
        self._timeout.cancel()
        if not isinstance(hello, frames.Hello):
            raise Refusal(Code.MALFORMED, "The first frame must be a hello.")
        if hello.protocol != PROTOCOL:
            raise Refusal(Code.BAD_PROTOCOL, f"This server speaks protocol {PROTOCOL}.")
        viewer = self._viewer
        viewer.token_hash = None if hello.token is None else hash_token(hello.token)
        viewer.wants_advice, viewer.is_lean = hello.advice, hello.lean
        if hello.token is None:
            self._node.sockets.check_spectator(self._caller)
        room = await self._rooms.find(self._code, self._caller, viewer.token_hash)
        if viewer.socket.is_open:
            room.attach(viewer)
            self._room = room

    def _seat(self, room: Room) -> int:
        if self._viewer.token_hash is None:
            raise Refusal(Code.SPECTATOR, "A spectator can only watch.")
        return room.access.require_seat(self._viewer.token_hash)

    async def _move(self, room: Room, frame: frames.Act | frames.Undo) -> None:
        began, viewer = time.perf_counter(), self._viewer
        self._seat(room)
        viewer.awaited_ack = frame.id
        await room.play(Move(frame), viewer)
        # The broadcast sends a new move's ack with its update. This is for one stored before.
        if viewer.awaited_ack is not None:
            receipt = room.access.receipt(self._seat(room), frame.id)
            if receipt is None:
                raise Refusal(Code.UNAVAILABLE, "The log changed meanwhile. Send the same again.")
            viewer.send(frames.Ack(frame.id, receipt.seq))
        ACK_SECONDS.observe(time.perf_counter() - began)

    async def _answer(self, room: Room, frame: frames.ClientFrame) -> None:
        throttle = self._node.throttle
        match frame:
            case frames.Ping():
                self._viewer.send(frames.Pong(room.match.seq))
            case frames.React(emote=emote):
                seat = self._seat(room)
                throttle.charge(limits.REACTIONS, f"{room.code}/{seat}")
                await room.publish(frames.Reaction(seat, emote))
            case frames.Cheer():
                if room.match.table.settings.cheers is False:
                    raise Refusal(Code.CHEERS_OFF, "The host has turned cheering off.")
                throttle.charge(limits.REACTIONS, f"{room.code}/socket {self._number}")
                throttle.charge(limits.CHEERS, room.code)
                await room.publish(frame)
            case frames.Seen(seq=seq):
                if not room.alerts.cancel(seen := TurnSeen(self._seat(room), seq)):
                    await room.notes.publish(seen)
            case frames.AskHint():
                self._seat(room)
                if self._hint is not None and not self._hint.done():
                    raise Refusal(Code.RATE_LIMITED, "The last hint is still on its way.")
                throttle.charge(limits.HINTS, self._caller)
                # In the background, so that a move made meanwhile does not wait for it.
                self._hint = self._node.tasks.spawn(self._give_hint(room, frame))
            case _:
                raise Refusal(Code.MALFORMED, "This socket has already said hello.")

    async def _give_hint(self, room: Room, frame: frames.AskHint) -> None:
        try:
            await room.play(TakeHint(frame.seq), self._viewer)
            asked = room.match
            require_turn(asked, self._seat(room))
            choice = await self._node.bots.hint(asked, self._caller)
            if room.match.game is not asked.game:
                raise Refusal(Code.STALE, "The game moved on before the hint was ready.")
            self._viewer.send(frames.Hint(frame.id, room.match.seq, choice.action, choice.reason))
        except (Refusal, StoreUnavailable) as error:
            self._refuse(error, frame.id)


def parse_frame(text: bytes | None) -> frames.ClientFrame:
    if text is None:
        raise Refusal(Code.MALFORMED, "A frame is text, not binary.")
    try:
        frame: frames.ClientFrame = _read_frame(text)
    except _UNDECODABLE as error:
        raise Refusal(Code.MALFORMED, f"This is not a valid frame: {str(error)[:200]}") from None
    return frame


def _id_in(text: bytes | None) -> str | None:
    """The id of a frame that may be wrong in every other way."""
    with suppress(*_UNDECODABLE):
        return _read_id(text or b"{}").id
    return None
