"""What the log's meta says: which keys hold which seat, and which moves are already stored."""

import hashlib
import zlib
from collections import defaultdict

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from zootable.match.state import Match
from zootable_protocol import frames, record
from zootable_protocol.record import Entry
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Action

DIGEST_BYTES = 3
"""Few will do: once a match is over, a clash can store no move, and lose none."""


class Meta(Struct, frozen=True, omit_defaults=True):
    """Stored beside an entry. It travels in backups, never in records."""

    token: str | None = None
    """The hash of the token that now holds the entry's seat, or that owns an imported match."""
    id: str | None = None
    """The client's id for this move or undo."""
    asked: int | None = None
    """A checksum of what was asked under that id."""
    digest: int | None = None
    """In a sealed log, all that is left of `id` and `asked`."""
    after: str | None = None
    """On a rematch's first entry, the code of the match before."""
    imported: int | None = None
    """On an imported record's last entry, when it was stored. Retention counts from then."""
    also: str | None = None
    """The hash of one more token that holds the entry's seat."""
    put_away: bool | None = None
    members: tuple[int | None, ...] = ()
    """On the first entry of a club's table: whom of its roster each seat is for."""
    member: int | None = None
    """Whom of the roster an assigned seat is for."""


NO_META = Meta()


class Receipt(Struct, frozen=True, gc=False):
    seq: int
    asked: int | None

    def is_for(self, frame: frames.Act | frames.Undo) -> bool:
        return self.asked == asked_in(frame)


class SealedReceipt(Struct, frozen=True, gc=False):
    """With no checksum left, what was asked is told from the entry."""

    seq: int
    action: Action | None
    """None for an undo."""
    since: int
    """The entry that left the position in which it was made."""

    def is_for(self, frame: frames.Act | frames.Undo) -> bool:
        action = frame.action if isinstance(frame, frames.Act) else None
        return action == self.action and self.since <= frame.seq < self.seq


class Holder(Struct, frozen=True, omit_defaults=True):
    """The person behind a seat. They stay the same when its number changes."""

    tokens: tuple[str, ...] = ()
    put_away: bool = False
    kept_for: int | None = None
    """In a rematch, until they come: their seat in the match before."""
    member: int | None = None
    """At a club's table: their id in its roster."""


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def asked_in(frame: frames.Act | frames.Undo) -> int:
    return zlib.crc32(encode(frame))


def id_digest(move_id: str) -> int:
    return zlib.crc32(move_id.encode()) & (1 << 8 * DIGEST_BYTES) - 1


class Access:
    """Follows a log's meta, to say who holds each seat and who may look on."""

    def __init__(self) -> None:
        self.holders: dict[int, Holder] = {}
        self.rematch_of: str | None = None
        self.importer: str | None = None
        self._imported = False
        self._receipts: dict[int, dict[str | int, Receipt | SealedReceipt]] = defaultdict(dict)
        """By seat and then id, since a tuple for each move would be the collector's to visit."""
        self._moved_at = 0

    def lets_watch(self, match: Match) -> bool:
        """Nobody holds a seat at an imported match, so its old host's bar would keep all out."""
        return match.table.settings.spectators or self._imported

    def seat_of(self, token_hash: str | None) -> int | None:
        # Hashes may be compared in varying time: that tells nothing of a token.
        for seat, holder in self.holders.items():
            if token_hash in holder.tokens:
                return seat
        return None

    def receipt(self, seat: int, move_id: str) -> Receipt | SealedReceipt | None:
        """Where this move is stored, if it is."""
        receipts = self._receipts[seat]
        return receipts.get(move_id) or receipts.get(id_digest(move_id))

    def holder(self, seat: int) -> Holder:
        return self.holders.get(seat, Holder())

    def require_seat(self, token_hash: str | None) -> int:
        if token_hash is None:
            raise Refusal(Code.BAD_TOKEN, "This needs a seat's token, as Authorization: Bearer.")
        if (seat := self.seat_of(token_hash)) is None:
            raise Refusal(Code.BAD_TOKEN, "This token holds no seat at this table.")
        return seat

    def admit(self, match: Match, token_hash: str | None) -> int | None:
        """The seat of whoever shows this token, None for a spectator, or a refusal."""
        if token_hash is not None:
            return self.require_seat(token_hash)
        if not self.lets_watch(match):
            raise Refusal(Code.NO_SPECTATORS, "The host has closed this table to spectators.")
        return None

    def kept_seats(self) -> dict[int, int]:
        """A rematch's seats that wait for their people, by those people's seats before."""
        return {h.kept_for: seat for seat, h in self.holders.items() if h.kept_for is not None}

    def add(self, entry: Entry, meta: Meta, after: Match) -> None:
        since, self._moved_at = self._moved_at, after.moved_at
        if meta.imported is not None:
            self._imported, self.importer = True, meta.token
            return
        match entry:
            case record.ActEntry() | record.UndoEntry() if meta.id is not None:
                self._receipts[entry.seat][meta.id] = Receipt(after.seq, meta.asked)
            case record.ActEntry() | record.UndoEntry() if meta.digest is not None:
                action = entry.action if isinstance(entry, record.ActEntry) else None
                self._receipts[entry.seat][meta.digest] = SealedReceipt(after.seq, action, since)
            case record.CreateEntry():
                self.rematch_of = meta.after
                if meta.after is not None:
                    self.holders = {seat: Holder(kept_for=seat) for seat in after.table.vacancies}
                self.holders |= {n: Holder(member=one) for n, one in enumerate(meta.members)}
                if meta.token:
                    self.holders[entry.host] = Holder((meta.token,))
            case record.JoinEntry() | record.AssignEntry() | record.ForkEntry():
                self.holders[entry.seat] = Holder(_tokens_in(meta), member=meta.member)
            case record.ReseatEntry(seat=seat):
                self.holders[seat] = Holder(_tokens_in(meta), member=self.holder(seat).member)
            case record.AccessEntry() if entry.seat in self.holders:
                self.holders[entry.seat] = _changed(self.holders[entry.seat], meta)
            case record.LeaveEntry(seat=gone):
                self.holders.pop(gone, None)
                if after.table.forked_at is None:
                    self.holders = {n - (n > gone): held for n, held in self.holders.items()}


def _tokens_in(meta: Meta) -> tuple[str, ...]:
    return (meta.token,) if meta.token else ()


def _changed(holder: Holder, meta: Meta) -> Holder:
    if meta.token:
        return replace(holder, tokens=(meta.token,))
    if meta.also:
        return replace(holder, tokens=(*holder.tokens, meta.also))
    return holder if meta.put_away is None else replace(holder, put_away=meta.put_away)
