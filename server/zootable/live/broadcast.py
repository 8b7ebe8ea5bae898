"""From a match's changes to frames: the mover first, then seats, spectators and, last, advice."""

import asyncio
from collections.abc import Collection

import structlog

from zootable.live.changes import Appended, Change, Gone, Reset
from zootable.live.folded_log import FoldedLog
from zootable.live.viewers import Viewer, Viewers
from zootable.match.adviser import Advise, Adviser, for_table
from zootable.match.projector import Projector, encode
from zootable.match.state import Match
from zootable.node.websocket import text_frame
from zootable_protocol.frames import Ack
from zootable_protocol.record import ActEntry
from zootable_protocol.refusals import Refusal

logger = structlog.get_logger()


class Broadcast:
    """Keeps each viewer's copy of the match up to date, and sends away who may no longer look."""

    def __init__(self, viewers: Viewers, build: str) -> None:
        self._viewers = viewers
        self._build = build
        self._projector: Projector | None = None
        self._advise: Advise | None = None
        self._advice_due: tuple[Match, list[Viewer]] | None = None

    def add(self, viewer: Viewer, log: FoldedLog) -> None:
        viewer.seat = log.access.admit(log.match, viewer.token_hash)
        self._viewers.add(viewer)
        self._projector = self._projector or Projector(log.match)
        self._send_snapshot(viewer, log.match)

    def on_change(self, change: Change) -> None:
        if not self._viewers:
            self._projector = self._advise = None
            return
        self._send_advice()  # It must not arrive after a newer position.
        match change:
            case Appended():
                self._send_updates(change)
            case Reset(log=log):
                self._projector, self._advise = Projector(log.match), None
                self._admit_again(log)
                for player in self._viewers.players:
                    self._send_snapshot(player, log.match)
                self._viewers.spectators.write(self._snapshot(None))
            case Gone(why=Refusal() as why):
                for viewer in self._viewers.everyone():
                    self._viewers.dismiss(viewer, why)

    def _send_updates(self, change: Appended) -> None:
        assert self._projector is not None
        match, viewers, mover = change.log.match, self._viewers, change.author
        updates = self._projector.advance(match)
        renumbered = () if isinstance(change.entry, ActEntry) else self._admit_again(change.log)
        for player in renumbered:
            self._send_snapshot(player, match)
        updated = [player for player in viewers.players if player not in renumbered]
        if isinstance(mover, Viewer) and mover.awaited_ack is not None and mover in updated:
            ack, mover.awaited_ack = Ack(mover.awaited_ack, match.seq), None
            mover.socket.write(text_frame(updates[mover.seat]) + text_frame(encode(ack)))
        else:
            mover = None
        for player in updated:
            if player is not mover:
                player.socket.write(text_frame(updates[player.seat]))
        if viewers.watching:
            viewers.spectators.write(text_frame(updates[None]))
        if match.moved_at == match.seq and (advised := [p for p in updated if p.wants_advice]):
            # It takes longer than all the rest, so it waits until the append's lock is free.
            self._advice_due = match, advised
            asyncio.get_running_loop().call_soon(self._send_advice)

    def _admit_again(self, log: FoldedLog) -> Collection[Viewer]:
        """Dismiss those who no longer belong, and return those whose seat has a new number."""
        viewers, renumbered = self._viewers, []
        for viewer in (
            [*viewers.players] if log.access.lets_watch(log.match) else viewers.everyone()
        ):
            try:
                seat = log.access.admit(log.match, viewer.token_hash)
            except Refusal as refusal:
                viewers.dismiss(viewer, refusal)
                continue
            if seat != viewer.seat:
                viewer.seat = seat
                renumbered.append(viewer)
        return renumbered

    def _snapshot(self, seat: int | None) -> bytes:
        assert self._projector is not None
        return text_frame(self._projector.snapshot(seat, self._build))

    def _send_snapshot(self, viewer: Viewer, match: Match) -> None:
        viewer.socket.write(self._snapshot(viewer.seat))
        if viewer.wants_advice:
            viewer.adviser = None
            self._advise_one(viewer, match)

    def _send_advice(self) -> None:
        if self._advice_due is not None:
            (match, players), self._advice_due = self._advice_due, None
            for player in players:
                self._advise_one(player, match)

    def _advise_one(self, viewer: Viewer, match: Match) -> None:
        if viewer.seat is None or match.table.status == "open":
            return
        try:
            if viewer.adviser is None:
                self._advise = self._advise or for_table(match)
                viewer.adviser = Adviser(viewer.seat, viewer.is_lean, self._advise)
            if frame := viewer.adviser.next_frame(match):
                viewer.send(frame)
        except Exception:
            viewer.adviser = self._advise = None
            # The game can be played without it, so this must not stop the others' advice.
            logger.exception("advice_failed", game=match.rules.id, seq=match.seq)
