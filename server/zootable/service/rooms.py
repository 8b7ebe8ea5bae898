"""The matches that this node has in memory: loaded when asked for, freed when nobody is there."""

import asyncio
import time
from collections.abc import Iterable, Sequence
from functools import partial

from zootable.live.changes import Change, Gone
from zootable.live.loading import load, no_such_match
from zootable.live.room import Room
from zootable.node import limits, metrics
from zootable.node.node import Node
from zootable.store.codes import new_code, read_code
from zootable.store.rows import Stored
from zootable_protocol.refusals import Code, Refusal

_TICK_SECONDS = 0.2
TICKS_A_ROUND = 30
_LINGER_SECONDS = 10.0


class Rooms:
    """Keeps one room for each loaded match, for as long as someone or a bot needs it."""

    def __init__(self, node: Node) -> None:
        self.node = node
        self._rooms: dict[str, Room] = {}
        self._needed_at: dict[str, float] = {}
        self._long: dict[str, None] = {}
        """The codes of the long ones, oldest first."""
        self._loading: dict[str, asyncio.Task[Room]] = {}
        node.tasks.repeat(self._visit_all, pause=0)

    async def find(self, typed: str, caller: str, token_hash: str | None) -> Room:
        """The match that a client named, up to date. Guessing codes gets slow."""
        code, throttle = read_code(typed), self.node.throttle
        try:
            if code is None:
                raise no_such_match()
            room = await self.open(code, caller)
        except Refusal as refusal:
            # What cannot be a code is no guess at one.
            if refusal.code == Code.NO_SUCH_MATCH and code is not None:
                throttle.charge_guess(caller, code, right=False)
            raise
        if room.access.seat_of(token_hash) is None:
            throttle.charge_guess(caller, code, right=True)
        else:
            throttle.remember_guess(caller, code)
        return room

    async def open(self, code: str, caller: str = "") -> Room:
        """The match, with all that was stored before this call."""
        room = self._rooms.get(code)
        if room is None:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code, caller))
                return await asyncio.shield(self._loading[code])
            # The fold is shared, but its read may have begun before this call.
            room = await asyncio.shield(self._loading[code])
        if code in self._needed_at:
            self._needed_at[code] = time.monotonic()
        await room.replica.refresh()
        return room

    def is_loaded(self, code: str) -> bool:
        return code in self._rooms

    async def create(self, log: Sequence[Stored], seconds: int, is_finished: bool = False) -> str:
        """Store a new match under a code that is not in use."""
        logs = self.node.store.logs
        create = logs.create_sealed if is_finished else partial(logs.create, seconds=seconds)
        while not await create(code := new_code(), log):
            pass
        return code

    async def close(self) -> None:
        rooms = list(self._rooms.values())
        for room in rooms:
            room.close()
        await asyncio.gather(*(room.presence.withdraw() for room in rooms), return_exceptions=True)

    async def _load(self, code: str, caller: str) -> Room:
        try:
            log = await load(self.node.store.logs, code, self.node.work, caller)
        finally:
            del self._loading[code]
        self._make_space(log.match.seq)
        room = self._rooms[code] = Room(self.node, code, log, caller)
        self._needed_at[code] = time.monotonic()
        room.replica.listen(lambda change: self._on_change(code, change))
        return room

    def _make_space(self, entries: int) -> None:
        if len(self._rooms) >= limits.MAX_MATCHES_IN_MEMORY:
            self._close_one(self._rooms.values(), "tables")
        # Long matches have a budget of their own, so they never push an ordinary one out.
        while entries >= limits.LONG_MATCH_ENTRIES:
            long = [self._rooms[code] for code in self._long]
            if entries + sum(room.match.seq for room in long) <= limits.MAX_LONG_ENTRIES_IN_MEMORY:
                break
            self._close_one(long, "long matches")

    def _close_one(self, rooms: Iterable[Room], what: str) -> None:
        unwatched = next((room for room in rooms if not room.viewers), None)
        if unwatched is None:
            raise Refusal(Code.SERVER_FULL, f"This server has all the {what} that it can hold.")
        unwatched.close()

    def _on_change(self, code: str, change: Change) -> None:
        if isinstance(change, Gone):
            self._needed_at.pop(code, None)
            self._long.pop(code, None)
            self._rooms.pop(code).close()
        elif self._rooms[code].match.seq >= limits.LONG_MATCH_ENTRIES:
            self._long[code] = None

    async def _visit_all(self) -> None:
        self.node.store.channels.review()
        codes = list(self._rooms)
        # A share of the rooms each tick, so that their reads do not come as one burst.
        for tick in range(TICKS_A_ROUND):
            due = time.monotonic() + _TICK_SECONDS
            await asyncio.sleep(_TICK_SECONDS)
            self._measure(lag=time.monotonic() - due)
            for code in codes[tick::TICKS_A_ROUND]:
                if room := self._rooms.get(code):
                    self._visit(room)
        metrics.TASKS.set(len(asyncio.all_tasks()))

    def _visit(self, room: Room) -> None:
        now = time.monotonic()
        if room.viewers or room.bot_turns.is_due:
            self._needed_at[room.code] = now
        if now < self._needed_at[room.code] + _LINGER_SECONDS or room.alerts.is_due:
            room.renew()
        else:
            room.close()

    def _measure(self, lag: float) -> None:
        metrics.LOOP_LAG.observe(max(0.0, lag))
        metrics.MATCHES.set(len(self._rooms))
        metrics.SUBSCRIPTIONS.set(len(self.node.store.channels.subscribed))
