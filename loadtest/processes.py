"""Starts a server on loopback, measures its whole process tree, and stops it."""

import asyncio
import os
import resource
import signal
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

from loadtest.errors import LoadError
from loadtest.figures import Cpu
from loadtest.wire.address import Address

LOOPBACK = "127.0.0.1"
STORES = ("valkey-server", "redis-server")
# A first start may have to install the store.
START_SECONDS = 120
STOP_SECONDS = 15


class ProcessTree:
    """Some processes and all their descendants."""

    def __init__(self, *pids: int) -> None:
        try:
            self.roots = [psutil.Process(pid) for pid in pids]
        except psutil.NoSuchProcess as error:
            raise LoadError(f"there is no process {error.pid}") from None

    def members(self) -> list[psutil.Process]:
        found: dict[int, psutil.Process] = {}
        for root in self.roots:
            with suppress(psutil.NoSuchProcess):
                found |= {each.pid: each for each in (root, *root.children(recursive=True))}
        return list(found.values())

    def cpu(self) -> Cpu:
        server = store = 0.0
        for process in self.members():
            with suppress(psutil.NoSuchProcess, OSError):
                if process.name() in STORES:
                    store += cpu_seconds(process)
                else:
                    server += cpu_seconds(process)
        return Cpu(server, store)

    def memory(self) -> int:
        """Resident bytes."""
        total = 0
        for process in self.members():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total

    def store_socket(self) -> str | None:
        for process in self.members():
            with suppress(psutil.Error):
                if process.name() in STORES:
                    paths = (str(each.laddr) for each in process.net_connections("unix"))
                    return next(filter(None, paths), None)
        return None


def cpu_seconds(process: psutil.Process) -> float:
    """Of every thread, and of the children that have ended, such as the store's log rewriter."""
    times = process.cpu_times()
    own = times.user + times.system
    if sys.platform == "linux":
        # What clock_getcpuclockid(3) returns: it counts nanoseconds, where psutil counts 10 ms.
        own = time.clock_gettime(~process.pid << 3 | 2)
    return own + times.children_user + times.children_system


def machine_cpu_seconds() -> float:
    """Of every program, and what a hypervisor took."""
    times = psutil.cpu_times()
    return float(times.user + times.nice + times.system + getattr(times, "steal", 0))


def allow_sockets(count: int) -> None:
    """Raise the limit on open files, for this process and the servers that it starts."""
    needed = count + 500
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
    except (ValueError, OSError):
        raise LoadError(f"{count:,} sockets need `ulimit -n {needed}` or more") from None


def free_address() -> Address:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return Address(LOOPBACK, probe.getsockname()[1])


@asynccontextmanager
async def running(
    command: Sequence[str], address: Address, log: Path, variables: Mapping[str, str]
) -> AsyncIterator[ProcessTree]:
    # A stray ZOOTABLE_REDIS would send the load to somebody's real store.
    inherited = {
        name: text for name, text in os.environ.items() if not name.startswith("ZOOTABLE_")
    }
    with log.open("wb") as output:
        try:
            process = subprocess.Popen(
                command,
                env=inherited | dict(variables),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
        except OSError as error:
            raise LoadError(f"cannot run {command[0]}: {error.strerror}") from None
    tree = ProcessTree(process.pid)
    try:
        await wait_for_port(process, address, log)
        yield tree
    finally:
        stop(process, tree)


async def wait_for_port(process: subprocess.Popen[bytes], address: Address, log: Path) -> None:
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((address.host, address.port), 1):
            return
        await asyncio.sleep(0.05)
    raise LoadError(f"the server did not start:\n{log.read_text(errors='replace')[-2000:]}")


def stop(process: subprocess.Popen[bytes], tree: ProcessTree) -> None:
    members = tree.members()
    # As Ctrl-C would, so that a profiler in front of the server writes its report.
    process.send_signal(signal.SIGINT)
    with suppress(subprocess.TimeoutExpired):
        process.wait(STOP_SECONDS)
    for member in members:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()
