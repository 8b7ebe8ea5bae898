"""What a run was made on and with, without which its figures mean little."""

import os
import platform
import re
import subprocess
import tempfile
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import msgspec
import psutil

from loadtest.contenders.peer import PEERS, node_version
from zootable.store.embedded import find_server

LIBRARIES = ("zootable", "uvicorn", "uvloop", "websockets", "msgspec", "redis", "hiredis")


def describe_machine() -> dict[str, str]:
    return {
        "processor": processor(),
        "cores": str(os.cpu_count()),
        "memory": f"{psutil.virtual_memory().total / 2**30:.0f} GiB",
        "system": f"{platform.system()} {platform.release()}",
        # On tmpfs a flush to disk is free, which would flatter the store.
        "store's file system": file_system(Path(tempfile.gettempdir())),
        "load average before": f"{psutil.getloadavg()[0]:.1f}",
    }


def our_versions() -> dict[str, str]:
    store = subprocess.check_output([find_server(), "--version"], text=True)
    store_version = re.search(r"v=(\S+)", store)
    return {
        "Python": platform.python_version(),
        **{library: version(library) for library in LIBRARIES},
        store.split()[0]: store_version[1] if store_version else "unknown",
    }


def peer_versions() -> dict[str, str]:
    pinned = msgspec.json.decode((PEERS / "package.json").read_bytes())["dependencies"]
    return {"Node": node_version(), **pinned}


def processor() -> str:
    with suppress(OSError):
        if found := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return found[1]
    return platform.processor() or platform.machine()


def file_system(folder: Path) -> str:
    mounts = {Path(each.mountpoint): each.fstype for each in psutil.disk_partitions(all=True)}
    folder = folder.resolve()
    return next((mounts[each] for each in (folder, *folder.parents) if each in mounts), "unknown")
