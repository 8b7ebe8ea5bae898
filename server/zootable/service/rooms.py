"""The matches that this node has in memory: loaded when asked for, freed when nobody is there."""

import asyncio
import time
from collections.abc import Sequence

from zootable.live import autopilot
from zootable.live.journal import Journal
from zootable.live.room import Room, no_such_match, unreadable
from zootable.match.fold import Unreadable
from zootable.node import limits, metrics
from zootable.node.node import Node
from zootable.store.codes import new_code, read_code
from zootable.store.logs import Stored
from zootable_protocol.refusals import Code, Refusal

_TICK_SECONDS = 0.5
_TICKS_A_BEAT = 12
_LINGER_SECONDS = 10.0


class Rooms:
    def __init__(self, node: Node) -> None:
        self.node = node
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Lock] = {}
        node.spawn(self._keep_house())

    async def find(self, typed: str, caller: str, token_hash: str | None) -> Room:
        """The match that a client named, up to date. Guessing codes gets slow."""
        code = read_code(typed)
        try:
            if code is None:
                raise no_such_match()
            room = await self.open(code)
        except Refusal as refusal:
            if refusal.code == Code.NO_SUCH_MATCH:
                self.node.throttle.charge(limits.WRONG_CODES, caller)
            raise
        # A guesser who is over the limit must not learn which guess was right.
        if token_hash is None or room.journal.access.seat_of(token_hash) is None:
            self.node.throttle.charge(limits.WRONG_CODES, caller, count=0)
        return room

    async def open(self, code: str) -> Room:
        if room := self._rooms.get(code):
            room.used_at = time.monotonic()
            await room.refresh()
            return room
        # Those who ask while it loads share the one fold.
        lock = self._loading.setdefault(code, asyncio.Lock())
        try:
            async with lock:
                if code not in self._rooms:
                    return await self._load(code)
        finally:
            self._loading.pop(code, None)
        return await self.open(code)

    async def create(self, log: Sequence[Stored], seconds: int) -> str:
        """Store a new match under a code that is not in use."""
        while await self.node.store.logs.put(code := new_code(), log, seconds) != "created":
            pass
        return code

    async def close(self) -> None:
        rooms = list(self._rooms.values())
        for room in rooms:
            room.close()
        await asyncio.gather(*(room.company.withdraw() for room in rooms), return_exceptions=True)

    async def _load(self, code: str) -> Room:
        log = await self.node.store.logs.read(code)
        if not log:
            raise no_such_match()
        try:
            journal = await Journal.load(log)
        except Unreadable as error:
            raise unreadable(code, error) from None
        if code not in self._rooms:
            self._make_room()
            self._rooms[code] = Room(self.node, code, journal, self._room_changed)
            self._room_changed(self._rooms[code])
        return self._rooms[code]

    def _make_room(self) -> None:
        if len(self._rooms) >= limits.MAX_MATCHES_IN_MEMORY:
            empty = next((room for room in self._rooms.values() if not room.audience), None)
            if empty is None:
                raise Refusal(Code.SERVER_FULL, "This server has all the tables that it can hold.")
            empty.close()

    def _room_changed(self, room: Room) -> None:
        if room.closed:
            del self._rooms[room.code]
        else:
            autopilot.wake(room)

    async def _keep_house(self) -> None:
        while True:
            self.node.store.channels.review()
            rooms = list(self._rooms.values())
            # A share of the rooms each tick, so that their beats do not come as one burst.
            for tick in range(_TICKS_A_BEAT):
                due = time.monotonic() + _TICK_SECONDS
                await asyncio.sleep(_TICK_SECONDS)
                self._measure(lag=time.monotonic() - due)
                for room in rooms[tick::_TICKS_A_BEAT]:
                    if room.audience or time.monotonic() < room.used_at + _LINGER_SECONDS:
                        room.beat()
                    else:
                        room.close()
            metrics.TASKS.set(len(asyncio.all_tasks()))

    def _measure(self, lag: float) -> None:
        metrics.LOOP_LAG.observe(max(0.0, lag))
        metrics.MATCHES.set(len(self._rooms))
        metrics.SUBSCRIPTIONS.set(len(self.node.store.channels.subscribed))
