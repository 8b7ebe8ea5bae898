"""The program behind the embedded store: found on PATH, or else installed from conda-forge."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
from filelock import FileLock

PROGRAMS = ("valkey-server", "redis-server")
OLDEST_MAJOR = 7
PACKAGE = "valkey-server >=8"
INSTALL_SECONDS = 900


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
        if (found := shutil.which(name)) and _is_usable(Path(found)):
            return Path(found).absolute()
    try:
        return _cached_server(platformdirs.user_cache_path("zootable", ensure_exists=True))
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _cannot_install(str(error)) from error


def _is_usable(program: Path) -> bool:
    try:
        banner = subprocess.run([program, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    version = re.search(rb"\bv=(\d+)\.", banner)
    return version is not None and int(version[1]) >= OLDEST_MAJOR


def _cached_server(cache: Path) -> Path:
    prefix = cache / "valkey"
    program = prefix / "bin" / "valkey-server"
    with FileLock(cache / "valkey.lock"):
        if _is_usable(program):
            return program
        print(f"Installing Valkey, the store for matches, into {prefix} (once)…", file=sys.stderr)
        shutil.rmtree(prefix, ignore_errors=True)
        # A process of its own keeps the installer's threads and memory out of the server.
        installer = subprocess.run(
            [sys.executable, "-P", "-m", "zootable.store.conda", PACKAGE, prefix],
            capture_output=True,
            text=True,
            errors="replace",
            timeout=INSTALL_SECONDS,
        )
        if not _is_usable(program):
            complaints = installer.stderr.strip().splitlines()
            raise _cannot_install(complaints[-1] if complaints else "it does not run here")
    return program


def _cannot_install(reason: str) -> EmbeddedStoreError:
    return EmbeddedStoreError(
        f"Could not install Valkey from conda-forge ({reason}). Check the internet connection, "
        f"or install valkey-server or redis-server {OLDEST_MAJOR}+ yourself, or use --redis."
    )
