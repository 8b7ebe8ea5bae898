"""A real Valkey or Redis on a data folder, for a server that was given no `--redis`."""

import errno
import os
import shutil
import socket
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from filelock import FileLock, Timeout

from zootable.store.binary import EmbeddedStoreError, find_server
from zootable.store.process import ping
from zootable.store.router import EMBEDDED_CLIENT
from zootable.store.supervisor import Supervisor

__all__ = [
    "EmbeddedStoreError",
    "embedded_store",
    "find_server",
    "has_store",
    "locked_folder",
    "shared_store",
]

STORE_FOLDER = "store"
SOCKET = "socket"
ADDRESS_FILE = "address"
"""Holds the socket's path, which is not always in the store's folder."""
LONGEST_SOCKET_PATH = 100
SHARE_SECONDS = 30


class _FolderInUse(EmbeddedStoreError):
    pass


@contextmanager
def embedded_store(data: Path) -> Iterator[str]:
    """Run a store on `data` and yield its URL, which stays the same if it has to be restarted."""
    program = find_server()
    with ExitStack() as stack:
        folder, relock = stack.enter_context(locked_folder(data))
        try:
            address = stack.enter_context(_socket_address(folder))

            def reclaim() -> None:
                relock()
                _publish(address, folder)

            supervisor = Supervisor(program, folder, address, reclaim)
            stack.callback(supervisor.stop)
            supervisor.start()
        except OSError as error:
            raise _cannot_keep(data, error) from error
        yield _url(address)


@contextmanager
def locked_folder(data: Path) -> Iterator[tuple[Path, Callable[[], None]]]:
    """The store's folder, for us alone, and a function that locks it again if it was deleted."""
    folder = data.absolute() / STORE_FOLDER
    lock = FileLock(folder / "lock", timeout=0, thread_local=False)

    def acquire() -> None:
        if lock.is_locked and Path(lock.lock_file).exists():
            return
        lock.release()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise _FolderInUse(
                f"Another Zootable is already using the data folder {data}. "
                "Stop it first, or give this one another folder with --data."
            ) from None
        except OSError as error:
            raise _cannot_keep(data, error) from error

    acquire()
    try:
        yield folder, acquire
    finally:
        lock.release()


@contextmanager
def shared_store(data: Path) -> Iterator[str]:
    """The store of the server that is running on `data` or, without one, a store of our own."""
    deadline = time.monotonic() + SHARE_SECONDS
    with ExitStack() as stack:
        # The folder's server may be starting or stopping, so look again until one way works.
        while not (url := _own_url(data, stack) or _running_url(data)):
            if time.monotonic() > deadline:
                raise EmbeddedStoreError(f"A server is using {data}, but its store is silent.")
            time.sleep(0.2)
        yield url


def has_store(data: Path) -> bool:
    """Whether a store has ever run on `data`."""
    return (data / STORE_FOLDER).is_dir()


def _cannot_keep(data: Path, error: OSError) -> EmbeddedStoreError:
    cause = "the disk is full" if error.errno == errno.ENOSPC else error.strerror or error
    return EmbeddedStoreError(f"Cannot keep matches in {data}: {cause}.")


def _own_url(data: Path, stack: ExitStack) -> str | None:
    with suppress(_FolderInUse):
        return stack.enter_context(embedded_store(data))
    return None


def _running_url(data: Path) -> str | None:
    with suppress(OSError):
        folder = data.absolute() / STORE_FOLDER
        address = folder / os.fsdecode((folder / ADDRESS_FILE).read_bytes() or SOCKET)
        if ping(address) == "PONG":
            return _url(address)
    return None


def _url(address: Path) -> str:
    return f"unix://{quote(str(address))}?client_name={EMBEDDED_CLIENT}"


@contextmanager
def _socket_address(folder: Path) -> Iterator[Path]:
    """A private place for the socket: beside the data if it can be, else a temporary folder."""
    with ExitStack() as stack:
        address = folder / SOCKET
        for parent in (None, "/tmp"):
            if not _can_listen(address):
                elsewhere = tempfile.mkdtemp(prefix="zootable-", dir=parent)
                stack.callback(shutil.rmtree, elsewhere, ignore_errors=True)
                address = Path(elsewhere, SOCKET)
        _publish(address, folder)
        stack.callback((folder / ADDRESS_FILE).unlink, missing_ok=True)
        yield address


def _publish(address: Path, folder: Path) -> None:
    try:
        (folder / ADDRESS_FILE).write_bytes(bytes(address))
    except OSError:
        # A full disk leaves the file empty, which stands for the usual place.
        if address.parent != folder:
            raise


def _can_listen(address: Path) -> bool:
    """A socket's path has a short limit, and some drives (exFAT, WSL's /mnt/c) hold no sockets."""
    with socket.socket(socket.AF_UNIX) as probe, suppress(OSError, UnicodeError):
        if len(str(address).encode()) <= LONGEST_SOCKET_PATH:
            address.unlink(missing_ok=True)
            probe.bind(str(address))
            address.unlink()
            return True
    return False
