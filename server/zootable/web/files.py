"""The browser client: one page, checked on every load, that names a build which never expires."""

import asyncio
import html
import re
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from zootable.web import addresses
from zootable.web.builds import current_build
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
# Safari 15 does not count a websocket as 'self', so the host is spelled out. Only a script that
# already runs in the page can make a `blob:` address, as the loader does for what it unpacks.
_POLICY = (
    "default-src 'none'; script-src 'self' blob: '{loader}'; style-src 'self' blob:; "
    "img-src 'self' data: blob:; manifest-src 'self'; worker-src 'self'; "
    "connect-src 'self'{sockets}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_POLICY_HOST = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")
"""A policy cannot name an IPv6 address, or a host with an underscore."""
_HEADERS = {
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_FOR_EVER = {"cache-control": "max-age=31536000, immutable"}
_RELOAD = "location.reload(); await new Promise(() => {});"
"""Only a page of the first release asks for a module by itself, and ours would not fit it."""

_STATIC = StaticFiles(directory=FOLDER)


def build_id() -> str:
    """Changes whenever the client does, so that an open page can tell that it is outdated."""
    return current_build(FOLDER).id


async def page(call: Call) -> Response:
    """The browser client."""
    build = await asyncio.to_thread(current_build, FOLDER)
    headers = call.request.headers
    base = addresses.base_url(call.config, call.peer, headers)
    # The two builds differ only once a developer has edited the client under a running server.
    text = build.page.replace("{{node}}", call.node.build).replace("{{base}}", html.escape(base))
    hosts = {addresses.host_of(call.config, call.peer, headers), call.config.public_host or ""}
    sockets = "".join(f" ws://{h} wss://{h}" for h in sorted(hosts) if _POLICY_HOST.fullmatch(h))
    policy = {"content-security-policy": _POLICY.format(sockets=sockets, loader=build.loader_hash)}
    return Response(text, 200, _HEADERS | policy, "text/html")


async def pack(call: Call) -> Response:
    """A module with what it imports. Another build's is refused, so that no page mixes two."""
    wanted, path = call.request.path_params["build"], call.request.path_params["path"]
    build = await asyncio.to_thread(current_build, FOLDER, wanted)
    if build.id != wanted or path not in build.packs.sources:
        raise HTTPException(404)
    return Response(build.packs.pack(path), 200, _HEADERS | _FOR_EVER, "application/json")


async def asset(call: Call) -> Response:
    """One of the client's files as it is. It never expires if `?build=` names the present one."""
    path, wanted = Path(call.request.path_params["path"]), call.request.query_params.get("build")
    if not _is_served(path):
        raise HTTPException(404)
    build = await asyncio.to_thread(current_build, FOLDER) if wanted else None
    if path.suffix == ".js" and path.name != "service-worker.js":
        response = Response(_RELOAD)
    elif build and path.suffix == ".webmanifest":
        response = Response(build.manifest)
    else:
        response = await _STATIC.get_response(str(path), call.request.scope)
    # Python asks the system for types, and Windows may say that a script is plain text.
    response.headers.update(_HEADERS | {"content-type": _TYPES[path.suffix]})
    if build and build.id == wanted:
        response.headers.update(_FOR_EVER)
    return response


def _is_served(path: Path) -> bool:
    return path.suffix in _TYPES and not path.stem.endswith("_test")
