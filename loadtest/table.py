"""A table as the generator sees it, whatever the server: who has seen which move, and when."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from time import perf_counter
from typing import NamedTuple, Protocol

from loadtest.errors import WrongServer
from loadtest.wire.http import Http
from loadtest.wire.websocket import Socket, Traffic


class Seating(NamedTuple):
    """What to open a table with."""

    number: int
    """Counts the tables of a run. It picks the game and seeds the choice of moves."""
    players: int
    spectators: int
    progress: float = 0.0
    """How far through a match of usual length to begin, from 0 to 1."""
    generation: int = 0
    """How many matches have ended at this table."""


class Host(Protocol):
    """What a table needs from the generator."""

    http: Http
    traffic: Traffic
    ack_seconds: list[float]
    seen_seconds: list[float]

    def table_ready(self, table: "Table") -> None: ...
    def move_done(self) -> None: ...


@dataclass(slots=True)
class Move:
    due: float
    unseen: int
    acked: bool = False


class Viewer(Socket):
    """One socket at a table. `seat` is None for a spectator."""

    def __init__(self, table: "Table", seat: int | None) -> None:
        super().__init__(table.host.traffic)
        self.seat = seat
        self.seq = 0
        self.frames: list[bytes] = []
        """Kept unread until the clock has stopped, for the mirror check."""
        self.arrived = asyncio.Event()
        """Set once it holds a first state."""


class Table(ABC):
    viewers: Sequence[Viewer] = ()
    """The players in seat order, then the spectators."""

    def __init__(self, host: Host, seating: Seating) -> None:
        self.host = host
        self.seating = seating
        self.seq = 0
        self.allowance: float = inf
        """How many more moves it may make."""
        self.head_start = 0
        """The moves still to make before it stands at `seating.progress`."""
        self.moves: dict[int, Move] = {}
        """By `seq`: those that a viewer has yet to see, or the server to acknowledge."""
        self._awaited = 0

    @property
    def seats(self) -> list[int | None]:
        return [*range(self.seating.players), *[None] * self.seating.spectators]

    @abstractmethod
    async def open(self) -> None:
        """Make a match, and connect `viewers`."""

    @abstractmethod
    def send_move(self) -> None:
        """Send the move that follows `seq`."""

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @abstractmethod
    async def check(self) -> None:
        """Raise `WrongServer` unless every viewer was told the truth."""

    def close(self) -> None:
        for viewer in self.viewers:
            viewer.close()

    def move(self, due: float) -> None:
        self.send_move()
        self.seq += 1
        self.allowance -= 1
        self.moves[self.seq] = Move(due, len(self.viewers))
        # The next move needs the ack and every player's update, but waits for no spectator.
        self._awaited = self.seating.players + 1

    def saw(self, viewer: Viewer, seq: int) -> None:
        """`viewer` now holds the state at `seq`. A snapshot may bring several moves at once."""
        if seq > self.seq:
            raise WrongServer(f"a viewer was sent move {seq}, which nobody made")
        while viewer.seq < seq:
            viewer.seq += 1
            move = self.moves[viewer.seq]
            move.unseen -= 1
            if not move.unseen:
                self.host.seen_seconds.append(perf_counter() - move.due)
                if move.acked:
                    self._retire(viewer.seq)
            if viewer.seat is not None:
                self._count_down()

    def acked(self, seq: int) -> None:
        move = self.moves.get(seq)
        if move is None or move.acked:
            raise WrongServer(f"an ack named {seq}, while the move made was {self.seq}")
        move.acked = True
        self.host.ack_seconds.append(perf_counter() - move.due)
        if not move.unseen:
            self._retire(seq)
        self._count_down()

    def _retire(self, seq: int) -> None:
        del self.moves[seq]
        self.host.move_done()

    def _count_down(self) -> None:
        self._awaited -= 1
        if not self._awaited:
            self.host.table_ready(self)
