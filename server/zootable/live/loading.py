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
from zootable.store.logs import Logs
from zootable.store.rows import Head, Stored
from zootable_protocol.refusals import Code, Refusal

_PAGE_ENTRIES = 500
_SLICE_SECONDS = 0.0005

Item = TypeVar("Item")

logger = structlog.get_logger()


def no_such_match() -> Refusal:
    return Refusal(Code.NO_SUCH_MATCH, "There is no match with this code.")


def unreadable(code: str, error: Unreadable) -> Refusal:
    logger.error("unreadable_match", match=code, cause=str(error))
    message = "This server cannot read this match's log. It is damaged, or from a newer version."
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
            await _fold(log, page)
            while len(page) == _PAGE_ENTRIES and log.head.seq < limits.LONG_MATCH_ENTRIES:
                await _fold(log, page := await _page_after(logs, code, log.head.seq, page[-1]))
        if len(page) == _PAGE_ENTRIES:
            async with turn(Priority.LONG_LOAD):
                while len(page) == _PAGE_ENTRIES:
                    await _fold(log, page := await _page_after(logs, code, log.head.seq, page[-1]))
    except Unreadable as error:
        raise unreadable(code, error) from None
    return log


async def read_log(logs: Logs, code: str, head: Head, size: int = _PAGE_ENTRIES) -> list[Stored]:
    """The log up to `head`. A caller's rights were judged on that one, so no other will do."""
    log = await logs.read(code, 1, size)
    while log and len(log) < head.seq:
        if len(page := await _page_after(logs, code, len(log), log[-1], size)) == 1:
            break
        log += page[1:]
    if len(log) < head.seq or log[head.seq - 1].tag != head.tag:
        raise _changed()
    return log[: head.seq]


async def read_entries(logs: Logs, code: str, head: Head) -> list[bytes]:
    return [stored.entry for stored in await read_log(logs, code, head)]


async def in_slices(items: Iterable[Item]) -> AsyncIterator[Item]:
    """The items, with a turn for the event loop whenever they have held it for a moment."""
    pause_at = time.perf_counter() + _SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > pause_at:
            await asyncio.sleep(0)
            pause_at = time.perf_counter() + _SLICE_SECONDS


async def _page_after(
    logs: Logs, code: str, seq: int, last: Stored, size: int = _PAGE_ENTRIES
) -> list[Stored]:
    """A page begins with the entry that ended the last, which shows that it is the same log."""
    page = await logs.read(code, seq, seq + size - 1)
    if not page or not page[0].is_same(last):
        raise _changed()
    return page


async def _fold(log: FoldedLog, page: list[Stored]) -> None:
    async for stored in in_slices(page[1:]):
        log.read(stored)


def _changed() -> Refusal:
    return Refusal(Code.UNAVAILABLE, "The match changed meanwhile. Ask again.")
