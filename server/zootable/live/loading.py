"""Reading and folding a whole log a little at a time, so that moves elsewhere go on meanwhile."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import TypeVar

import structlog

from zootable.live.folded_log import FoldedLog
from zootable.match.fold import Unreadable
from zootable.node import limits
from zootable.node.work import Priority, Work
from zootable.store.logs import Head, Logs, Stored
from zootable_protocol.refusals import Code, Refusal

_PAGE_ENTRIES = 500
_SLICE_SECONDS = 0.0005

Item = TypeVar("Item")

logger = structlog.get_logger()


def no_such_match() -> Refusal:
    return Refusal(Code.NO_SUCH_MATCH, "There is no match with this code.")


def unreadable(code: str, error: Unreadable) -> Refusal:
    logger.error("unreadable_match", match=code, cause=str(error))
    message = "This server cannot read this match's log. A newer version may have written it."
    return Refusal(Code.UNREADABLE_MATCH, message)


async def load(logs: Logs, code: str, work: Work | None = None, caller: str = "") -> FoldedLog:
    """The match as it stands. What makes it long is folded in a lower class of `work`."""

    def turn(priority: Priority) -> AbstractAsyncContextManager[None]:
        return nullcontext() if work is None else work.turn(priority, caller)

    try:
        async with turn(Priority.LOAD):
            page = await logs.read(code, 1, _PAGE_ENTRIES)
            if not page:
                raise no_such_match()
            log = FoldedLog(page[0])
            has_more = await _fold(log, page)
            while has_more and log.head.seq < limits.LONG_MATCH_ENTRIES:
                has_more = await _fold(log, await _page_from(logs, code, log.head))
        if has_more:
            async with turn(Priority.LONG_LOAD):
                while await _fold(log, await _page_from(logs, code, log.head)):
                    pass
    except Unreadable as error:
        raise unreadable(code, error) from None
    return log


async def read_entries(logs: Logs, code: str, head: Head) -> list[bytes]:
    """The entries up to `head`. A caller's rights were judged on those, so no others will do."""
    log = await logs.read(code, 1, _PAGE_ENTRIES)
    while log and len(log) < head.seq:
        if len(page := await _page_from(logs, code, Head(len(log), log[-1].tag))) == 1:
            break
        log += page[1:]
    if len(log) < head.seq or log[head.seq - 1].tag != head.tag:
        raise _changed()
    return [stored.entry for stored in log[: head.seq]]


async def in_slices(items: Iterable[Item]) -> AsyncIterator[Item]:
    """The items, with a turn for the event loop whenever they have held it for a moment."""
    pause_at = time.perf_counter() + _SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > pause_at:
            await asyncio.sleep(0)
            pause_at = time.perf_counter() + _SLICE_SECONDS


async def _page_from(logs: Logs, code: str, head: Head) -> list[Stored]:
    """A page begins with the entry that ended the last, which shows that it is the same log."""
    page = await logs.read(code, head.seq, head.seq + _PAGE_ENTRIES - 1)
    if not page or page[0].tag != head.tag:
        raise _changed()
    return page


async def _fold(log: FoldedLog, page: list[Stored]) -> bool:
    """True if there may be another page."""
    async for stored in in_slices(page[1:]):
        log.read(stored)
    return len(page) == _PAGE_ENTRIES


def _changed() -> Refusal:
    return Refusal(Code.UNAVAILABLE, "The match changed meanwhile. Ask again.")
