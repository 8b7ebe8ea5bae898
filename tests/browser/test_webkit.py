"""A smoke test in WebKit, the engine of every browser on an iPhone, through plain WebDriver."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress

import httpx
import pytest

from tests.rig.server import wait_until
from zootable.bundles.registry import GAMES

WATCH_ERRORS = """window.faults = [];
  console.error = (fault) => faults.push(String(fault));
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));"""

COLOURS_DRAWN = """const canvas = document.querySelector(".stage canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;"""


class WebKit:
    def __init__(self, http):
        self._http, self._session = http, ""
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        self._session = "/" + self.post("", capabilities={"alwaysMatch": options})["sessionId"]

    def post(self, path, **body):
        answer = self._http.post(f"/session{self._session}{path}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def run(self, script, *args):
        return self.post("/execute/sync", script=script, args=args)

    def find(self, selector):
        return wait_until(lambda: self.run("return document.querySelector(arguments[0])", selector))

    def click(self, selector):
        (element,) = self.find(selector).values()
        self.post(f"/element/{element}/click")


def listening(http):
    with suppress(httpx.TransportError):
        return http.get("/status").is_success


@pytest.fixture(scope="module")
def webkit(lacking):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        lacking("No WebKit: on Debian, apt install webkit2gtk-driver xvfb xauth.")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    driver = subprocess.Popen(
        ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"],
        env=os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"},
        start_new_session=True,
    )
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120) as http:
            wait_until(lambda: listening(http))
            yield WebKit(http)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_starts_draws_and_takes_a_move(webkit, server, game):
    webkit.post("/url", url=server.url)
    webkit.run(WATCH_ERRORS)
    webkit.click(f'[data-game="{game}"] [data-key="computer"]')
    webkit.find(".board [data-action]")
    assert webkit.run(COLOURS_DRAWN) > 100
    before = webkit.run("return document.querySelector('.table').dataset.seq")
    webkit.click(".board [data-action]")
    webkit.find(f'.table:not([data-seq="{before}"])')
    webkit.click('[data-key="rules"]')
    webkit.find(".rules h3")
    assert webkit.run("return faults") == []
