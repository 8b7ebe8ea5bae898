"""Deleting matches that have lain untouched for longer than the operator keeps them."""

import asyncio
from contextlib import suppress

import structlog
from msgspec import DecodeError

from zootable.store.entries import now, read_entry, read_meta
from zootable.store.logs import Logs
from zootable.store.pipeline import StoreUnavailable

_SWEEP_SECONDS = 3600
_DAY = 24 * 3600 * 1000

logger = structlog.get_logger()


async def keep_sweeping(logs: Logs, days: int) -> None:
    while True:
        with suppress(StoreUnavailable):
            if deleted := await sweep(logs, before=now() - days * _DAY):
                logger.info("old_matches_deleted", count=deleted)
        await asyncio.sleep(_SWEEP_SECONDS)


async def sweep(logs: Logs, before: int) -> int:
    deleted = 0
    async for code in logs.codes():
        if last := await logs.last(code):
            with suppress(DecodeError):  # What cannot be read is not judged.
                if (read_meta(last.meta).imported or read_entry(last.entry).at) < before:
                    deleted += await logs.delete(code, last.tag)
    return deleted
