"""The embedded store's process: started on its folder, kept running, and stopped."""

import os
import socket
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil
import structlog

from zootable.store.binary import PROGRAMS, EmbeddedStoreError

SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "aof-load-truncated": "yes",
    # Plain commands load in any Valkey or Redis; their snapshot formats have parted ways.
    "aof-use-rdb-preamble": "no",
    "save": "",
    "maxmemory-policy": "noeviction",
    "loglevel": "warning",
}
START_SECONDS = 60
STOP_SECONDS = 10
WATCH_SECONDS = 0.1
LONGEST_RETRY_SECONDS = 5

logger = structlog.get_logger()


class StoreProcess:
    """Runs `program` on the files in `folder`. The caller holds the folder's lock."""

    def __init__(self, program: Path, folder: Path, address: Path) -> None:
        self._program = program
        self._folder = folder
        self._address = address
        self._log_file = folder / "store.log"
        self._child: subprocess.Popen[bytes] | None = None
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="store-watcher", daemon=True)

    def start(self) -> None:
        self._launch()
        self._watcher.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._watcher.is_alive():
            self._watcher.join()
        self._end_child()

    def _launch(self) -> None:
        _end_leftovers(self._folder)
        _trim_unwritten_tail(self._folder)
        self._address.parent.mkdir(mode=0o700, exist_ok=True)
        settings = {**SETTINGS, "unixsocket": str(self._address)}
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        with self._log_file.open("wb") as output:
            self._child = subprocess.Popen(
                [self._program, *flags],
                cwd=self._folder,
                env={**os.environ, "LC_ALL": "C"},  # It will not start in a locale it lacks.
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                umask=0o077,
                # Ctrl-C must reach the server alone, which has appends to finish.
                start_new_session=True,
            )
        self._await_answer(self._child)

    def _await_answer(self, child: subprocess.Popen[bytes]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while (reply := ping(self._address)) != "PONG" and not self._stopping.wait(0.01):
            if reply == "LOADING":
                deadline = time.monotonic() + START_SECONDS
            if child.poll() is not None or time.monotonic() > deadline:
                raise EmbeddedStoreError(
                    f"The store did not start: {self._last_words()} (see {self._log_file})"
                )

    def _watch(self) -> None:
        pause = WATCH_SECONDS
        while not self._stopping.wait(pause):
            # A cleaner of temporary files may take the socket from under a healthy store.
            if self._child and self._child.poll() is None and self._address.exists():
                continue
            try:
                logger.warning("store_stopped", reason=self._last_words())
                self._end_child()
                self._launch()
                pause = WATCH_SECONDS
            except (EmbeddedStoreError, OSError) as error:
                logger.error("store_not_restarted", reason=str(error))
                pause = min(pause * 2, LONGEST_RETRY_SECONDS)

    def _end_child(self) -> None:
        if self._child is None:
            return
        self._child.terminate()
        try:
            self._child.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._child.kill()
            self._child.wait()

    def _last_words(self) -> str:
        status = self._child.poll() if self._child else None
        if status is None:
            return "it does not answer on its socket"
        if status < 0:
            return f"it was ended by signal {-status}"
        with suppress(OSError, IndexError):
            line = self._log_file.read_text(errors="replace").strip().splitlines()[-1]
            return line.rpartition(" # ")[2]
        return "it gave no reason"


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


def _end_leftovers(folder: Path) -> None:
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


def _trim_unwritten_tail(folder: Path) -> None:
    """Drop the zeros that a power cut leaves where a file had grown but was not yet written.

    No command ends in a zero, and the store itself drops a command that is merely cut short.
    """
    for journal in folder.glob("appendonlydir/*.incr.aof"):
        with journal.open("r+b") as file:
            size = end = file.seek(0, os.SEEK_END)
            while end:
                start = file.seek(max(0, end - 4096))
                written = file.read(end - start).rstrip(b"\0")
                end = start + len(written)
                if written:
                    break
            if end < size:
                file.truncate(end)
