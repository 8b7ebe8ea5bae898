"""One run of the embedded store's process, and the connection that administers it."""

import os
import socket
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from redis.connection import UnixDomainSocketConnection
from redis.exceptions import ConnectionError as ConnectionLost

from zootable.store.binary import PROGRAMS, EmbeddedStoreError
from zootable.store.inspection import parse_info

WRITABLE = {"appendfsync": "always", "min-replicas-to-write": "0"}
# The store has no replica, so asking for one refuses every write. It still logs keys that
# expire, and under `always` it would exit when that fails.
READ_ONLY = {"appendfsync": "no", "min-replicas-to-write": "1"}
SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    # It would take a damaged length for a torn write, and cut off all that follows.
    "aof-load-truncated": "no",
    # Plain commands load in any Valkey or Redis; their snapshot formats have parted ways.
    "aof-use-rdb-preamble": "no",
    # Lets `rewrite` name the folder again after it was deleted.
    "enable-protected-configs": "local",
    "save": "",
    "maxmemory-policy": "noeviction",
    "loglevel": "warning",
}
START_SECONDS = 60
STOP_SECONDS = 10


class StoreProcess:
    """Runs `program` on the files in `folder`. The caller holds the folder's lock."""

    def __init__(self, program: Path, folder: Path, address: Path, read_only: bool) -> None:
        self._folder = folder
        self._address = address
        self.log_file = folder / "store.log"
        # It stays open, since it is the only way in once the socket's file has been deleted.
        self._admin = UnixDomainSocketConnection(  # type: ignore[abstract, no-untyped-call]
            str(address), socket_timeout=START_SECONDS, protocol=2
        )
        address.parent.mkdir(mode=0o700, exist_ok=True)
        settings = SETTINGS | (READ_ONLY if read_only else WRITABLE) | {"unixsocket": str(address)}
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        with self.log_file.open("wb") as output:
            self._child = subprocess.Popen(
                [program, *flags],
                cwd=folder,
                env={**os.environ, "LC_ALL": "C"},  # It will not start in a locale it lacks.
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                umask=0o077,
                # Ctrl-C must reach the server alone, which has appends to finish.
                start_new_session=True,
            )

    @property
    def is_running(self) -> bool:
        return self._child.poll() is None

    def wait_until_loaded(self, stopping: threading.Event) -> bool:
        deadline = time.monotonic() + START_SECONDS
        while (reply := ping(self._address)) != "PONG":
            if reply == "LOADING":
                deadline = time.monotonic() + START_SECONDS
            if not self.is_running or time.monotonic() > deadline or stopping.wait(0.01):
                return False
        return True

    def ask(self, *command: str | int) -> Any:
        with suppress(ConnectionLost):  # The second try connects again.
            return self._ask(command)
        return self._ask(command)

    def info(self, section: str) -> dict[str, str]:
        return parse_info(self.ask("INFO", section))

    def set_read_only(self, read_only: bool) -> None:
        settings = READ_ONLY if read_only else WRITABLE
        self.ask("CONFIG", "SET", *(word for pair in settings.items() for word in pair))

    def rewrite(self) -> None:
        """Write the files anew from memory, and wait for that. Raises `RedisError` or `OSError`."""
        self.ask("CONFIG", "SET", "dir", str(self._folder))
        self._wait_for_rewrite()
        self.ask("BGREWRITEAOF")
        if self._wait_for_rewrite()["aof_last_bgrewrite_status"] != "ok":
            raise OSError(f"the rewrite failed (see {self.log_file})")

    def stop(self) -> None:
        self._admin.disconnect()  # type: ignore[no-untyped-call]
        self._child.terminate()
        try:
            self._child.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()

    def last_words(self) -> str:
        status = self._child.poll()
        if status is None:
            return "it does not answer on its socket"
        if status < 0:
            return f"it was ended by signal {-status}"
        with suppress(OSError, IndexError):
            line = self.log_file.read_text(errors="replace").strip().splitlines()[-1]
            return line.rpartition(" # ")[2]
        return "it gave no reason"

    def _ask(self, command: tuple[str | int, ...]) -> Any:
        self._admin.send_command(*command)  # type: ignore[no-untyped-call]
        return self._admin.read_response()

    def _wait_for_rewrite(self) -> dict[str, str]:
        while True:
            info = self.info("persistence")
            if info["aof_rewrite_in_progress"] == info["aof_rewrite_scheduled"] == "0":
                return info
            time.sleep(0.02)


def ping(address: Path) -> str | None:
    """The first word of a store's answer: PONG, or LOADING while it reads its files."""
    with socket.socket(socket.AF_UNIX) as connection, suppress(OSError):
        connection.settimeout(1)
        connection.connect(str(address))
        connection.sendall(b"PING\r\n")
        return connection.recv(256)[1:].decode(errors="replace").strip().partition(" ")[0]
    return None


def stores_on(folder: Path) -> list[psutil.Process]:
    """The store processes that work in `folder`. A saved process id might be another's by now."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            if process.name() in PROGRAMS and (cwd := process.cwd()) and folder.samefile(cwd):
                found.append(process)
    return found


def end_leftovers(folder: Path) -> None:
    """End what a killed server left running. All that it acknowledged is on disk already."""
    deadline = time.monotonic() + STOP_SECONDS
    while leftovers := stores_on(folder):
        if time.monotonic() > deadline:
            raise EmbeddedStoreError(
                f"An earlier store (process {leftovers[0].pid}) still works in {folder}: stop it."
            )
        for process in leftovers:
            with suppress(psutil.Error):
                process.kill()
        time.sleep(0.01)
