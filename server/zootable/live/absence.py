"""When the host counts as gone, and a player as idle. It is pure: it is given the time."""

from collections.abc import Set

from zootable.match.state import Match

HOST_GONE_SECONDS = 15
"""Long enough for a reload, or for coming back after a restart."""
IDLE_SECONDS = 120
HELD_SECONDS = 300
"""How long a host's forgotten tab may hold up a waiting room or a pause."""


class Absence:
    """Remembers since when this node has missed the host, and has waited for a move."""

    def __init__(self, now: float) -> None:
        self._host_seen_at = self._waiting_since = now
        self._host_online = self._mover_online = False
        self._wait: tuple[int, int] | None = None
        self._held_since: float | None = None
        self._seq = 0

    def observe(self, match: Match, online: Set[int], now: float) -> None:
        was_online, self._host_online = self._host_online, match.table.host in online
        if was_online or self._host_online:
            self._host_seen_at = now
        table, is_news = match.table, match.seq != self._seq or self._host_online > was_online
        if table.club or not (table.status == "open" or table.paused):
            self._held_since = None
        # Once the guests may act, what they do must not take that from them again.
        elif self._held_since is None or (is_news and not (was_online and self.host_is_idle(now))):
            self._held_since = now
        self._seq = match.seq
        # In a game over days, the wait begins when the player comes, not when their turn did.
        arrived = match.mover in online and not self._mover_online
        self._mover_online = match.mover in online
        wait = None if match.mover is None else (match.mover, match.moved_at)
        if wait != self._wait or arrived:
            self._wait, self._waiting_since = wait, now

    def hear_from_host(self, now: float) -> None:
        """A host that is a program may give commands, and have no socket."""
        self._host_seen_at = now
        if self._held_since is not None:
            self._held_since = now

    def host_is_idle(self, now: float) -> bool:
        return self._held_since is not None and now >= self._held_since + HELD_SECONDS

    def host_gone(self, now: float) -> bool:
        return not self._host_online and now >= self._host_seen_at + HOST_GONE_SECONDS

    def is_idle(self, now: float) -> bool:
        return self._wait is not None and now >= self._waiting_since + IDLE_SECONDS
