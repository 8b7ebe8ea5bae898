"""A copy of a browser's players in a cookie, which Safari keeps when it wipes a site's storage.

The cookie opens nothing. It is only ever handed back to our own page.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode

from msgspec import DecodeError, msgpack
from msgspec.json import encode
from msgspec.structs import astuple
from starlette.responses import Response

from zootable.web.call import Call
from zootable.web.endpoint import as_json
from zootable_protocol.bodies import DevicePlayers, Empty, KeptPlayer
from zootable_protocol.refusals import Code, Refusal

_MAX_COOKIE_BYTES = 4000
_LONGEST_LIFE_SECONDS = 400 * 24 * 3600

_read_players = msgpack.Decoder(list[tuple[str, str, str | None]]).decode


async def keep(call: Call, body: DevicePlayers) -> Response:
    """Keep the browser's players in an HttpOnly cookie. With none, the cookie is deleted."""
    name = _cookie_name(call)
    value = urlsafe_b64encode(msgpack.encode(list(map(astuple, body.players)))).decode()
    if len(value) > _MAX_COOKIE_BYTES:
        raise Refusal(Code.TOO_LARGE, "These players' keys and names do not fit in a cookie.")
    response = as_json(encode(Empty()))
    response.set_cookie(
        name,
        value.rstrip("="),
        max_age=_LONGEST_LIFE_SECONDS if body.players else 0,
        # Without a path it goes to this folder of routes alone, under whatever a proxy puts first.
        path=None,
        secure=call.request.headers["origin"].startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response


async def restore(call: Call) -> DevicePlayers:
    """The players in the browser's cookie."""
    try:
        value = call.request.cookies.get(_cookie_name(call), "")
        players = _read_players(urlsafe_b64decode(value + "=="))
    except (DecodeError, ValueError):
        players = []
    return DevicePlayers([KeptPlayer(*player) for player in players])


def _cookie_name(call: Call) -> str:
    """Cookies are shared across a host's ports, so two servers on one computer need two names."""
    # An Origin that is not ours was refused already, so this leaves only our own page.
    if "origin" not in call.request.headers:
        raise Refusal(Code.BAD_ORIGIN, "This route is for the server's own page alone.")
    port = call.request.headers["origin"].rpartition(":")[2]
    return f"zootable{port if port.isdecimal() else ''}"
