"""What the log's meta says: which token holds which seat, and which moves are already stored."""

import hashlib
import hmac

from msgspec import Struct

from zootable.match.state import Match
from zootable_protocol import record
from zootable_protocol.record import Entry


class Meta(Struct, frozen=True, omit_defaults=True):
    """Stored beside an entry. It travels in backups, never in records."""

    token: str | None = None
    """The hash of the token that now holds the entry's seat."""
    id: str | None = None
    """The client's id for this move or undo."""
    asked: int | None = None
    """A checksum of what was asked under that id."""
    after: str | None = None
    """On a rematch's first entry, the code of the match before."""
    imported: int | None = None
    """On an imported record's last entry, when it was stored. Retention counts from then."""


NO_META = Meta()


class Receipt(Struct, frozen=True, gc=False):
    seq: int
    asked: int | None


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


class Access:
    def __init__(self) -> None:
        self._tokens: dict[int, str] = {}
        self.receipts: dict[tuple[int, str], Receipt] = {}
        self.rematch_of: str | None = None
        self._imported = False

    def lets_watch(self, match: Match) -> bool:
        """Nobody holds a seat at an imported match, so its old host's bar would keep all out."""
        return match.table.settings.spectators or self._imported

    def seat_of(self, token_hash: str) -> int | None:
        held = [n for n, known in self._tokens.items() if hmac.compare_digest(known, token_hash)]
        return held[0] if held else None

    def note(self, entry: Entry, meta: Meta, after: Match) -> None:
        self._imported = meta.imported is not None
        match entry:
            case record.ActEntry() | record.UndoEntry() if meta.id is not None:
                self.receipts[entry.seat, meta.id] = Receipt(after.seq, meta.asked)
            case record.CreateEntry() if meta.token:
                self._tokens[entry.host] = meta.token
                self.rematch_of = meta.after
            case record.JoinEntry() | record.ReseatEntry() | record.ForkEntry() if meta.token:
                self._tokens[entry.seat] = meta.token
            case record.LeaveEntry(seat=gone):
                self._tokens.pop(gone, None)
                if after.table.forked_at is None:
                    self._tokens = {n - (n > gone): held for n, held in self._tokens.items()}
