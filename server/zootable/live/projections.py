"""Keeping what is derived from one match up to date: its players' lists, and its summary."""

import asyncio
from contextlib import suppress

from msgspec import DecodeError
from msgspec.json import Decoder, encode

from zootable.live import listing
from zootable.live.changes import Appended, Change, Gone, Reset
from zootable.live.folded_log import FoldedLog
from zootable.match.summary import Group, Outline, outline
from zootable.node import limits
from zootable.node.tasks import Job, Tasks
from zootable.store.connect import Store
from zootable.store.logs import FOREVER
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.record import ActEntry, HintEntry, UndoEntry
from zootable_protocol.refusals import Code

_PAUSE_SECONDS = 0.5
"""Turns that follow each other sooner than this share a write."""

_read_outline = Decoder(Outline).decode

Groups = dict[str, Group]
"""By token hash."""


def read_outline(saved: bytes | None) -> Outline | None:
    """None if there is none, or if it is another version's."""
    with suppress(DecodeError):
        return _read_outline(saved or b"")
    return None


async def write(store: Store, code: str, log: FoldedLog, before: Groups) -> Groups:
    """Write everything. Those in `before` who hold no seat any more lose the match."""
    now, tag = outline(code, log.match, log.access), log.head.tag
    groups = await _rank(store, now, unchanged={})
    projections = store.projections
    await asyncio.gather(*(projections.unrank(token, code) for token in before.keys() - groups))
    # Last, since a summary that is up to date says that the rest is too.
    await projections.save_summary(code, tag, encode(now))
    return groups


async def forget(store: Store, code: str) -> None:
    """Remove what was derived from a match that is deleted."""
    projections = store.projections
    await listing.remove(store, code)
    if last := read_outline(await projections.take_summary(code)):
        tokens = (token for holder in last.holders.values() for token in holder.tokens)
        await asyncio.gather(*(projections.unrank(token, code) for token in tokens))


async def _rank(store: Store, now: Outline, unchanged: Groups) -> Groups:
    seconds = limits.OPEN_TABLE_SECONDS if now.summary.status == "open" else FOREVER
    seats = {token: seat for seat, holder in now.holders.items() for token in holder.tokens}
    await asyncio.gather(
        *(
            store.projections.rank(token, now.summary.match, now.rank(seat), seconds)
            for token, seat in seats.items()
            if unchanged.get(token) != now.group(seat)
        )
    )
    return {token: now.group(seat) for token, seat in seats.items()}


class Projecting:
    """Writes a loaded match's projections after its changes, in the background."""

    def __init__(self, store: Store, tasks: Tasks, code: str, log: FoldedLog) -> None:
        self._store = store
        self._tasks = tasks
        self._code = code
        self._log = log
        self._job = Job(tasks, self.flush)
        self._turn_job = Job(tasks, self.flush, _PAUSE_SECONDS)
        self._writing = asyncio.Lock()
        self._groups: Groups = {}
        self._mover: int | None = None
        self._all_is_due = self._turn_is_due = self._listing_is_due = self._listed = False

    def on_change(self, change: Change) -> None:
        match change:
            case Appended(entry=ActEntry() | UndoEntry() | HintEntry(), log=log) if (
                log.match.turn is not None
            ):
                # Most moves change no list, and must not cost a write.
                if log.match.mover != self._mover:
                    self._mover, self._turn_is_due = log.match.mover, True
                    self._turn_job.wake()
            case Appended(log=log) | Reset(log=log):
                self._log, self._mover = log, log.match.mover
                self._all_is_due = self._listing_is_due = True
                self._job.wake()
            case Gone(why=why):
                self._job.stop()
                self._turn_job.stop()
                if why is None or why.code == Code.NO_SUCH_MATCH:
                    self._tasks.spawn(self._close(deleted=why is not None))

    def renew_listing(self) -> None:
        if self._listed:
            self._listing_is_due = True
            self._job.wake()

    async def settle(self) -> None:
        """Write what is due now, if the store lets us. The entry is stored either way."""
        with suppress(StoreUnavailable):
            await self.flush()

    async def flush(self) -> None:
        async with self._writing:
            due = self._all_is_due, self._turn_is_due, self._listing_is_due
            self._all_is_due = self._turn_is_due = self._listing_is_due = False
            try:
                await self._write(*due)
            except BaseException:
                self._all_is_due = self._listing_is_due = True
                self._job.wake()
                raise

    async def _write(self, everything: bool, turn: bool, listed: bool) -> None:
        store, code, log = self._store, self._code, self._log
        if everything:
            self._groups = await write(store, code, log, self._groups)
        elif turn:
            self._groups |= await _rank(store, outline(code, log.match, log.access), self._groups)
        if listed and (self._listed or log.match.table.settings.listed):
            self._listed = await listing.post(store, outline(code, log.match, log.access).summary)

    async def _close(self, deleted: bool) -> None:
        with suppress(StoreUnavailable):  # The next sweep makes up for it.
            async with self._writing:
                if deleted:
                    await forget(self._store, self._code)
                else:
                    await write(self._store, self._code, self._log, self._groups)
