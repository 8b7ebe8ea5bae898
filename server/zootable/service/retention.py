"""Deleting matches and clubs that have lain untouched for longer than the operator keeps them."""

from contextlib import suppress

import structlog
from msgspec import DecodeError

from zootable.live.projections import forget
from zootable.service.clubs.log import all_codes, load
from zootable.service.clubs.matches import for_each
from zootable.store.connect import Store
from zootable.store.entries import now, read_entry, read_meta
from zootable_protocol.refusals import Refusal

SWEEP_SECONDS = 3600
_DAY = 24 * 3600 * 1000

logger = structlog.get_logger()


async def delete_old_matches(store: Store, days: int) -> None:
    if deleted := await sweep(store, before=now() - days * _DAY):
        logger.info("old_matches_deleted", count=deleted)
    if deleted := await sweep_clubs(store, before=now() - days * _DAY):
        logger.info("old_clubs_deleted", count=deleted)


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


async def sweep_clubs(store: Store, before: int) -> int:
    """A club lasts for as long as any of its matches does."""
    deleted = 0
    async for code in all_codes(store):
        with suppress(Refusal):  # It has just gone, or cannot be read.
            log = await load(store, code)
            if log.club.updated >= before or any(await for_each(log.club.matches, store.logs.last)):
                continue
            deleted += await store.logs.delete(log.name_in_store, log.head.tag)
    return deleted
