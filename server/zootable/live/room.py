"""One match on this node, kept in step with its log. No node owns a match: the append decides."""

import asyncio
import time
import weakref
from collections.abc import Callable
from contextlib import suppress

import structlog
from msgspec import Struct

from zootable.live import listing
from zootable.live.audience import Audience, Visitor
from zootable.live.clock import Countdown, TurnClock
from zootable.live.journal import Journal
from zootable.live.presence import Company
from zootable.match.access import NO_META, Meta
from zootable.match.fold import Unreadable, decide
from zootable.match.state import Match
from zootable.node import limits
from zootable.node.metrics import MOVES
from zootable.node.node import Node
from zootable.store import keys
from zootable.store.entries import to_stored
from zootable.store.logs import FOREVER, LOG_CHANGED, UNCHANGED, Stored
from zootable.store.notes import NOTES_CHANGED
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.record import ActEntry, Entry, StartEntry
from zootable_protocol.refusals import Code, Refusal

_MAX_RACES = 20
_MAX_UPDATES_AT_ONCE = 200
_RETRY_SECONDS = 0.5
_PRESENCE_SECONDS = 0.2

logger = structlog.get_logger()


class Proposal(Struct, frozen=True):
    entry: Entry
    meta: Meta = NO_META


Proposer = Callable[[], Proposal | None]
"""Looks at the room and proposes its next entry, or None if what it wants is already so."""


def no_such_match() -> Refusal:
    return Refusal(Code.NO_SUCH_MATCH, "There is no match with this code.")


def unreadable(code: str, error: Unreadable) -> Refusal:
    logger.error("unreadable_match", match=code, cause=str(error))
    message = "This server cannot read this match's log. A newer version may have written it."
    return Refusal(Code.UNREADABLE_MATCH, message)


