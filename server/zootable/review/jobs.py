"""What worker processes do for a review. Each takes and gives bytes, which travel cheaply."""

import zlib
from collections.abc import Sequence

from msgspec.json import Decoder, encode

from zootable.review import attempts
from zootable.review.judging import judge
from zootable.review.report import report
from zootable.review.turns import turns_of
from zootable_protocol.record import Entry
from zootable_protocol.review import Attempt, ReviewedTurn

_ENTRIES_A_PART = 15
_MOST_PARTS = 100
"""Each part folds the log anew, so a very long one has longer parts."""

_read_entry = Decoder(Entry).decode
_read_turns = Decoder(list[ReviewedTurn]).decode


def count_parts(entries: int) -> int:
    return min(1 + entries // _ENTRIES_A_PART, _MOST_PARTS)


def judge_part(entries: Sequence[bytes], part: int, parts: int) -> bytes:
    """One of so many equal runs of the turns."""
    turns, _ = turns_of(_read(entries))
    first, after = (len(turns) * edge // parts for edge in (part, part + 1))
    return encode(list(map(judge, turns[first:after])))


def assemble(entries: Sequence[bytes], parts: Sequence[bytes]) -> bytes:
    """The whole review, compressed to be kept."""
    turns, end = turns_of(_read(entries))
    judged = [turn for part in parts for turn in _read_turns(part)]
    return zlib.compress(encode(report(turns, judged, end)), 9)


def tried(entries: Sequence[bytes], attempt: Attempt) -> bytes:
    return encode(attempts.tried(_read(entries), attempt))


def tried_line(entries: Sequence[bytes], attempt: Attempt) -> bytes:
    return encode(attempts.tried_line(_read(entries), attempt))


def hint(entries: Sequence[bytes], at: int) -> bytes:
    return encode(attempts.hint(_read(entries), at))


def _read(entries: Sequence[bytes]) -> list[Entry]:
    return list(map(_read_entry, entries))
