"""One socket's conversation: hello, then moves, undos, hints and reactions."""

import asyncio
import time
import zlib
from contextlib import suppress

from msgspec import DecodeError, Struct
from msgspec.json import Decoder

from zootable.bundles.registry import bundle_of
from zootable.live.audience import Visitor, admit
from zootable.live.room import Proposal, Room
from zootable.match.access import Meta, hash_token
from zootable.match.checks import check_hint, require_turn
from zootable.match.projector import encode
from zootable.match.state import Match
from zootable.node import limits
from zootable.node.metrics import ACK_SECONDS
from zootable.node.websocket import WebSocket
from zootable.service.rooms import Rooms
from zootable.store.entries import now
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol import frames
from zootable_protocol.record import ActEntry, HintEntry, UndoEntry
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import PROTOCOL, MoveId

_UNDECODABLE = (DecodeError, UnicodeDecodeError, RecursionError)


class _AnyFrame(Struct):
    id: MoveId | None = None


_read_frame = Decoder(frames.ClientFrame).decode
_read_id = Decoder(_AnyFrame).decode


class Session:
    def __init__(self, rooms: Rooms, wire: WebSocket, code: str, caller: str) -> None:
        self._rooms = rooms
        self._code = code
        self._caller = caller
        self._visitor = Visitor(wire)
        self._room: Room | None = None
        self._hint: asyncio.Task[None] | None = None
        self._patience = asyncio.get_running_loop().call_later(limits.HELLO_SECONDS, self._give_up)

    async def receive(self, text: bytes | None, too_fast: bool) -> None:
        try:
            if too_fast:
                raise limits.too_fast(limits.FRAMES)
            frame = _parse(text)
            if self._room is None:
                await self._greet(frame)
            elif isinstance(frame, frames.Act | frames.Undo):
                await self._move(self._room, frame)
            else:
                await self._converse(self._room, frame)
        except (Refusal, StoreUnavailable) as error:
            self._refuse(error, _id_in(text))

    def leave(self) -> None:
        self._patience.cancel()
        if self._room is not None:
            self._room.detach(self._visitor)

    def _give_up(self) -> None:
        message = f"Say hello within {limits.HELLO_SECONDS} seconds."
        self._visitor.turn_away(Refusal(Code.MALFORMED, message))

    def _refuse(self, error: Refusal | StoreUnavailable, move_id: str | None) -> None:
        refusal = (
            self._rooms.node.unavailable(error) if isinstance(error, StoreUnavailable) else error
        )
        if self._room is None:
            self._visitor.turn_away(refusal)
        else:
            self._visitor.refuse(refusal, move_id)

    async def _greet(self, hello: frames.ClientFrame) -> None:
        self._patience.cancel()
        if not isinstance(hello, frames.Hello):
            raise Refusal(Code.MALFORMED, "The first frame must be a hello.")
        if hello.protocol != PROTOCOL:
            raise Refusal(Code.BAD_PROTOCOL, f"This server speaks protocol {PROTOCOL}.")
        visitor = self._visitor
        visitor.token_hash = None if hello.token is None else hash_token(hello.token)
        visitor.wants_advice = hello.advice
        room = await self._rooms.find(self._code, self._caller, visitor.token_hash)
        if visitor.wire.is_open:
            room.attach(visitor)
            self._room = room

    def _seat(self, room: Room) -> int:
        """Asked anew for each attempt, since reading the log may void or renumber the seat."""
        if self._visitor.seat is None:
            raise Refusal(Code.SPECTATOR, "A spectator can only watch.")
        if not self._visitor.wire.is_open:
            # No longer in the audience, so nothing keeps its seat up to date.
            self._visitor.seat = admit(room.journal, self._visitor.token_hash)
            assert self._visitor.seat is not None
        return self._visitor.seat

    async def _move(self, room: Room, frame: frames.Act | frames.Undo) -> None:
        began = time.perf_counter()
        seat = self._seat(room)
        meta = Meta(id=frame.id, asked=zlib.crc32(encode(frame)))

        def propose() -> Proposal | None:
            nonlocal seat
            seat, match = self._seat(room), room.match
            if receipt := room.journal.access.receipts.get((seat, frame.id)):
                if receipt.asked != meta.asked:
                    raise Refusal(Code.ID_REUSED, "This id was used for another move or seq.")
                return None
            if isinstance(frame, frames.Act):
                _require_current(match, frame.seq)
                return Proposal(ActEntry(now(), seat, frame.action), meta)
            if match.turn == seat:
                _require_current(match, frame.seq)
            return Proposal(UndoEntry(now(), seat, len(match.undoable) if frame.all else 1), meta)

        await room.commit(propose)
        self._visitor.send(frames.Ack(frame.id, room.journal.access.receipts[seat, frame.id].seq))
        ACK_SECONDS.observe(time.perf_counter() - began)

    async def _converse(self, room: Room, frame: frames.ClientFrame) -> None:
        throttle = room.node.throttle
        match frame:
            case frames.Ping():
                self._visitor.send(frames.Pong(room.match.seq))
            case frames.React(emote=emote):
                seat = self._seat(room)
                throttle.charge(limits.REACTIONS, f"{room.code}/{seat}")
                await room.company.react(frames.Reaction(seat, emote))
            case frames.AskHint():
                self._seat(room)
                if self._hint is not None and not self._hint.done():
                    raise Refusal(Code.RATE_LIMITED, "The last hint is still on its way.")
                throttle.charge(limits.HINTS, self._caller)
                # In the background, so that a move made meanwhile does not wait for it.
                self._hint = room.node.spawn(self._give_hint(room, frame))
            case _:
                raise Refusal(Code.MALFORMED, "This socket has already said hello.")

    async def _give_hint(self, room: Room, frame: frames.AskHint) -> None:
        def propose() -> Proposal | None:
            seat, match = self._seat(room), room.match
            _require_current(match, frame.seq)
            check_hint(match, seat)
            return None if match.hinted_at > match.moved_at else Proposal(HintEntry(now(), seat))

        try:
            await room.commit(propose)
            asked = room.match
            require_turn(asked, self._seat(room))
            choice = await room.node.bots.choose(asked, bundle_of(asked.rules).policy.hint_level)
            if room.match.game is not asked.game:
                raise Refusal(Code.STALE, "The game moved on before the hint was ready.")
            self._visitor.send(frames.Hint(frame.id, room.match.seq, choice.action, choice.reason))
        except (Refusal, StoreUnavailable) as error:
            self._refuse(error, frame.id)


def _require_current(match: Match, seq: int) -> None:
    if seq > match.seq:
        raise Refusal(Code.STALE, f"The log has {match.seq} entries, not {seq}.")
    if seq < match.moved_at:
        raise Refusal(Code.STALE, f"The game has moved on since seq {seq}, to {match.seq}.")


def _parse(text: bytes | None) -> frames.ClientFrame:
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
