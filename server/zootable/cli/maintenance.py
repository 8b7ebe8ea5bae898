"""A command's work on the store that its options name, whether or not a server is using it."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TypeVar

import click

from zootable.cli.store_options import store_url
from zootable.store.connect import Store, connect
from zootable.store.embedded import has_store
from zootable.store.pipeline import StoreUnavailable

T = TypeVar("T")

MATCHES_AT_ONCE = 16
"""These share a round trip and a sync to disk, yet hold up a live server only briefly."""


def run_on_store(data: Path, redis: str | None, work: Callable[[Store], Awaitable[T]]) -> T:
    async def connected(url: str) -> T:
        async with connect(url) as store:
            return await work(store)

    with store_url(data, redis, share=True) as url:
        try:
            return asyncio.run(connected(url))
        except StoreUnavailable as error:
            raise click.ClickException(f"Cannot use the store: {error}") from None


def require_store(data: Path, redis: str | None) -> None:
    """A mistyped folder must not pass for an empty store."""
    if not redis and not has_store(data):
        raise click.ClickException(
            f"There is no store in {data}. Give the server's folder with --data, or use --redis."
        )


def count_matches(count: int) -> str:
    return f"{count:,} {'match' if count == 1 else 'matches'}"
