"""One HTTP request, as a handler sees it."""

import asyncio
import hmac
import unicodedata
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
from zootable.web.addresses import caller_of
from zootable.web.config import Config
from zootable.web.socket_counts import SocketCounts
from zootable_protocol.bodies import Done
from zootable_protocol.refusals import Code, Refusal

_MAX_DIGITS = 15


@dataclass
class Service:
    """What a worker's requests and sockets share."""

    config: Config
    rooms: Rooms
    sockets: SocketCounts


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
        self.charge(limits.WRONG_CODES, count=0)
        # Percent-encoded, since a browser puts only Latin-1 in a header.
        given = unquote(self.request.headers.get("zootable-passphrase", ""))
        if not hmac.compare_digest(_phrase_hash(given), _phrase_hash(self.config.passphrase)):
            self.charge(limits.WRONG_CODES)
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
