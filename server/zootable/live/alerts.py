"""Telling a player who is not looking that a match needs them."""

import asyncio

from zootable.live.changes import Appended, Change, Gone, Reset
from zootable.live.folded_log import FoldedLog
from zootable.live.notes import TurnSeen
from zootable.node.node import Node
from zootable.node.push.alert import Alert
from zootable_protocol.record import Entry, HandOverEntry, ReseatEntry

_WAIT_SECONDS = 3
"""Time for a player who is looking to say so, or to move."""


class Alerts:
    """Sends an alert for each turn that reaches a person, if this node stored its entry."""

    def __init__(self, node: Node, code: str) -> None:
        self._node = node
        self._code = code
        self._log: FoldedLog | None = None
        self._turn: tuple[int, int] | None = None
        """The last turn that reached a person: their seat, and the `seq` at which it began."""
        self._is_ours = False
        self._timer: asyncio.TimerHandle | None = None

    @property
    def is_due(self) -> bool:
        return self._timer is not None

    def on_change(self, change: Change) -> None:
        if isinstance(change, Gone):
            self._stop()
        if not isinstance(change, Appended | Reset):
            return
        self._log, match = change.log, change.log.match
        turn = None if (mover := match.mover) is None else (mover, match.turn_began_at)
        if turn is None or match.moved_at == match.seq:
            self._stop()
        if turn is not None and turn != self._turn:
            self._turn = turn
            self._is_ours = isinstance(change, Appended) and change.own and _is_news(change.entry)
            if self._is_ours:
                self._timer = asyncio.get_running_loop().call_later(_WAIT_SECONDS, self._send_turn)

    def cancel(self, seen: TurnSeen) -> bool:
        """Whether the alert of that turn was this node's to send."""
        if self._turn is None or seen.seat != self._turn[0] or seen.seq < self._turn[1]:
            return False
        self._stop()
        return self._is_ours

    def tell_of_request(self, asked_seat: int) -> None:
        assert self._log is not None
        table = self._log.match.table
        for seat in table.people:
            if seat != asked_seat:
                self._send(seat, Alert("request", table.seats[asked_seat].name, self._code))

    def _send_turn(self) -> None:
        self._timer = None
        if self._log is not None and (seat := self._log.match.mover) is not None:
            self._send(seat, Alert("turn", self._log.match.table.seats[seat].name, self._code))

    def _send(self, seat: int, alert: Alert) -> None:
        assert self._log is not None
        holder = self._log.access.holders.get(seat)
        if holder is not None and not holder.put_away:
            self._node.tasks.spawn(self._node.push.send(holder.tokens, alert))

    def _stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None


def _is_news(entry: Entry) -> bool:
    """Someone who has just taken their seat back knows whose turn it is."""
    return not isinstance(entry, HandOverEntry | ReseatEntry)
