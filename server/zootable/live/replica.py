"""One match on this node, in step with its log. No node owns a match: the append decides."""

import asyncio
from collections.abc import Callable

import structlog

from zootable.live.changes import Appended, Change, Gone, Listener, Outage, Reset
from zootable.live.folded_log import FoldedLog
from zootable.live.loading import load, unreadable
from zootable.match.commands.situation import Decision, Deletion, Proposal
from zootable.match.fold import Unreadable, decide
from zootable.match.state import Match
from zootable.node import limits
from zootable.node.metrics import MOVES
from zootable.node.tasks import Job, Tasks
from zootable.node.work import Work
from zootable.store.entries import to_stored
from zootable.store.logs import FOREVER, UNCHANGED, Logs
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.record import ActEntry, Entry, StartEntry
from zootable_protocol.refusals import Code, Refusal

_MAX_RACES = 20
_MAX_UPDATES_AT_ONCE = 200

logger = structlog.get_logger()


class Replica:
    """Appends to one log, reads what other nodes appended, and tells its listeners of both."""

    def __init__(self, logs: Logs, tasks: Tasks, work: Work, code: str, log: FoldedLog) -> None:
        self.code = code
        self.log = log
        self.gone: Gone | None = None
        self._logs = logs
        self._work = work
        self._listeners: list[Listener] = []
        self._appending = asyncio.Lock()
        self._reader = Job(tasks, self._read)
        self._waiters: list[asyncio.Future[None]] = []

    def listen(self, *listeners: Listener) -> None:
        """They are called in this order, first with a `Reset`. None may wait, or commit."""
        self._listeners += listeners
        for listener in listeners:
            listener(Reset(self.log))

    async def commit(
        self, propose: Callable[[FoldedLog], Decision], author: object = None
    ) -> Decision:
        """Do what `propose` decides, and return that. On return it is durable.

        Memory may be behind the log, so no refusal and no "already so" is believed until the log
        has been read, and after a lost race `propose` is asked again.
        """
        try:
            for attempt in range(_MAX_RACES):
                try:
                    async with self._appending:
                        decision = propose(self.log)
                        if decision is not None and await self._write(decision, author):
                            return decision
                except Refusal:
                    if attempt:
                        raise
                else:
                    is_settled = decision is None and attempt
                    if is_settled and await self._logs.confirm(self.code, self.log.head):
                        return None
                await self.refresh()
        except StoreUnavailable:
            self._tell(Outage())
            self.read_soon()  # The write may have happened.
            raise
        raise Refusal(Code.UNAVAILABLE, "This table is too busy. Send the same again soon.")

    async def refresh(self) -> None:
        """Wait for a read that begins after this call. All who wait share it; no move waits."""
        if self.gone is not None:
            raise _gone(self.gone)
        self._waiters.append(waiter := asyncio.get_running_loop().create_future())
        self._reader.wake()
        await waiter

    def read_soon(self) -> None:
        self._reader.wake()

    def close(self, why: Refusal | None = None) -> None:
        if self.gone is None:
            self.gone = Gone(why)
            self._reader.stop()
            _release(self._waiters, _gone(self.gone))
            self._tell(self.gone)
            self._listeners = []

    async def _write(self, decision: Proposal | Deletion, author: object) -> bool:
        log, head = self.log, self.log.head
        if isinstance(decision, Deletion):
            if deleted := await self._logs.delete(self.code, head.tag):
                self.close(Refusal(Code.NO_SUCH_MATCH, "The host has deleted this match."))
            return deleted
        entry, after = decide(log.match, decision.entry)
        stored = to_stored(entry, decision.meta)
        if not await self._logs.append(self.code, head, stored, _keep_for(entry, after)):
            return False
        if isinstance(entry, ActEntry):
            MOVES.inc()
        # A read that overtook the answer has folded the entry already.
        if self.log is log and log.head == head:
            log.add(entry, decision.meta, after, stored.tag)
            self._tell(Appended(log, entry, own=True, author=author))
        return True

    async def _read(self) -> None:
        waiters, self._waiters = self._waiters, []
        failure: Exception | None = Refusal(Code.UNAVAILABLE, "The match could not be read.")
        try:
            await self._catch_up()
            failure = None
        except Refusal as refusal:
            self.close(failure := refusal)
        except StoreUnavailable as error:
            failure = error
            self._tell(Outage())
            raise
        finally:
            _release(waiters, failure)

    async def _catch_up(self) -> None:
        log, asked = self.log, self.log.head
        tail = await self._logs.read(self.code, asked.seq, asked.seq + _MAX_UPDATES_AT_ONCE)
        # Our own appends may have moved the head on during the read.
        known = log.head.seq - asked.seq
        is_same_history = (
            tail
            and tail[0].tag == asked.tag
            and (known >= len(tail) or tail[known].tag == log.head.tag)
        )
        if not is_same_history or len(tail) > _MAX_UPDATES_AT_ONCE:
            self.log = await load(self._logs, self.code, self._work, self.code)
            self._tell(Reset(self.log))
            return
        try:
            for stored in tail[known + 1 :]:
                self._tell(Appended(log, log.read(stored)))
        except Unreadable as error:
            raise unreadable(self.code, error) from None

    def _tell(self, change: Change) -> None:
        for listener in self._listeners:
            try:
                listener(change)
            except Exception:
                logger.exception("listener_failed", match=self.code)


def _release(waiters: list[asyncio.Future[None]], failure: Exception | None) -> None:
    for waiter in waiters:
        if waiter.done():
            continue
        if failure is None:
            waiter.set_result(None)
        else:
            waiter.set_exception(failure)


def _gone(gone: Gone) -> Refusal:
    return gone.why or Refusal(Code.UNAVAILABLE, "The match was being unloaded. Try again.")


def _keep_for(entry: Entry, after: Match) -> int:
    if after.table.status == "open":
        return limits.OPEN_TABLE_SECONDS
    return FOREVER if isinstance(entry, StartEntry) else UNCHANGED
