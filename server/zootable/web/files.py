"""The browser client's files: checked on every load, and under a strict policy."""

import hashlib
import html
import re
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from zootable.web import addresses
from zootable.web.call import Call

_CHECKOUT = Path(__file__).resolve().parents[3] / "web-client"
_PACKAGED = Path(__file__).resolve().with_name("client")
FOLDER = _PACKAGED if _PACKAGED.is_dir() else _CHECKOUT

_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
}
# Safari 15 does not count a websocket as 'self', so the host is spelled out.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "manifest-src 'self'; worker-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_POLICY_HOST = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")
"""A policy cannot name an IPv6 address, or a host with an underscore."""
_HEADERS = {
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


_STATIC = StaticFiles(directory=FOLDER)


def build_id() -> str:
    """Changes whenever the client does, so that an open page can tell that it is outdated."""
    digest = hashlib.sha256()
    for path in sorted(FOLDER.rglob("*")):
        is_code = path.suffix in (".js", ".css", ".html") and not path.stem.endswith("_test")
        if is_code and "node_modules" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


async def page(call: Call) -> Response:
    """The browser client."""
    headers = call.request.headers
    base = addresses.base_url(call.config, call.peer, headers)
    text = (FOLDER / "index.html").read_text("utf-8")
    text = text.replace("{{build}}", call.node.build).replace("{{base}}", html.escape(base))
    hosts = {addresses.host_of(call.config, call.peer, headers), call.config.public_host or ""}
    sockets = "".join(f" ws://{h} wss://{h}" for h in sorted(hosts) if _POLICY_HOST.fullmatch(h))
    policy = {"content-security-policy": _POLICY.format(sockets=sockets)}
    return Response(text, 200, _HEADERS | policy, "text/html")


async def asset(call: Call) -> Response:
    """One of the browser client's files."""
    path = Path(call.request.path_params["path"])
    if not _is_served(path):
        raise HTTPException(404)
    response = await _STATIC.get_response(str(path), call.request.scope)
    # Python asks the system for types, and Windows may say that a script is plain text.
    response.headers.update(_HEADERS | {"content-type": _TYPES[path.suffix]})
    return response


def _is_served(path: Path) -> bool:
    return path.suffix in _TYPES and not path.stem.endswith("_test")
