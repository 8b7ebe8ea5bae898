"""Everyone on this node who is looking at one match, and what each is sent."""

from dataclasses import dataclass

import structlog
from msgspec import Struct
from websockets.frames import CloseCode

from zootable.live.gallery import Gallery
from zootable.live.journal import Journal
from zootable.match.projector import Projector, encode
from zootable.match.state import Match
from zootable.match.views import SightBuilder
from zootable.node import limits
from zootable.node.metrics import REFUSALS
from zootable.node.websocket import WebSocket, text_frame
from zootable_protocol.frames import Advice, Refused
from zootable_protocol.refusals import Code, Refusal

_PASSING = {Code.UNAVAILABLE, Code.SERVER_FULL, Code.RATE_LIMITED}

logger = structlog.get_logger()


@dataclass(eq=False, slots=True)
class Visitor:
    """One socket at one match."""

    wire: WebSocket
    token_hash: str | None = None
    wants_advice: bool = False
    seat: int | None = None
    story: SightBuilder | None = None

    def send(self, frame: Struct) -> None:
        self.wire.write(text_frame(encode(frame)))

    def refuse(self, refusal: Refusal, move_id: str | None = None) -> None:
        REFUSALS.labels(refusal.code).inc()
        self.send(Refused(refusal.code, refusal.message, move_id))

    def turn_away(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        passing = refusal.code in _PASSING
        self.wire.close(CloseCode.TRY_AGAIN_LATER if passing else CloseCode.POLICY_VIOLATION)


def admit(journal: Journal, token_hash: str | None) -> int | None:
    """The seat of whoever shows this token, None for a spectator, or a refusal."""
    if token_hash is None:
        if not journal.access.lets_watch(journal.match):
            raise Refusal(Code.NO_SPECTATORS, "The host has closed this table to spectators.")
        return None
    seat = journal.access.seat_of(token_hash)
    if seat is None:
        raise Refusal(Code.BAD_TOKEN, "This token holds no seat at this table.")
    return seat


class Audience:
    def __init__(self, build: str) -> None:
        self._build = build
        self._players: list[Visitor] = []
        self._gallery = Gallery()
        self._projector: Projector | None = None

    def __bool__(self) -> bool:
        return bool(self._players or self._gallery.wires)

    @property
    def seats(self) -> set[int]:
        return {player.seat for player in self._players if player.seat is not None}

    @property
    def watching(self) -> int:
        return len(self._gallery.wires)

    def add(self, visitor: Visitor, journal: Journal) -> None:
        visitor.seat = admit(journal, visitor.token_hash)
        if visitor.seat is None:
            if self.watching >= limits.MAX_SPECTATORS:
                message = f"{limits.MAX_SPECTATORS:,} people are watching already."
                raise Refusal(Code.SERVER_FULL, message)
            self._gallery.add(visitor.wire)
        else:
            # The oldest makes way, since it is the likeliest to be a dead one.
            twins = [player for player in self._players if player.seat == visitor.seat]
            if len(twins) >= limits.MAX_SOCKETS_A_SEAT:
                message = f"A seat may have {limits.MAX_SOCKETS_A_SEAT} sockets open."
                self._dismiss(twins[0], Refusal(Code.SERVER_FULL, message))
            self._players.append(visitor)
        self._projector = self._projector or Projector(journal.match)
        self._send_snapshot(visitor, journal.match)

    def remove(self, visitor: Visitor) -> None:
        self._gallery.remove(visitor.wire)
        if visitor in self._players:
            self._players.remove(visitor)
        if not self:
            self._projector = None

    def tell(self, frame: Struct) -> None:
        framed = text_frame(encode(frame))
        for player in self._players:
            player.wire.write(framed)
        self._gallery.show(framed)

    def prepare(self, match: Match) -> None:
        """Make the updates for an entry that is still being stored. Nothing is sent."""
        if self._projector is not None:
            self._projector.prepare(match)

    def advance(self, journal: Journal, seating_changed: bool) -> None:
        """Send each viewer its update for the journal's last entry."""
        if self._projector is None:
            return
        match = journal.match
        updates = self._projector.advance(match)
        renumbered = self._check_again(journal) if seating_changed else ()
        for player in self._players:
            if player in renumbered:
                self._send_snapshot(player, match)
            else:
                player.wire.write(text_frame(updates[player.seat]))
        if self._gallery.wires:
            self._gallery.show(text_frame(updates[None]))
        # Last, since it takes longer than all the rest.
        if match.moved_at == match.seq:
            for player in self._players:
                if player.wants_advice and player not in renumbered:
                    self._advise(player, match)

    def start_over(self, journal: Journal) -> None:
        """Send everyone a snapshot, since the log is not the one that they were following."""
        self._check_again(journal)
        if not self:
            return
        self._projector = Projector(journal.match)
        for player in self._players:
            self._send_snapshot(player, journal.match)
        self._gallery.show(text_frame(self._projector.snapshot(None, self._build)))

    def dismiss_all(self, refusal: Refusal) -> None:
        for visitor in [*self._players, *map(Visitor, self._gallery.wires)]:
            self._dismiss(visitor, refusal)

    def _dismiss(self, visitor: Visitor, refusal: Refusal) -> None:
        self.remove(visitor)
        visitor.turn_away(refusal)

    def _check_again(self, journal: Journal) -> list[Visitor]:
        """Dismiss those who no longer belong, and return those whose seat has a new number."""
        barred = () if journal.access.lets_watch(journal.match) else self._gallery.wires
        renumbered = []
        for visitor in [*self._players, *map(Visitor, barred)]:
            try:
                seat = admit(journal, visitor.token_hash)
            except Refusal as refusal:
                self._dismiss(visitor, refusal)
                continue
            if seat != visitor.seat:
                visitor.seat = seat
                renumbered.append(visitor)
        return renumbered

    def _send_snapshot(self, visitor: Visitor, match: Match) -> None:
        assert self._projector is not None
        visitor.wire.write(text_frame(self._projector.snapshot(visitor.seat, self._build)))
        if visitor.wants_advice:
            self._advise(visitor, match)

    def _advise(self, visitor: Visitor, match: Match) -> None:
        if visitor.seat is None or match.table.status == "open":
            return
        if visitor.story is None or visitor.story.seat != visitor.seat:
            visitor.story = SightBuilder(visitor.seat)
        try:
            visitor.send(Advice(match.seq, match.rules.advise(visitor.story.sight(match))))
        except Exception:
            # The game can be played without it, so this must not stop the others' updates.
            logger.exception("advice_failed", game=match.rules.id, seq=match.seq)
