"""Checking a record that came from outside: every entry legal, every outcome the seed's."""

from zootable.match.fold import ChanceEntry, Unreadable, begin, decide
from zootable.match.state import MAX_ENTRIES, Match
from zootable_protocol.record import CreateEntry, Entry, Record
from zootable_protocol.refusals import Refusal

MAX_RECORD_BYTES = 8 * 2**20
"""A full log is about 1 MiB; this leaves room for indentation and UTF-16."""


class BadRecord(Exception):
    """`cause` names the kind of fault for a client to translate; `entry` counts from 1."""

    def __init__(self, cause: str, message: str, entry: int | None = None) -> None:
        super().__init__(cause, message, entry)
        self.cause = cause
        self.message = message
        self.entry = entry

    def __str__(self) -> str:
        return self.message if self.entry is None else f"entry {self.entry}: {self.message}"


def verify(record: Record) -> Match:
    """The match at the record's end, finished or not."""
    if not record.entries:
        raise BadRecord("cut_off", "The record has no entries.")
    if len(record.entries) > MAX_ENTRIES:
        raise BadRecord("oversized", f"A match holds at most {MAX_ENTRIES:,} entries.")
    match = _verify_first(record)
    for entry in record.entries[1:]:
        match = _verify_next(match, entry)
    return match


def require_result(match: Match) -> None:
    if match.table.result is None:
        message = f"The record stops after entry {match.seq}, before the match is finished."
        raise BadRecord("unfinished", message)


def _verify_first(record: Record) -> Match:
    first = record.entries[0]
    if not isinstance(first, CreateEntry):
        raise BadRecord("altered", "The first entry does not create a match.", 1)
    if (first.format, first.game, first.rules) != (record.format, record.game, record.rules):
        message = "The record's format, game or rules version differs from its first entry's."
        raise BadRecord("altered", message, 1)
    try:
        return begin(first)
    except Unreadable as error:
        raise BadRecord("newer", f"The record needs a newer Zootable: {error}.") from None
    except (Refusal, ValueError) as error:
        raise BadRecord("altered", str(error), 1) from None


def _verify_next(match: Match, entry: Entry) -> Match:
    try:
        honest, after = decide(match, entry)
    except Refusal as refusal:
        raise BadRecord("altered", refusal.message, match.seq + 1) from None
    if isinstance(entry, ChanceEntry) and honest != entry:
        message = "Its chance outcomes are not the ones that the seed gives."
        raise BadRecord("altered", message, after.seq)
    return after
