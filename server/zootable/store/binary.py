"""The program behind the embedded store: found on PATH, or else installed from conda-forge."""

import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

PROGRAMS = ("valkey-server", "redis-server")
OLDEST_MAJOR = 7
PACKAGE = "valkey-server >=8"
INSTALL_SECONDS = 900
_OTHER_WAYS = (
    f"install your system's package of Valkey, or of Redis {OLDEST_MAJOR} or newer (sudo apt "
    "install redis-server, sudo dnf install valkey, or brew install valkey), or use --redis."
)


class EmbeddedStoreError(Exception):
    """The embedded store cannot run. The message is one line, for the person who started it."""


def find_server() -> Path:
    """A Valkey or Redis server that is new enough, installed into the user's cache if need be."""
    if sys.platform == "win32":
        raise EmbeddedStoreError(
            "Valkey has no Windows build: run Zootable in WSL2 or with Docker, "
            "or give --redis the URL of a store."
        )
    for name in PROGRAMS:
        if (found := shutil.which(name)) and not _fault_of(Path(found)):
            return Path(found).absolute()
    try:
        return _cached_server(platformdirs.user_cache_path("zootable", ensure_exists=True))
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _cannot_install(str(error)) from error


def _fault_of(program: Path) -> str | None:
    """Why this program will not do, in its own words if it has any."""
    try:
        done = subprocess.run(
            [program, "--version"], capture_output=True, text=True, errors="replace", timeout=30
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    if version := re.search(r"\bv=(\d+)\.", done.stdout):
        return None if int(version[1]) >= OLDEST_MAJOR else f"it is version {version[1]}"
    code = done.returncode
    ending = signal.strsignal(-code) if code < 0 else f"it exits with {code}"
    return " ".join((done.stderr or done.stdout).split())[-300:] or ending


def _cached_server(cache: Path) -> Path:
    prefix = cache / "valkey"
    program = prefix / "bin" / "valkey-server"
    with FileLock(cache / "valkey.lock"):
        if not (fault := _fault_of(program)):
            return program
        # One that is there but does not run is installed again, in case its files are damaged.
        earlier_fault = fault if program.exists() else None
        print(f"Installing Valkey, the store for matches, into {prefix} (once)…", file=sys.stderr)
        shutil.rmtree(prefix / "conda-meta", ignore_errors=True)  # The list of what is installed.
        # A process of its own keeps the installer's threads and memory out of the server.
        installer = subprocess.run(
            [sys.executable, "-P", "-m", "zootable.store.conda", PACKAGE, prefix],
            capture_output=True,
            text=True,
            errors="replace",
            timeout=INSTALL_SECONDS,
        )
        if installer.returncode and earlier_fault is None:
            raise _cannot_install(installer.stderr.strip().rpartition("\n")[2])
        if fault := earlier_fault if installer.returncode else _fault_of(program):
            raise EmbeddedStoreError(
                f"{program} does not run on this computer: {fault}. Instead, {_OTHER_WAYS}"
            )
    return program


def _cannot_install(reason: str) -> EmbeddedStoreError:
    return EmbeddedStoreError(
        f"Could not install Valkey from conda-forge ({reason}). Check the internet connection, "
        f"or {_OTHER_WAYS}"
    )
