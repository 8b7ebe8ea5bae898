"""A command's work on the store that its options name, whether or not a server is using it."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TypeVar

import click
import structlog
from structlog.typing import EventDict

from zootable.cli.store_options import store_url
from zootable.match.fold import Unreadable, begin, fold
from zootable.match.state import Match
from zootable.store.codes import read_code
from zootable.store.connect import Store, connect
from zootable.store.embedded import has_store
from zootable.store.entries import read_entry
from zootable.store.pipeline import StoreUnavailable
from zootable.store.rows import Stored, damage_in

T = TypeVar("T")

MATCHES_AT_ONCE = 16
"""These share a round trip and a sync to disk, yet hold up a live server only briefly."""


def run_on_store(data: Path, redis: str | None, work: Callable[[Store], Awaitable[T]]) -> T:
    log_to_stderr()
    with store_url(data, redis, share=True) as url:
        return run_at(url, work)


def run_at(url: str, work: Callable[[Store], Awaitable[T]], replicas: int = 0) -> T:
    async def connected() -> T:
        async with connect(url, replicas) as store:
            return await work(store)

    try:
        return asyncio.run(connected())
    except StoreUnavailable as error:
        raise click.ClickException(f"Cannot use the store: {error}") from None


def log_to_stderr() -> None:
    """The embedded store's warnings must stay out of a backup or a list on standard output."""
    structlog.configure(
        processors=[_only_store_events, structlog.dev.ConsoleRenderer(colors=False)],
        logger_factory=structlog.PrintLoggerFactory(sys.stderr),
    )


def _only_store_events(_logger: object, _level: str, event: EventDict) -> EventDict:
    """A command has its own words for anything else, such as a match that cannot be read."""
    if not event["event"].startswith("store_"):
        raise structlog.DropEvent
    return event


def require_store(data: Path, redis: str | None) -> None:
    """A mistyped folder must not pass for an empty store."""
    if not redis and not has_store(data):
        raise click.ClickException(
            f"There is no store in {data}. Give the server's folder with --data, or use --redis."
        )


def parse_code(typed: str, of: str = "match") -> str:
    if (code := read_code(typed)) is None:
        raise click.ClickException(f"{typed[:64]!r} is not a {of}'s code, which has 8 characters.")
    return code


def no_such_match(code: str) -> click.ClickException:
    return click.ClickException(f"There is no match {code} in this store.")


def fold_log(log: Sequence[Stored]) -> Match:
    """The match at a log's end. Raises `Unreadable`, whatever is wrong with it."""
    if damage := damage_in(log):
        raise Unreadable(damage)
    seq = 1
    try:
        match = begin(read_entry(log[0].entry))
        for stored in log[1:]:
            seq += 1
            match = fold(match, read_entry(stored.entry))
    except Exception as error:
        raise Unreadable(f"entry {seq}: {error}") from error
    return match


def count_matches(count: int, clubs: int = 0) -> str:
    matches = f"{count:,} {'match' if count == 1 else 'matches'}"
    return f"{matches} and {clubs:,} {'club' if clubs == 1 else 'clubs'}" if clubs else matches
