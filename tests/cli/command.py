"""Runs `zootable` as a user would."""

import os
import pty
import subprocess
import sys
from contextlib import suppress

ZOOTABLE = [sys.executable, "-m", "zootable"]


def run(*arguments, env=None, **options):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("ZOOTABLE_")}
    return subprocess.run(
        [*ZOOTABLE, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=inherited | (env or {}),
        **options,
    )


def output(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def mistake(*arguments, **options):
    """The one line that a mistake earns."""
    done = run(*arguments, **options)
    assert done.returncode != 0
    assert done.stderr.startswith("zootable: "), done.stderr
    assert done.stderr.count("\n") == 1, done.stderr
    return done.stderr


def shown_on_terminal(*arguments):
    """What the command draws when standard error is a terminal."""
    screen, terminal = pty.openpty()
    drawn = b""
    with subprocess.Popen(
        [*ZOOTABLE, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "80"},
    ) as command:
        os.close(terminal)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as reader:
            while chunk := reader.read(4096):
                drawn += chunk
    assert command.returncode == 0, drawn
    return drawn.decode()
