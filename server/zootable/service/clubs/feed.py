"""One club's live view on this node, made once for all its sockets.

It looks at the tables at a steady beat instead of following each entry, so the moves of one beat
share a frame, and a busy club costs a bounded amount.
"""

import asyncio
import time
from contextlib import suppress

from msgspec.structs import replace

from zootable.club import limits
from zootable.club.views import board_view, club_view, table_view
from zootable.live.room import Room
from zootable.match.commands.table import StartWhenFull
from zootable.match.state import Match, Table
from zootable.service.clubs.log import ClubLog, load
from zootable.service.clubs.matches import open_rooms
from zootable.service.clubs.subscriber import Subscriber
from zootable.service.rooms import Rooms
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.clubs import ClubTable, ClubView, TableBoard
from zootable_protocol.refusals import Code, Refusal

_BEAT_SECONDS = 0.5
_BACKLOG_SECONDS = 0.1
_REOPEN_SECONDS = 7
"""A room that nobody has opened for ten seconds leaves the node."""

_feeds: dict[tuple[Rooms, str], "Feed"] = {}


async def subscribe(rooms: Rooms, log: ClubLog, subscriber: Subscriber) -> None:
    """Send it the club as it is now, and every change until its socket closes."""
    key = (rooms, log.code)
    if key not in _feeds:
        _feeds[key] = Feed(rooms, log)
        rooms.node.tasks.spawn(_feeds[key].run())
    await _feeds[key].add(subscriber)


class Feed:
    """Keeps the newest round's rooms loaded, and tells the subscribers what has changed."""

    def __init__(self, rooms: Rooms, log: ClubLog) -> None:
        self._rooms = rooms
        self._log = log
        self._subscribers: list[Subscriber] = []
        self._tables: dict[int, _Watched] = {}
        self._opened: tuple[str, ...] = ()
        self._opened_at = 0.0
        self._reading = asyncio.Lock()

    async def add(self, subscriber: Subscriber) -> None:
        if len(self._subscribers) >= limits.MAX_SOCKETS_A_CLUB:
            message = f"A club may have {limits.MAX_SOCKETS_A_CLUB:,} sockets open."
            raise Refusal(Code.SERVER_FULL, message)
        self._subscribers.append(subscriber)
        await self._catch_up()
        async with self._reading:
            subscriber.begin(self._log.club, self._view())

    async def run(self) -> None:
        ending = Refusal(Code.UNAVAILABLE, "The club's view was closing. Connect again.")
        try:
            while self._subscribers:
                await asyncio.sleep(_BEAT_SECONDS)
                with suppress(StoreUnavailable):  # The next beat makes up for it.
                    await self._catch_up()
                await self._send()
        except Refusal as refusal:
            ending = refusal
        finally:
            del _feeds[self._rooms, self._log.code]
            for subscriber in self._subscribers:
                subscriber.viewer.turn_away(ending)

    async def _catch_up(self) -> None:
        store = self._rooms.node.store
        last = await store.logs.last(self._log.name_in_store)
        async with self._reading:
            if last is None or last.tag != self._log.head.tag:
                self._log = await load(store, self._log.code)
            codes, now = self._log.club.current_matches, time.monotonic()
            lost = any(table.room.replica.gone for table in self._tables.values())
            if lost or codes != self._opened or now > self._opened_at + _REOPEN_SECONDS:
                await self._open(codes)
                self._opened, self._opened_at = codes, now

    async def _open(self, codes: tuple[str, ...]) -> None:
        known = {table.room: table for table in self._tables.values()}
        rooms = await open_rooms(self._rooms, codes)
        for room in rooms.values():
            if room not in known:
                await room.presence.sync()
            if room.match.table.status == "open" and not room.match.table.vacancies:
                # The node that seated its last player died before it could start it.
                await room.submit(StartWhenFull(), None)
        self._tables = {n: known.get(room) or _Watched(room) for n, room in rooms.items()}

    def _view(self) -> ClubView:
        tables = {number: table.look() for number, table in self._tables.items()}
        return club_view(self._log.code, self._log.club, tables)

    async def _send(self) -> None:
        self._subscribers = [one for one in self._subscribers if one.viewer.socket.is_open]
        async with self._reading:  # The round and its tables must be read as one.
            club, view = self._log.club, self._view()
            if any(one.shown.is_organiser(club) for one in self._subscribers):
                view = replace(view, boards={n: table.board() for n, table in self._tables.items()})
        behind = self._subscribers
        while behind := [one for one in behind if not one.advance(club, view)]:
            await asyncio.sleep(_BACKLOG_SECONDS)


class _Watched:
    """One table's views, made anew only when it has changed."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._table: tuple[Table, frozenset[int], ClubTable] | None = None
        self._board: tuple[Match, TableBoard] | None = None
        self._stuck = False

    def look(self) -> ClubTable:
        room, match, attendance = self.room, self.room.match, self.room.presence.attendance
        self._stuck, online = attendance.idle is not None, attendance.online
        # A move leaves `match.table` the very same object.
        if self._table is None or self._table[0] is not match.table or self._table[1] != online:
            self._table = match.table, online, table_view(room.code, match, room.access, online)
        return self._table[2]

    def board(self) -> TableBoard:
        match = self.room.match
        if (
            self._board is None
            or self._board[0] is not match
            or self._board[1].stuck != self._stuck
        ):
            self._board = match, board_view(match, self._stuck)
        return self._board[1]
