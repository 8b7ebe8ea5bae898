"""One HTTP request, as a handler sees it."""

import asyncio
import hmac
import math
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import unquote

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request

from zootable.live.projections import forget
from zootable.live.room import Room
from zootable.match.access import hash_token
from zootable.match.commands.situation import Command, Deletion
from zootable.node import limits
from zootable.service.rematch import withdraw_offer
from zootable.service.rooms import Rooms
from zootable.store.pipeline import StoreUnavailable
from zootable.store.rows import Stored
from zootable.web.addresses import caller_of
from zootable.web.config import Config
from zootable_protocol.bodies import Done
from zootable_protocol.refusals import Code, Refusal

_MAX_DIGITS = 15
_ENTRY_OVERHEAD = 40
"""Bytes that the store keeps beside an entry."""


@dataclass
class Service:
    """What a worker's requests and sockets share."""

    config: Config
    rooms: Rooms


class Call:
    """Reads a request: who sends it, which match it names, and its numbers and body."""

    def __init__(self, request: Request) -> None:
        service: Service = request.state.service
        self.request = request
        self.config = service.config
        self.rooms = service.rooms
        self.node = service.rooms.node
        self.peer = request.client.host if request.client else ""
        self.caller = caller_of(self.config, self.peer, request.headers)
        self.token = _token_in(request.headers)
        self.token_hash = None if self.token is None else hash_token(self.token)

    def charge(self, rate: limits.Rate, count: int = 1) -> None:
        self.node.throttle.charge(rate, self.caller, count)

    async def charge_storage(self, size: int) -> None:
        """Refuse to store `size` more bytes if the caller, or the store, has had enough."""
        self.charge(limits.STORED_KIB, math.ceil(size / 1024))
        await self.node.store_size.reserve(size)

    async def store_match(
        self, log: Sequence[Stored], seconds: int, is_finished: bool = False
    ) -> str:
        await self.charge_storage(sum(len(stored.entry) + _ENTRY_OVERHEAD for stored in log))
        code = await self.rooms.create(log, seconds, is_finished)
        self.node.throttle.remember_guess(self.caller, code)
        return code

    async def store_table(self, log: Sequence[Stored]) -> str:
        """Store a match that has yet to start, and put it in its host's list."""
        code = await self.store_match(log, limits.OPEN_TABLE_SECONDS)
        with suppress(Refusal, StoreUnavailable):  # It is stored, and whoever opens it lists it.
            await (await self.rooms.open(code, self.caller)).projecting.flush()
        return code

    async def room(self) -> Room:
        typed = self.request.path_params["match"]
        return await self.rooms.find(typed, self.caller, self.token_hash)

    def viewer(self, room: Room) -> int | None:
        return room.access.admit(room.match, self.token_hash)

    def key(self) -> str:
        """The hash of the caller's token, for a route that names no match."""
        if self.token_hash is None:
            raise Refusal(Code.BAD_TOKEN, "This needs a player's key, as Authorization: Bearer.")
        return self.token_hash

    async def submit(self, command: Command, room: Room | None = None) -> Done:
        """Carry out the caller's command, and answer once the lists agree with it."""
        room = room or await self.room()
        if isinstance(await room.submit(command, self.token_hash), Deletion):
            await forget(self.node.store, room.code)
            await withdraw_offer(self.rooms, room)
            return Done(0)
        await room.projecting.settle()
        return Done(room.match.seq)

    def require_passphrase(self) -> None:
        if self.config.passphrase is None:
            return
        # Percent-encoded, since a browser puts only Latin-1 in a header.
        given = _phrase_hash(unquote(self.request.headers.get("zootable-passphrase", "")))
        is_right = hmac.compare_digest(given, _phrase_hash(self.config.passphrase))
        self.node.throttle.charge_guess(self.caller, given, is_right)
        if not is_right:
            raise Refusal(Code.BAD_PASSPHRASE, "Making a table here takes the server's passphrase.")

    def number(self, name: str) -> int | None:
        """A whole number from the path or the query."""
        text = self.request.path_params.get(name) or self.request.query_params.get(name)
        if text is None:
            return None
        if not (text.isascii() and text.isdecimal() and len(text) <= _MAX_DIGITS):
            raise Refusal(Code.MALFORMED, f"{name} must be a whole number, from 0.")
        return int(text)

    def named_seat(self) -> int:
        seat = self.number("seat")
        assert seat is not None
        return seat

    async def read_body(self, limit: int) -> bytes:
        # Starlette's own limit answers in plain text, where clients expect a problem.
        too_large = Refusal(Code.TOO_LARGE, f"This body may be at most {limit:,} bytes.")
        if int(self.request.headers.get("content-length", 0)) > limit:
            raise too_large
        body = bytearray()
        try:
            async with asyncio.timeout(limits.BODY_SECONDS):
                async for chunk in self.request.stream():
                    body += chunk
                    if len(body) > limit:
                        raise too_large
        except (TimeoutError, ClientDisconnect):
            raise Refusal(Code.MALFORMED, "The body did not arrive whole.") from None
        return bytes(body)


def _token_in(headers: Headers) -> str | None:
    """Our own header comes first, since a proxy's password may have taken the usual one."""
    if own := headers.get("zootable-token", "").strip():
        return own
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _phrase_hash(phrase: str) -> str:
    return hash_token(unicodedata.normalize("NFKC", phrase).strip())
