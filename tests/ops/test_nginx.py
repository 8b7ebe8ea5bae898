"""deploy/nginx.conf in front of nodes that die with a request in hand, or are down."""

import os
import shutil
import threading
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import pytest

from loadtest.processes import free_address
from tests.browser.test_proxy import LOGIN, proxy


@contextmanager
def fake_node(received):
    """It notes each request, and hangs up without an answer if the path says so."""

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            received.append((self.command, self.path))
            if "die" not in self.path:
                self.send_response(204)
                self.end_headers()

        do_GET = do_DELETE = do_PUT = do_POST = do_PATCH = answer

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield SimpleNamespace(port=server.server_port)
        server.shutdown()


def test_only_a_read_is_sent_twice_and_a_node_that_is_down_costs_no_request(tmp_path):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("No nginx or openssl.")
    received, port = [], free_address().port
    with ExitStack() as stack:
        nodes = [free_address(), *(stack.enter_context(fake_node(received)) for _ in range(2))]
        trust = stack.enter_context(proxy(nginx, tmp_path, port, nodes))
        url = f"https://127.0.0.1:{port}"
        http = stack.enter_context(httpx.Client(base_url=url, verify=trust, auth=LOGIN))
        for method in ("DELETE", "PUT", "POST", "PATCH", "GET"):
            for path, status in [("/api/seats/1?seq=2", 204), ("/api/die", 502)] * len(nodes):
                received.clear()
                assert http.request(method, f"/games{path}").status_code == status
                times = 2 if (method, status) == ("GET", 502) else 1
                assert received == [(method, path)] * times
        assert http.delete("/.once/api/seats/1").status_code == 404
