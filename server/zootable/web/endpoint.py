"""Between Starlette and a handler: typed bodies in, JSON out, refusals as problems."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_type_hints

from msgspec import DecodeError
from msgspec.json import decode, encode
from starlette.requests import Request
from starlette.responses import Response

from zootable.match.verify import BadRecord
from zootable.node import limits
from zootable.node.throttle import too_fast
from zootable.node.warnings import count_refusal, warn_now_and_then
from zootable.store.pipeline import StoreUnavailable
from zootable.web.addresses import check_host, check_origin
from zootable.web.call import Call
from zootable_protocol.bodies import Problem
from zootable_protocol.refusals import Code, Refusal

_STATUSES = {
    400: "malformed bad_name bad_option bad_record bad_seq no_such_game",
    401: "bad_token",
    403: "bad_origin bad_host bad_passphrase not_host not_your_seat spectator no_spectators",
    404: "not_found no_such_match no_such_seat no_such_request",
    413: "too_large",
    429: "rate_limited",
    503: "server_full store_full unavailable",
}
_STATUS_OF = {Code(code): status for status, codes in _STATUSES.items() for code in codes.split()}
_CONFLICT = 409
_SLOWED_SECONDS = 0.05
# What a browser sends for a text cut inside an emoji. msgspec would call the body truncated.
_LONE_SURROGATE = re.compile(rb"(?i)\\ud[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..)\\ud[c-f]")


@dataclass(frozen=True)
class Endpoint:
    """A handler takes a `Call` and maybe a `body`; its docstring's first line describes it."""

    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    status: int = 200
    query: tuple[str, ...] = ()
    takes: Any = None
    """The type of the body, where the handler reads it itself."""
    gives: Any = None
    """The type of the answer, where the handler returns a ready `Response`."""
    meanwhile: Any = None
    """The type of a 202, where the answer may not be ready yet."""
    token: Literal["required", "optional", "unused"] = "required"
    passphrase: bool = False
    """These two only describe the route. Its handler does the checking."""

    @cached_property
    def body_type(self) -> Any:
        return get_type_hints(self.handler).get("body")

    async def serve(self, request: Request) -> Response:
        call = Call(request)
        try:
            check_host(call.config, call.peer, request.headers)
            if self.path.startswith("/api/"):
                await _pace(call)
            if self.method != "GET":
                check_origin(call.config, call.peer, request.headers)
            body = [await self._read(call)] if self.body_type else []
            answer = await self.handler(call, *body)
        except StoreUnavailable as error:
            return refuse(call.node.unavailable(error))
        except Refusal as refusal:
            return refuse(refusal)
        except asyncio.CancelledError:
            # Only a node that is stopping cancels a request, and uvicorn would make that a 500.
            return refuse(Refusal(Code.UNAVAILABLE, "The server is restarting. Try again."))
        except BadRecord as bad:
            return _problem(Problem(Code.BAD_RECORD, str(bad), bad.cause, bad.entry), 400)
        return answer if isinstance(answer, Response) else as_json(encode(answer), self.status)

    async def _read(self, call: Call) -> Any:
        return decode_body(await call.read_body(limits.MAX_BODY_BYTES), self.body_type)


def decode_body(body: bytes, kind: Any) -> Any:
    try:
        return decode(body.removeprefix(b"\xef\xbb\xbf") or b"{}", type=kind)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        cause = str(error)[:200]
        if _LONE_SURROGATE.search(body):
            cause = "a text in it holds half a character, which is not valid Unicode."
        raise Refusal(Code.MALFORMED, f"This is not a valid body: {cause}") from None


async def _pace(call: Call) -> None:
    """Refuse only the device that repeats itself. A class shares an address, so that is slowed."""
    request, throttle = call.request, call.node.throttle
    device = call.token_hash or (request.client and request.client.port)
    is_repeating = not throttle.allows(
        limits.REPEATS, hash((call.caller, device, request.scope["path"]))
    )
    if is_repeating or not throttle.allows(limits.REQUESTS, call.caller):
        warn_now_and_then("limit_reached", limit="An address's requests are being slowed.")
        await asyncio.sleep(_SLOWED_SECONDS)
    if is_repeating:
        raise too_fast(limits.REPEATS)
    await call.node.arrivals.wait()


def as_json(body: bytes, status: int = 200) -> Response:
    headers = {"cache-control": "no-store", "x-content-type-options": "nosniff"}
    return Response(body, status, headers, "application/json")


def refuse(refusal: Refusal, status: int | None = None) -> Response:
    status = status or _STATUS_OF.get(Code(refusal.code), _CONFLICT)
    return _problem(Problem(refusal.code, refusal.message), status)


def _problem(problem: Problem, status: int) -> Response:
    count_refusal(Refusal(problem.code, problem.message))
    response = as_json(encode(problem), status)
    if status in (429, 503):
        response.headers["retry-after"] = "2"
    if status == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response
