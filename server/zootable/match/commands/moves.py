"""Commands of play: a person's move, undo and hint, and what the server plays unasked."""

from typing import Any, Literal

from msgspec import Struct

from zootable.match.access import Meta, asked_in
from zootable.match.checks import check_hint
from zootable.match.commands.situation import Decision, Proposal, Situation
from zootable.match.state import Match
from zootable_protocol import frames, record
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Action


class Move(Struct, frozen=True):
    """A move or an undo. Sent again under its id, it is already so."""

    frame: frames.Act | frames.Undo

    def decide(self, situation: Situation) -> Decision:
        frame, seat, match = self.frame, situation.seat(), situation.match
        meta = Meta(id=frame.id, asked=asked_in(frame))
        if receipt := situation.access.receipt(seat, frame.id):
            if not receipt.is_for(frame):
                raise Refusal(Code.ID_REUSED, "This id was used for another move or seq.")
            return None
        if isinstance(frame, frames.Act):
            _require_current(match, frame.seq)
            return Proposal(record.ActEntry(situation.now, seat, frame.action), meta)
        if match.turn == seat:
            _require_current(match, frame.seq)
        moves = len(match.undoable) if frame.all else 1
        return Proposal(record.UndoEntry(situation.now, seat, moves), meta)


class TakeHint(Struct, frozen=True):
    """The table is told of a hint once for each position."""

    seq: int

    def decide(self, situation: Situation) -> Decision:
        seat, match = situation.seat(), situation.match
        _require_current(match, self.seq)
        check_hint(match, seat)
        if match.hinted_at > match.moved_at:
            return None
        return Proposal(record.HintEntry(situation.now, seat))


class BotMove(Struct, frozen=True):
    """A bot's move, which lapses if the position or who plays it changed while the bot thought."""

    game: Any
    action: Action
    by: Literal["bot", "clock"]

    def decide(self, situation: Situation) -> Decision:
        match = situation.match
        due = match.due_bot if self.by == "bot" else match.mover
        if match.game is not self.game or match.turn is None or due is None:
            return None
        return Proposal(record.ActEntry(situation.now, match.turn, self.action, by=self.by))


class StopFullLog(Struct, frozen=True):
    def decide(self, situation: Situation) -> Decision:
        return Proposal(record.StopEntry(situation.now)) if situation.match.must_stop else None


def _require_current(match: Match, seq: int) -> None:
    if seq > match.seq:
        raise Refusal(Code.STALE, f"The log has {match.seq} entries, not {seq}.")
    if seq < match.moved_at:
        raise Refusal(Code.STALE, f"The game has moved on since seq {seq}, to {match.seq}.")
