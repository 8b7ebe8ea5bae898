"""The turn clock. It is not logged: each node counts, and follows any node that is further on."""

import asyncio
from collections.abc import Callable

from msgspec import Struct

from zootable.match.state import Match
from zootable_protocol.frames import Clock

_CLOSE_ENOUGH = 1.0


class Countdown(Struct, tag="countdown"):
    """What one node tells the others, which may have loaded the match in mid-turn."""

    turn: tuple[int, int]
    left: float


class TurnClock:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._turn: tuple[int, int] | None = None
        self._left = 0.0
        self._deadline = 0.0
        self._timer: asyncio.TimerHandle | None = None
        self.expired = False

    @property
    def frame(self) -> Clock:
        if self._timer is None:
            return Clock()
        return Clock(max(0, round((self._deadline - asyncio.get_running_loop().time()) * 1000)))

    @property
    def countdown(self) -> Countdown | None:
        if self._timer is None or self._turn is None:
            return None
        return Countdown(self._turn, self._deadline - asyncio.get_running_loop().time())

    def keep_up(self, other: Countdown) -> None:
        """Have the next `follow` go on from another node's count, if that ends sooner."""
        own = self.countdown
        if (
            other.turn == self._turn
            and other.left < (own.left if own else self._left) - _CLOSE_ENOUGH
        ):
            self.reset()
            self._turn, self._left = other.turn, other.left

    def follow(self, match: Match, anyone_online: bool) -> bool:
        """Start, pause or stop to suit the match. True if viewers need a new `frame`."""
        seconds, before = match.table.settings.clock, self._timer
        timed = seconds and match.turn is not None and not match.table.seats[match.turn].bot
        turn = (match.turn_began_at, seconds) if timed else None
        if turn != self._turn:
            self.reset()
            self._turn, self._left = turn, seconds
        if turn is not None and match.timed_out:
            self.expired = True

        run = turn is not None and anyone_online and not self.expired
        if run and self._timer is None:
            loop = asyncio.get_running_loop()
            self._deadline = loop.time() + self._left
            self._timer = loop.call_later(self._left, self._expire)
        elif not run and self._timer is not None:
            self._left = max(0.0, self._deadline - asyncio.get_running_loop().time())
            self._timer.cancel()
            self._timer = None
        return self._timer is not before

    def reset(self) -> None:
        """Forget the countdown, so that the next `follow` gives the turn its whole time."""
        if self._timer is not None:
            self._timer.cancel()
        self._turn, self._timer, self.expired = None, None, False

    def _expire(self) -> None:
        self.expired = True
        self._ring()
