"""One worker's app: its routes, and the store and rooms that live as long as it does."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, compile_path

from zootable.node.node import Node
from zootable.node.pauses import shorten_pauses
from zootable.node.pool import end_with_parent
from zootable.service import projections, retention
from zootable.service.rooms import Rooms
from zootable.store.connect import connect
from zootable.web import files
from zootable.web.call import Service
from zootable.web.config import Config
from zootable.web.endpoint import Endpoint, refuse
from zootable.web.log_lines import configure_logging
from zootable.web.routes import ENDPOINTS
from zootable_protocol.refusals import Code, Refusal

_CLIENT = (
    Endpoint("GET", "/", files.page),
    Endpoint("GET", "/packs/{build}/{path:path}.json", files.pack),
    Endpoint("GET", "/{path:path}", files.asset),
)


def create_app(config: Config) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Service]]:
        async with connect(
            config.store_url, config.wait_replicas, config.store_is_cluster
        ) as store:
            build = files.build_id()
            node = Node(
                store,
                build=build,
                rate_limits=config.rate_limits,
                max_store_bytes=config.max_store_mib * 2**20,
                workers=config.workers,
                push_hosts=config.push_hosts,
                public_url=config.public_url,
            )
            rooms = Rooms(node)
            node.tasks.repeat(partial(projections.sweep, rooms), projections.SWEEP_SECONDS)
            if (days := config.retention_days) is not None:
                delete_old = partial(retention.delete_old_matches, store, days)
                node.tasks.repeat(delete_old, retention.SWEEP_SECONDS)
            shorten_pauses()
            yield {"service": Service(config, rooms)}
            await rooms.close()
            await node.close()

    configure_logging(config.json_logs)
    end_with_parent()
    routes = [Route(e.path, e.serve, methods=[e.method]) for e in (*ENDPOINTS, *_CLIENT)]
    return Starlette(
        routes=routes,
        middleware=[Middleware(GZipMiddleware, minimum_size=300, compresslevel=6)],
        lifespan=lifespan,
        exception_handlers={HTTPException: _no_such_route},
    )


async def _no_such_route(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    path = request.scope["path"]
    allowed = {e.method for e in ENDPOINTS if compile_path(e.path)[0].match(path)}
    if error.status_code == 405 and not allowed and not path.startswith("/api/"):
        allowed = {"GET"}  # One of the client's files.
    refusal = Refusal(Code.NOT_FOUND, f"There is no {request.method} route at this address.")
    if not allowed:
        return refuse(refusal)
    response = refuse(refusal, 405)
    response.headers["allow"] = ", ".join(
        sorted(allowed | ({"HEAD"} if "GET" in allowed else set()))
    )
    return response
