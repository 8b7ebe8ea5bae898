"""A small async client for a Zootable server.

async with Client("http://127.0.0.1:8000") as server:
    me = await server.join("7K3F9QXA", "Robot")
    async with server.connect(me.match, me.token) as table:
        async for turn in table.turns():
            await turn.act(turn.legal[0])
"""

import secrets
from functools import cache
from typing import Any, Self, TypeVar
from urllib.parse import quote

import httpx
import msgspec

from . import bodies
from .connection import Connection
from .refusals import Code, Refusal
from .terms import Level, Options, Settings

__all__ = ["Client", "Connection", "Refusal", "new_token"]

Answer = TypeVar("Answer")

# Reading the root certificates takes up to 100 ms, so a program's clients share them.
_trust = cache(httpx.create_ssl_context)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Client:
    """A call raises `Refusal` if the server says no, and `ConnectionError` if it is not there."""

    def __init__(self, url: str, *, passphrase: str | None = None) -> None:
        self.url = url.rstrip("/")
        headers = {} if passphrase is None else {"zootable-passphrase": quote(passphrase)}
        # A cancelled request can keep its place in httpx's pool, so a capped one fills up for good.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
        self._http = httpx.AsyncClient(
            base_url=self.url, headers=headers, timeout=30, limits=limits, verify=_trust()
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    def connect(
        self, match: str, token: str | None = None, *, advice: bool = False, lean: bool = False
    ) -> Connection:
        """A seat's socket or, without a token, a spectator's. Open it with `async with`."""
        url = f"ws{self.url.removeprefix('http')}{_path(match)}/socket"
        return Connection(url, token, advice=advice, lean=lean)

    async def games(self) -> list[bodies.GameInfo]:
        return await self.request("GET", "/api/games", list[bodies.GameInfo])

    async def create(
        self,
        game: str,
        name: str,
        *,
        options: Options | None = None,
        first: int | None = None,
        settings: Settings | None = None,
        token: str | None = None,
    ) -> bodies.Seated:
        """`token` may be a player's key, which lists the match among theirs."""
        body = bodies.NewMatch(game, name, options, first, token, settings)
        return await self.request("POST", "/api/matches", bodies.Seated, body)

    async def join(self, match: str, name: str, *, token: str | None = None) -> bodies.Seated:
        """Take a seat. With a `token` from `new_token()`, it is safe to repeat."""
        body = bodies.NewSeat(name, token=token)
        return await self.request("POST", f"{_path(match)}/seats", bodies.Seated, body)

    async def add_bot(self, host: bodies.Seated, level: Level) -> int:
        path, body = f"{_path(host.match)}/seats", bodies.NewSeat(bot=level)
        return (await self.request("POST", path, bodies.Seated, body, host.token)).seat

    async def start(self, host: bodies.Seated, *, first: int | None = None) -> None:
        path = f"{_path(host.match)}/start"
        await self.request("POST", path, bodies.Done, bodies.Start(first), host.token)

    async def summary(self, match: str, token: str | None = None) -> bodies.Summary:
        return await self.request("GET", _path(match), bodies.Summary, token=token)

    async def view(
        self,
        match: str,
        token: str | None = None,
        *,
        at: int | None = None,
        seat: int | None = None,
    ) -> bodies.ViewAt:
        given = {"at": at, "seat": seat}
        query = httpx.QueryParams({name: n for name, n in given.items() if n is not None})
        return await self.request("GET", f"{_path(match)}/view?{query}", bodies.ViewAt, token=token)

    async def events(
        self, match: str, token: str | None = None, *, after: int = 0
    ) -> list[bodies.Happening]:
        path = f"{_path(match)}/events?after={after}"
        return await self.request("GET", path, list[bodies.Happening], token=token)

    async def record(self, match: str, token: str | None = None) -> bytes:
        """A finished match's record, ready to be written to a file."""
        return await self._exchange("GET", f"{_path(match)}/record", None, token)

    async def import_record(self, record: bytes) -> str:
        """Store a record as a new, read-only match, and return its code."""
        return (await self.request("POST", "/api/records", bodies.Imported, record)).match

    async def request(
        self,
        method: str,
        path: str,
        answer: type[Answer],
        body: Any = None,
        token: str | None = None,
    ) -> Answer:
        """Call any route. `answer` is the type to read its reply as, such as `dict`."""
        content = body if body is None or isinstance(body, bytes) else msgspec.json.encode(body)
        return msgspec.json.decode(await self._exchange(method, path, content, token), type=answer)

    async def _exchange(
        self, method: str, path: str, content: bytes | None, token: str | None
    ) -> bytes:
        headers = {"content-type": "application/json"}
        if token is not None:
            headers["authorization"] = f"Bearer {token}"
        try:
            response = await self._http.request(method, path, content=content, headers=headers)
        except httpx.TransportError as error:
            raise ConnectionError(f"Cannot reach {self.url}: {error!r}") from error
        if response.is_success:
            return response.content
        try:
            problem = msgspec.json.decode(response.content, type=bodies.Problem)
        except msgspec.DecodeError:  # A proxy's own error page.
            code = Code.UNAVAILABLE if response.is_server_error else Code.NOT_FOUND
            problem = bodies.Problem(code, f"The answer was HTTP {response.status_code}.")
        raise Refusal(problem.code, problem.message)


def _path(match: str) -> str:
    return f"/api/matches/{quote(match, safe='')}"
