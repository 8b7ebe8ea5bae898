"""Who is at a match, across all nodes, and who is asking to be."""

import time
from collections.abc import Callable

from zootable.live.absence import Absence
from zootable.live.changes import Appended, Change, Gone, Reset
from zootable.live.folded_log import FoldedLog
from zootable.live.notes import REMATCH, Here, MatchNotes, Note, Rematch
from zootable.live.viewers import Viewers
from zootable.match.commands.keys import SeatRequest
from zootable.match.commands.situation import Attendance, leaders
from zootable.node.tasks import Job, Tasks
from zootable_protocol import frames
from zootable_protocol.record import ActEntry

_HERE_SECONDS = 20
_PAUSE_SECONDS = 0.2
"""A crowd that arrives together is announced once, not once each."""


class Presence:
    """Joins this node's viewers with the other nodes' notes, and shows the result."""

    def __init__(
        self,
        notes: MatchNotes,
        notes_before: MatchNotes | None,
        tasks: Tasks,
        viewers: Viewers,
        log: FoldedLog,
        on_online: Callable[[bool], None],
    ) -> None:
        """`notes_before` are those of the match whose rematch this is."""
        self._notes = notes
        self._notes_before = notes_before
        self._lingering: set[int] = set()
        """The seats whose people still look at the match before."""
        self._viewers = viewers
        self._log = log
        self._on_online = on_online
        self._job = Job(tasks, self.sync, _PAUSE_SECONDS)
        self._absence = Absence(time.monotonic())
        self._read: dict[str, Note] = {}
        self._written: Here | None = None
        self._renewal_due = False
        self.frame = frames.Presence([], 0)

    @property
    def attendance(self) -> Attendance:
        match, now, elsewhere = self._log.match, time.monotonic(), self.elsewhere
        online = frozenset(self._viewers.seats.union(*(here.seats for here in elsewhere)))
        self._absence.observe(match, online | self._lingering, now)
        # A node that has only just loaded the match believes one that has waited longer.
        host_gone = self._absence.host_gone(now) or any(here.host_gone for here in elsewhere)
        idle = self._absence.is_idle(now) or any(h.idle_at == match.moved_at for h in elsewhere)
        host_gone = host_gone and match.table.host not in online
        host_idle = self._absence.host_is_idle(now) or any(here.host_idle for here in elsewhere)
        return Attendance(online, host_gone, match.mover if idle else None, host_idle)

    @property
    def elsewhere(self) -> list[Here]:
        others = (note for name, note in self._read.items() if name != self._notes.node_id)
        return [n for n in others if isinstance(n, Here) and n.numbering == self._numbering()]

    @property
    def requests(self) -> dict[str, SeatRequest]:
        """Those that can still be granted, by id."""
        access, is_over = self._log.access, self._log.match.table.status == "finished"
        notes = () if is_over else sorted(self._read.items())
        return {
            name: note
            for name, note in notes
            if isinstance(note, SeatRequest) and note.seat_now(access) is not None
        }

    def on_change(self, change: Change) -> None:
        match change:
            case Appended(entry=ActEntry()) if change.log.match.turn is not None:
                if self.frame.idle is not None:
                    self._show()
                    self.sync_soon()
            case Appended(log=log) | Reset(log=log):
                self._log = log
                if self._viewers or self._written:
                    self.sync_soon()
            case Gone():
                self._job.stop()

    def hear_from_host(self) -> None:
        self._absence.hear_from_host(time.monotonic())

    def sync_soon(self, renew: bool = False) -> None:
        self._renewal_due |= renew
        self._job.wake()

    async def sync(self) -> None:
        """Say who is here if that changed or needs renewing, and learn who is elsewhere."""
        try:
            await self._find_lingering()
            here, renew, self._renewal_due = self._here(), self._renewal_due, False
            if here is None:
                await self.withdraw()
            elif here != self._written or renew:
                await self._notes.put(
                    self._notes.node_id, here, _HERE_SECONDS, quietly=here == self._written
                )
                self._written = here
            self._read = await self._notes.read()
        finally:
            self._show()

    async def withdraw(self) -> None:
        if self._written is not None:
            await self._notes.remove(self._notes.node_id)
            self._written = None

    async def _find_lingering(self) -> None:
        kept = self._log.access.kept_seats()
        before = await self._notes_before.read() if kept and self._notes_before else {}
        there = (seat for note in before.values() if isinstance(note, Here) for seat in note.seats)
        self._lingering = {kept[seat] for seat in there if seat in kept}

    def _numbering(self) -> int:
        return max(self._log.match.table.changed_hands_at, default=0)

    def _here(self) -> Here | None:
        if not self._viewers:
            return None
        online, now = self.attendance.online, time.monotonic()
        return Here(
            self._viewers.seats,
            self._viewers.watching,
            self._numbering(),
            host_gone=self._absence.host_gone(now) and bool(online),
            idle_at=self._log.match.moved_at if self._absence.is_idle(now) else None,
            host_idle=self._absence.host_is_idle(now),
        )

    def _show(self) -> None:
        attendance, access, rematch = self.attendance, self._log.access, self._read.get(REMATCH)
        asked = ((name, request.seat_now(access)) for name, request in self.requests.items())
        frame = frames.Presence(
            online=sorted(attendance.online),
            watching=self._viewers.watching + sum(here.watching for here in self.elsewhere),
            requests=tuple(frames.SeatRequest(n, seat) for n, seat in asked if seat is not None),
            rematch=rematch.code if isinstance(rematch, Rematch) else None,
            leaders=tuple(leaders(self._log.match.table, attendance)),
            idle=attendance.idle,
            host_gone=attendance.host_gone,
        )
        if frame != self.frame:
            self.frame = frame
            self._viewers.send_to_all(frame)
            self._on_online(bool(frame.online))
