"""Deleting matches that have lain untouched for longer than the operator keeps them."""

import asyncio
from contextlib import suppress

import structlog
from msgspec import DecodeError

from zootable.live.journal import now, read_entry, read_meta
from zootable.store.lane import StoreAway
from zootable.store.logs import Logs

_SWEEP_SECONDS = 3600
_DAY = 24 * 3600 * 1000

log = structlog.get_logger()


async def keep_sweeping(logs: Logs, days: int) -> None:
    while True:
        with suppress(StoreAway):
            if deleted := await sweep(logs, before=now() - days * _DAY):
                log.info("old_matches_deleted", count=deleted)
        await asyncio.sleep(_SWEEP_SECONDS)


async def sweep(logs: Logs, before: int) -> int:
    deleted = 0
    async for code in logs.codes():
        if last := await logs.last(code):
            with suppress(DecodeError):  # What cannot be read is not judged.
                if (read_meta(last.meta).imported or read_entry(last.entry).at) < before:
                    deleted += await logs.delete(code, last.tag)
    return deleted
