"""The browser client's files: gzipped, checked on every load, and under a strict policy."""

import gzip
import hashlib
import html
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import Response

from zootable.web import addresses
from zootable.web.call import Call
from zootable_protocol.refusals import Code, Refusal

_CHECKOUT = Path(__file__).resolve().parents[3] / "web-client"
_PACKAGED = Path(__file__).resolve().with_name("client")
FOLDER = _PACKAGED if _PACKAGED.is_dir() else _CHECKOUT

_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".ico": "image/x-icon",
}
# Safari 15 does not count a websocket as 'self', so the host is spelled out.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "manifest-src 'self'; connect-src 'self'{sockets}; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "cache-control": "no-cache",
    "vary": "accept-encoding",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}


class _File(NamedTuple):
    plain: bytes
    gzipped: bytes
    etag: str


def build_id() -> str:
    """Changes whenever the client does, so that an open page can tell that it is outdated."""
    digest = hashlib.sha256()
    for path in sorted(FOLDER.rglob("*")):
        if path.suffix in (".js", ".css", ".html") and "node_modules" not in path.parts:
            digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


async def page(call: Call) -> Response:
    """The browser client."""
    headers = call.request.headers
    base = addresses.base_url(call.config, call.peer, headers)
    text = (FOLDER / "index.html").read_text("utf-8")
    text = text.replace("{{build}}", call.node.build).replace("{{base}}", html.escape(base))
    host = addresses.host_of(call.config, call.peer, headers)
    sockets = "" if "[" in host or "_" in host else f" ws://{host} wss://{host}"
    policy = {"content-security-policy": _POLICY.format(sockets=sockets)}
    return compressed(call.request, Response(text, 200, _HEADERS | policy, "text/html"))


async def asset(call: Call) -> Response:
    """One of the browser client's files."""
    request = call.request
    try:
        path = (FOLDER / request.path_params["path"]).resolve()
        if not path.is_relative_to(FOLDER) or path.suffix not in _TYPES:
            raise FileNotFoundError
        file = _load(path, path.stat().st_mtime_ns)
    except (OSError, ValueError):
        raise Refusal(Code.NOT_FOUND, "There is nothing at this address.") from None
    headers = _HEADERS | {"etag": file.etag}
    if file.etag in request.headers.get("if-none-match", ""):
        return Response(None, 304, headers)
    if _takes_gzip(request) and len(file.gzipped) < len(file.plain):
        headers["content-encoding"] = "gzip"
        return Response(file.gzipped, 200, headers, _TYPES[path.suffix])
    return Response(file.plain, 200, headers, _TYPES[path.suffix])


def compressed(request: Request, response: Response) -> Response:
    if _takes_gzip(request):
        response.body = gzip.compress(response.body, compresslevel=3)
        response.headers["content-encoding"] = "gzip"
        response.headers["content-length"] = str(len(response.body))
    return response


def _takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


@lru_cache(maxsize=1024)
def _load(path: Path, modified: int) -> _File:
    plain = path.read_bytes()
    etag = f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"'
    return _File(plain, gzip.compress(plain, mtime=0), etag)
