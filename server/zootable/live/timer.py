"""What makes the turn clock run in real time."""

import asyncio
from collections.abc import Callable

from zootable.live.changes import Appended, Change, Gone, Outage, Reset
from zootable.live.clock import TICK_SECONDS, Countdown, TurnClock
from zootable.live.notes import MatchNotes
from zootable.live.viewers import Viewers
from zootable.match.state import Match
from zootable.node.tasks import Job, Tasks
from zootable_protocol.frames import Clock


class Timer:
    """Gives the clock the time, and tells viewers, other nodes and the bots what it says."""

    def __init__(
        self,
        clock: TurnClock,
        viewers: Viewers,
        notes: MatchNotes,
        tasks: Tasks,
        on_expiry: Callable[[], None],
    ) -> None:
        self._clock = clock
        self._viewers = viewers
        self._notes = notes
        self._sharing = Job(tasks, self._publish)
        self._on_expiry = on_expiry
        self._loop = asyncio.get_running_loop()
        self._match: Match | None = None
        self._anyone_online = False
        self._next_tick: asyncio.TimerHandle | None = None

    @property
    def frame(self) -> Clock:
        return self._clock.frame(self._loop.time())

    def on_change(self, change: Change) -> None:
        match change:
            case Appended(log=log) | Reset(log=log):
                had_clock = self._match is not None and self._match.table.settings.clock
                self._match = log.match
                if had_clock or log.match.table.settings.clock:
                    self._tick()
            case Outage():
                # Time that is lost to the store is not the player's.
                self._tick(self._clock.refill(self._loop.time()))
            case Gone():
                self._match = None
                self._sharing.stop()
                self._tick()

    def on_presence(self, anyone_online: bool) -> None:
        self._anyone_online = anyone_online
        self._tick()

    def follow(self, other: Countdown) -> None:
        self._tick(self._clock.follow(other, self._loop.time()))

    def share(self) -> None:
        """Tell the other nodes the count, since one may have come in during the turn."""
        if self._clock.running:
            self._sharing.wake()

    async def _publish(self) -> None:
        if countdown := self._clock.countdown(self._loop.time()):
            await self._notes.publish(countdown)

    def _tick(self, changed: bool = False) -> None:
        clock, now = self._clock, self._loop.time()
        if self._next_tick is not None:
            self._next_tick.cancel()
            self._next_tick = None
        if self._match is None:
            return
        if clock.update(self._match, self._anyone_online, now) or changed:
            self._viewers.send_to_all(clock.frame(now))
        if clock.running:
            self._next_tick = self._loop.call_later(min(TICK_SECONDS, clock.left), self._tick)
        elif clock.expired:
            self._on_expiry()
