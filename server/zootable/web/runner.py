"""Running the app under uvicorn, in one process or in several that share a socket."""

import os
import socket
import sys
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from uvicorn.supervisors import Multiprocess

from zootable.node import limits
from zootable.node.metrics import SHARED_FOLDER_VARIABLE
from zootable.web.app import create_app
from zootable.web.config import Config
from zootable.web.http_protocol import HttpProtocol
from zootable.web.upgrade import Upgrade

_BACKLOG = 4096
_SECONDS_TO_FINISH = 4
_OPEN_FILES = 65_536


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server(
        (host, port), family=family, backlog=_BACKLOG, dualstack_ipv6=host == "::"
    )
    listener.set_inheritable(True)
    return listener


def run(config: Config, listener: socket.socket) -> bool:
    """Serve until a signal says to stop. False if the app could not start."""
    _allow_many_sockets()
    settings = uvicorn.Config(
        partial(create_app, config),
        factory=True,
        workers=config.workers,
        ws=Upgrade,
        # It is h11: httptools drops the body of a request that offers HTTP/2, as Java's
        # client does, and puts no bound on headers.
        http=HttpProtocol,
        # Cookies are shared across ports, so other apps' come too.
        h11_max_incomplete_event_size=limits.MAX_HEADER_BYTES,
        lifespan="on",
        backlog=_BACKLOG,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        # Longer than a proxy keeps an idle connection, so that we never close one under it.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        # On a busy machine, the default of 5 s kills each worker while it is still starting.
        timeout_worker_healthcheck=30,
    )
    if config.workers == 1:
        server = uvicorn.Server(settings)
        # uvicorn raises the signal again once it has shut down.
        with suppress(KeyboardInterrupt, SystemExit):
            server.run([listener])
        return server.started
    with TemporaryDirectory(prefix="zootable-metrics-") as folder:
        os.environ[SHARED_FOLDER_VARIABLE] = folder
        Multiprocess(settings, [listener]).run()
    return True


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
