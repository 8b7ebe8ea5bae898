"""The turn clock, which is pure: it is given the time. It is not logged, and each node counts."""

from msgspec import Struct

from zootable.match.state import Match, is_person
from zootable_protocol.frames import Clock

TICK_SECONDS = 1.0
"""A running clock must be given the time at least this often."""
_STALL_SECONDS = 3.0
_CLOSE_ENOUGH = 1.0


class Countdown(Struct, tag="countdown"):
    """What one node tells the others, which may have loaded the match in mid-turn."""

    turn: tuple[int, int]
    left: float


class TurnClock:
    """Counts down one turn. Its methods return True when viewers need a new `frame`."""

    def __init__(self) -> None:
        self._turn: tuple[int, int] | None = None
        """When the turn began, and the seconds that it was given."""
        self._counted_to: float | None = None
        self.left = 0.0

    @property
    def running(self) -> bool:
        return self._counted_to is not None

    @property
    def expired(self) -> bool:
        return self._turn is not None and self.left <= 0

    def frame(self, now: float) -> Clock:
        if self._counted_to is None:
            return Clock()
        return Clock(max(0, round((self.left - (now - self._counted_to)) * 1000)))

    def countdown(self, now: float) -> Countdown | None:
        if self._turn is None or self._counted_to is None:
            return None
        # After a stall, the time that we slept through must not reach the other nodes.
        return Countdown(self._turn, self.left - min(now - self._counted_to, TICK_SECONDS))

    def update(self, match: Match, anyone_online: bool, now: float) -> bool:
        was_running, stalled = self.running, self._count(now)
        seconds, table = match.table.settings.clock, match.table
        # A bot that stands in uses its person's time, or a hand-over would refill the clock.
        timed = seconds and match.turn is not None and is_person(table.seats[match.turn])
        turn = (match.turn_began_at, seconds) if timed else None
        if is_new := turn != self._turn:
            self._turn, self.left = turn, seconds
        if match.timed_out:
            self.left = 0
        run = turn is not None and anyone_online and not table.paused and not self.expired
        self._counted_to = now if run else None
        return run != was_running or (run and (is_new or stalled))

    def refill(self, now: float) -> bool:
        """Give the turn its whole time again."""
        if self._turn is not None:
            self.left = self._turn[1]
        if self.running:
            self._counted_to = now
        return self.running

    def follow(self, other: Countdown, now: float) -> bool:
        """Go on from another node's count, if that ends sooner."""
        self._count(now)
        if sooner := other.turn == self._turn and other.left < self.left - _CLOSE_ENOUGH:
            self.left = other.left
        return sooner

    def _count(self, now: float) -> bool:
        """Spend the time since the last call, unless the server was stalled or asleep for it."""
        if self._counted_to is None:
            return False
        passed, self._counted_to = now - self._counted_to, now
        if passed <= _STALL_SECONDS:
            self.left -= passed
        return passed > _STALL_SECONDS
