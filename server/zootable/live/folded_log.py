"""A match folded from its stored log, with the place where that log ends."""

from zootable.match.access import Access, Meta
from zootable.match.fold import Unreadable, begin, fold
from zootable.match.state import Match
from zootable.store.entries import read_entry, read_meta
from zootable.store.rows import Head, Stored
from zootable_protocol.record import Entry


class FoldedLog:
    """Holds what a log has come to so far, and takes in its next entry."""

    def __init__(self, first: Stored) -> None:
        self.access = Access()
        self.last_move_tag = b""
        """Unlike the head's tag, it stays the same once the match is over."""
        try:
            entry = read_entry(first.entry)
            self.add(entry, read_meta(first.meta), begin(entry), first.tag)
        except Exception as error:
            raise Unreadable(f"entry 1: {error}") from error

    def read(self, stored: Stored) -> Entry:
        """Fold the next stored entry, or raise `Unreadable`, whatever is wrong with it."""
        try:
            entry = read_entry(stored.entry)
            self.add(entry, read_meta(stored.meta), fold(self.match, entry), stored.tag)
        except Exception as error:
            raise Unreadable(f"entry {self.match.seq + 1}: {error}") from error
        return entry

    def add(self, entry: Entry, meta: Meta, after: Match, tag: bytes) -> None:
        self.access.add(entry, meta, after)
        self.match = after
        self.head = Head(after.seq, tag)
        if after.moved_at == after.seq:
            self.last_move_tag = tag
