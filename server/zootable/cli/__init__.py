"""The `zootable` command. Each subcommand is the module of its name, which defines it."""

import sys
from importlib import import_module
from typing import NoReturn

import click

from zootable.cli.terminal import complain

COMMANDS = (
    "serve",
    "verify",
    "replay",
    "review",
    "simulate",
    "bot",
    "backup",
    "restore",
    "delete",
    "list",
    "reseat",
    "organiser",
    "repair",
)
_RENAMED = {"list": "list_matches"}
"""A module named `list` would hide the built-in in this one."""
INTERRUPTED = 130


class LazyGroup(click.Group):
    """Imports only the command that was asked for, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = _RENAMED.get(cmd_name, cmd_name)
        command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        return command


@click.group(cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="zootable", prog_name="zootable")
def zootable() -> None:
    """A real-time server for family board games."""


def main() -> NoReturn:
    """Run a command. A user's mistake is one line on standard error, never a traceback."""
    _tolerate_narrow_encodings()
    try:
        sys.exit(zootable.main(prog_name="zootable", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.ClickException as error:
        message = error.format_message()
        if isinstance(error, click.UsageError) and error.ctx:
            message += f" (See '{error.ctx.command_path} --help'.)"
        complain(message)
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(INTERRUPTED)


def _tolerate_narrow_encodings() -> None:
    """A terminal that lacks a name's characters shows their escapes instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
