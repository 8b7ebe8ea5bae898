import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.cli.command import mistake, output


def test_the_version_is_the_packages():
    assert version("zootable") in output("--version")


def test_help_lists_every_command():
    listed = output("--help").partition("Commands:")[2].split()
    assert {"serve", "verify", "replay", "simulate", "backup", "restore", "delete"} <= set(listed)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [(["dance"], "dance"), (["--fast"], "--fast"), (["verify"], "FILE"), (["simulate"], "safari")],
)
def test_a_usage_error_is_one_line(arguments, named):
    assert named in mistake(*arguments)


def test_an_offline_command_loads_no_server():
    probe = "import sys, zootable.cli.verify, zootable.cli.simulate; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not {"redis", "starlette", "uvicorn"} & set(loaded)
