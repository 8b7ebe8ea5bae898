"""A server as tablets on one Wi-Fi reach it: by a name, on plain http. It listens on loopback."""

import socket

from tests.browser.user import HOME_HOST
from tests.rig.server import Server


def home_server(**options):
    """The server, not yet started, and its address."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://{HOME_HOST}:{port}"
    server = Server("--public-url", url, **options)
    server.port = port
    return server, url
