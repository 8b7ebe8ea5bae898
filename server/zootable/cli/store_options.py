"""`--data` and `--redis`, which tell a command where the matches are."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
import platformdirs
from redis.connection import parse_url

from zootable.store.embedded import EmbeddedStoreError, embedded_store, shared_store

Command = TypeVar("Command", bound=Callable[..., object])


data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_data_path("zootable"),
    callback=lambda _context, _option, folder: folder.expanduser(),
    envvar="ZOOTABLE_DATA",
    show_default=True,
    show_envvar=True,
    help="The folder of the embedded store.",
)


def store_options(command: Command) -> Command:
    """Give a command the parameters `data: Path` and `redis: str | None`."""
    redis = click.option(
        "--redis",
        metavar="URL",
        callback=_check_url,
        envvar="ZOOTABLE_REDIS",
        show_envvar=True,
        help="Use this Redis or Valkey, or any node of a cluster, instead of the embedded store.",
    )
    return data_option(redis(command))


def _check_url(_context: click.Context, _option: click.Parameter, url: str | None) -> str | None:
    if not url:
        return None
    try:
        parse_url(url)  # type: ignore[no-untyped-call]
    except ValueError:
        # The URL may hold a password, so it is not repeated.
        raise click.BadParameter(
            "it must look like redis://HOST:PORT, rediss://HOST:PORT or unix:///PATH."
        ) from None
    return url


@contextmanager
def store_url(data: Path, redis: str | None, *, share: bool = False) -> Iterator[str]:
    """The URL of the store that the options name, which runs for as long as the block does.

    With `share`, a server that is running on `data` shares its store; without, it is an error.
    """
    unwind_on_signals()
    if redis:
        yield redis
        return
    try:
        with (shared_store if share else embedded_store)(data) as url:
            yield url
    except EmbeddedStoreError as error:
        raise click.ClickException(str(error)) from error


def unwind_on_signals() -> None:
    """By default these end Python on the spot, which would leave the store running."""
    for number in signal.Signals:
        if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, lambda received, _frame: sys.exit(128 + received))