class Room:
    def __init__(
        self, node: Node, code: str, journal: Journal, on_change: Callable[["Room"], None]
    ) -> None:
        self.node = node
        self.code = code
        self.journal = journal
        self.audience = Audience(node.build)
        # Without a cycle, a closed room is freed at once, and not at a rare full collection.
        weakly = weakref.proxy(self)
        self.company = Company(node, code, self.audience, lambda: weakly._changed())
        self.clock = TurnClock(lambda: weakly._changed())
        self.used_at = time.monotonic()
        self.closed = False
        self.driver: asyncio.Task[None] | None = None
        self._on_change = on_change
        self._lock = asyncio.Lock()
        self._log_is_stale = self._notes_are_stale = self._renew = self._listed = False
        self._log_follower: asyncio.Task[None] | None = None
        self._notes_follower: asyncio.Task[None] | None = None
        node.store.channels.follow(keys.channel(code), self._hear)

    @property
    def match(self) -> Match:
        return self.journal.match

    async def commit(self, propose: Proposer) -> None:
        """Store what `propose` asks for, then tell the viewers. On return it is durable.

        Memory may be behind the log, so no refusal and no "already so" is believed until the log
        has been read, and after a lost race `propose` is asked again.
        """
        async with self._lock:
            try:
                for attempt in range(_MAX_RACES):
                    if await self._try(propose, fresh=attempt > 0):
                        return
                    await self._catch_up()
            except StoreUnavailable:
                # The write may have happened; and time lost to the store is not the player's.
                self.clock.reset()
                self._follow_log()
                raise
        raise Refusal(Code.UNAVAILABLE, "This table is too busy. Send the same again soon.")

    async def refresh(self) -> None:
        async with self._lock:
            await self._catch_up()

    def attach(self, visitor: Visitor) -> None:
        if self.closed:
            raise Refusal(Code.UNAVAILABLE, "The match was being put away. Connect again.")
        self.audience.add(visitor, self.journal)
        visitor.send(self.company.shown)
        if self.match.table.settings.clock:
            visitor.send(self.clock.frame)
        self._follow_notes()

    def detach(self, visitor: Visitor) -> None:
        self.audience.remove(visitor)
        self.used_at = time.monotonic()
        self._follow_notes()

    def beat(self) -> None:
        """Make up for any hint that was lost, and renew the notes that would expire."""
        self._renew = True
        self._hear(None)

    def close(self, refusal: Refusal | None = None) -> None:
        if self.closed:
            return
        self.closed = True
        self.clock.reset()
        self.node.store.channels.unfollow(keys.channel(self.code))
        if refusal is not None:
            self.audience.dismiss_all(refusal)
        self._on_change(self)

    async def _try(self, propose: Proposer, fresh: bool) -> bool:
        logs, journal = self.node.store.logs, self.journal
        try:
            proposal = propose()
            if proposal is None:
                return fresh and await logs.confirm(self.code, journal.head)
            entry, after = decide(journal.match, proposal.entry)
        except Refusal:
            if fresh:
                raise
            return False
        stored = to_stored(entry, proposal.meta)
        # The append leaves in the next tick. In the one after, we would only wait for the disk.
        loop = asyncio.get_running_loop()
        loop.call_soon(loop.call_soon, self.audience.prepare, after)
        if not await logs.append(self.code, journal.head, stored, _keep_for(entry, after)):
            return False
        journal.add(entry, proposal.meta, after, stored.tag)
        if isinstance(entry, ActEntry):
            MOVES.inc()
        self._announce(entry)
        return True

    async def _catch_up(self) -> None:
        logs, head = self.node.store.logs, self.journal.head
        tail = await logs.read(self.code, head.seq)
        try:
            if tail and tail[0].tag == head.tag and len(tail) <= _MAX_UPDATES_AT_ONCE:
                for stored in tail[1:]:
                    self._announce(self.journal.read(stored))
            else:
                await self._start_over(await logs.read(self.code))
        except Unreadable as error:
            self.close(refusal := unreadable(self.code, error))
            raise refusal from None

    async def _start_over(self, whole: list[Stored]) -> None:
        """After a failover, a restore or a deletion, the log is not the one that we knew."""
        if not whole:
            self.close(refusal := no_such_match())
            raise refusal
        self.journal = await Journal.load(whole)
        self.audience.start_over(self.journal)
        self._follow_notes()
        self._changed()

    def _announce(self, entry: Entry) -> None:
        is_move = isinstance(entry, ActEntry)
        self.audience.advance(self.journal, seating_changed=not is_move)
        if not is_move or self.match.turn is None:
            self._follow_notes()
        self._changed()

    def _changed(self) -> None:
        if not self.closed:
            if self.clock.follow(self.match, anyone_online=bool(self.company.shown.online)):
                self.audience.tell(self.clock.frame)
            self._on_change(self)

    def _hear(self, message: bytes | None) -> None:
        if message in (None, LOG_CHANGED):
            self._follow_log()
        if message in (None, NOTES_CHANGED):
            self._follow_notes()
        if message not in (None, LOG_CHANGED, NOTES_CHANGED):
            news = self.company.overhear(message)
            if isinstance(news, Countdown):
                self.clock.keep_up(news)
                self._changed()
            elif news is not None:
                self.audience.tell(news)

    def _follow_log(self) -> None:
        self._log_is_stale = True
        if self._log_follower is None:
            self._log_follower = self.node.spawn(self._read_log_while_stale())

    def _follow_notes(self) -> None:
        self._notes_are_stale = True
        if self._notes_follower is None:
            self._notes_follower = self.node.spawn(self._sync_notes_while_stale())

    async def _read_log_while_stale(self) -> None:
        while self._log_is_stale and not self.closed:
            self._log_is_stale = False
            try:
                with suppress(Refusal):
                    await self.refresh()
                self._changed()
            except StoreUnavailable:
                self._log_is_stale = True
                self.clock.reset()
                await asyncio.sleep(_RETRY_SECONDS)
        self._log_follower = None

    async def _sync_notes_while_stale(self) -> None:
        while self._notes_are_stale and not self.closed:
            renew, self._notes_are_stale, self._renew = self._renew, False, False
            with suppress(StoreUnavailable):  # The next beat tries again.
                await self.company.sync(renew)
                await self.company.share(self.clock.countdown)
                if self._listed or self.match.table.settings.listed:
                    self._listed = await listing.post(self.node.store, self.code, self.match)
            # A crowd that arrives together is announced once, not once each.
            await asyncio.sleep(_PRESENCE_SECONDS)
        self._notes_follower = None


def _keep_for(entry: Entry, after: Match) -> int:
    if after.table.status == "open":
        return limits.OPEN_TABLE_SECONDS
    return FOREVER if isinstance(entry, StartEntry) else UNCHANGED
