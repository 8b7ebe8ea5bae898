"""A real `zootable serve` in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from zootable.store.process import stores_on

SEEDED = "tests.rig.seeded"


def wait_until(condition, seconds=60):
    """Poll until `condition()` is true, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Server:
    """Give it `data` or `redis`. It keeps its port across restarts, as a real one would."""

    def __init__(
        self, *arguments, data=None, redis=None, rate_limits=False, env=None, module=SEEDED
    ):
        self.module = module
        self.data = data
        self.arguments = [*arguments, *(["--redis", redis] if redis else ["--data", str(data)])]
        self.arguments += [] if rate_limits else ["--no-rate-limits"]
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("ZOOTABLE_")}
        self.env |= env or {}
        self.port = 0
        self.process = None
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "output")
        self._log.touch()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._end_store()
        output = self.output
        self._folder.cleanup()
        assert "Traceback" not in output, output

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return self._log.read_text()

    def start(self):
        earlier = len(self.output)
        command = [sys.executable, "-m", self.module, "serve", "--port", str(self.port)]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, *self.arguments], stdout=log, stderr=log, env=self.env
            )

        def announced():
            assert self.process.poll() is None, self.output
            return re.search(r"Open http://127.0.0.1:(\d+)/", self.output[earlier:])

        self.port = int(wait_until(announced)[1])
        assert self.get("/api/games").is_success
        return self

    def stop(self):
        """SIGTERM, and its exit code."""
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGCONT)
            self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.process.kill()

    def kill(self, store_too=False):
        self.process.kill()
        self.process.wait()
        if store_too:
            self._end_store()

    def http(self, **options):
        # There is no TLS to verify, and reading the root certificates takes longer than a request.
        return httpx.Client(base_url=self.url, timeout=60, verify=False, **options)

    def get(self, path, **options):
        with self.http() as http:
            return http.get(path, **options)

    def metric(self, name):
        """The sum of a metric's samples."""
        lines = self.get("/metrics").text.splitlines()
        return sum(float(x.split()[-1]) for x in lines if re.match(rf"{re.escape(name)}[ {{]", x))

    def _end_store(self):
        for store in stores_on(Path(self.data) / "store") if self.data else ():
            with suppress(psutil.NoSuchProcess):
                store.kill()
                wait_until(lambda store=store: store.status() == psutil.STATUS_ZOMBIE)
