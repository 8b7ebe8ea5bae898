"""Commands about the person behind a seat: their keys, and their way back without one."""

from msgspec import Struct

from zootable.match.access import Access, Meta, hash_token
from zootable.match.checks import require_unfinished, seat_at
from zootable.match.commands.situation import Decision, Proposal, Situation
from zootable.match.state import is_person
from zootable_protocol import record
from zootable_protocol.refusals import Code, Refusal

MAX_KEYS_A_SEAT = 8


class AddKey(Struct, frozen=True):
    """Let one more token hold the asker's seat."""

    token_hash: str

    def decide(self, situation: Situation) -> Decision:
        seat = situation.seat()
        if _holds(situation, self.token_hash, seat):
            return None
        if len(situation.access.holders[seat].tokens) >= MAX_KEYS_A_SEAT:
            raise Refusal(Code.TOO_LARGE, f"A seat may have {MAX_KEYS_A_SEAT} keys.")
        return Proposal(record.AccessEntry(situation.now, seat), Meta(also=self.token_hash))


class ReplaceKeys(Struct, frozen=True):
    """Let one token alone hold the asker's seat, if they have one."""

    token_hash: str

    def decide(self, situation: Situation) -> Decision:
        seat = situation.access.seat_of(situation.asker)
        if seat is None or situation.access.holders[seat].tokens == (self.token_hash,):
            return None
        _holds(situation, self.token_hash, seat)
        return Proposal(record.AccessEntry(situation.now, seat), Meta(token=self.token_hash))


class PutAway(Struct, frozen=True):
    put_away: bool

    def decide(self, situation: Situation) -> Decision:
        seat = situation.seat()
        if situation.access.holders[seat].put_away == self.put_away:
            return None
        return Proposal(record.AccessEntry(situation.now, seat), Meta(put_away=self.put_away))


class SeatRequest(Struct, frozen=True, tag="asking"):
    """Someone who says that a seat is theirs. It waits beside the log for an answer."""

    seat: int
    token_hash: str
    holder: str | None = None
    """A token of the person who is meant, since the seat's number may change meanwhile."""

    @property
    def id(self) -> str:
        """It names one asker and one person, so an answer cannot be steered to another."""
        return hash_token(f"{self.holder or self.seat} {self.token_hash}")[:16]

    def seat_now(self, access: Access) -> int | None:
        """None once that person has left, or has a new key."""
        return self.seat if self.holder is None else access.seat_of(self.holder)


def request_seat(situation: Situation, seat: int, seen: int | None) -> SeatRequest:
    assert situation.asker is not None
    require_unfinished(situation.table)
    situation.require_same_person(seat, seen)
    if not is_person(seat_at(situation.table, seat)):
        raise Refusal(Code.NO_SUCH_SEAT, f"Seat {seat} is not a person's.")
    situation.require_offline(seat)
    _require_unseated(situation, situation.asker)
    # At a club's table a person may be without a device, and there no number ever changes.
    holder = next(iter(situation.access.holder(seat).tokens), None)
    return SeatRequest(seat, situation.asker, holder)


class LetIn(Struct, frozen=True):
    request: SeatRequest

    def decide(self, situation: Situation) -> Decision:
        by, token_hash = situation.seat(), self.request.token_hash
        seat = self.request.seat_now(situation.access)
        if seat is None:
            if situation.access.seat_of(token_hash) is not None:
                return None  # Someone else has just let them in.
            raise no_such_request()
        situation.require_offline(seat)
        _require_unseated(situation, token_hash)
        return Proposal(record.ReseatEntry(situation.now, seat, by), Meta(token=token_hash))


def no_such_request() -> Refusal:
    return Refusal(Code.NO_SUCH_REQUEST, "This request was answered, or has lapsed.")


def _holds(situation: Situation, token_hash: str, seat: int) -> bool:
    """Whether a token holds this seat already. It must hold no other."""
    held = situation.access.seat_of(token_hash)
    if held not in (None, seat):
        raise Refusal(Code.ALREADY_SEATED, "The new token holds another seat at this table.")
    return held is not None


def _require_unseated(situation: Situation, token_hash: str) -> None:
    if situation.access.seat_of(token_hash) is not None:
        raise Refusal(Code.MALFORMED, "This token already holds a seat here. Make a new one.")
