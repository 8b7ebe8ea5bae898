"""Rebuilding projections from the logs, after an upgrade, a restore, a crash or their loss."""

import asyncio
import time
from contextlib import suppress

from zootable.live import projections
from zootable.live.loading import load
from zootable.live.projections import forget, read_outline
from zootable.live.sealing import seal
from zootable.match.summary import Outline, outline
from zootable.node.work import Work
from zootable.service.rooms import Rooms
from zootable.store.connect import Store
from zootable_protocol.refusals import Refusal

__all__ = ["SWEEP_SECONDS", "forget", "project", "sweep"]

SWEEP_SECONDS = 600
_REST_FOR_EACH_SECOND = 2


async def project(store: Store, code: str, work: Work | None = None) -> Outline | None:
    """Write a match's projections, and seal it if it is over. None if it is gone or unreadable."""
    try:
        log = await load(store.logs, code, work)
    except Refusal:
        return None
    await projections.write(store, code, log, before={})
    await seal(store.logs, code, log)
    return outline(code, log.match, log.access)


async def sweep(rooms: Rooms) -> None:
    """Bring each match's projections up to date, seal it if over, load it if a bot is to move."""
    store = rooms.node.store
    async for code in store.logs.codes():
        if rooms.is_loaded(code):
            continue
        began = time.process_time()
        known = read_outline(await store.projections.summary(code))
        if known is None or await _needs_sealing(store, known):
            known = await project(store, code, rooms.node.work)
            # Folding is work that nobody waits for, so it takes a small share of the node.
            await asyncio.sleep(min(1, (time.process_time() - began) * _REST_FOR_EACH_SECOND))
        if known is not None and known.needs_server:
            with suppress(Refusal):
                await rooms.open(code)


async def _needs_sealing(store: Store, known: Outline) -> bool:
    summary = known.summary
    return summary.status == "finished" and not await store.logs.is_sealed(summary.match)
