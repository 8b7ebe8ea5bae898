"""Deleting matches that have lain untouched for longer than the operator keeps them."""

from contextlib import suppress

import structlog
from msgspec import DecodeError

from zootable.live.projections import forget
from zootable.store.connect import Store
from zootable.store.entries import now, read_entry, read_meta

SWEEP_SECONDS = 3600
_DAY = 24 * 3600 * 1000

logger = structlog.get_logger()


async def delete_old_matches(store: Store, days: int) -> None:
    if deleted := await sweep(store, before=now() - days * _DAY):
        logger.info("old_matches_deleted", count=deleted)


async def sweep(store: Store, before: int) -> int:
    deleted, logs = 0, store.logs
    async for code in logs.codes():
        if last := await logs.last(code):
            with suppress(DecodeError):  # What cannot be read is not judged.
                touched = read_meta(last.meta).imported or read_entry(last.entry).at
                if touched < before and await logs.delete(code, last.tag):
                    await forget(store, code)
                    deleted += 1
    return deleted
