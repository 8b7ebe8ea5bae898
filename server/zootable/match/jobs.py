"""What worker processes do with a whole log. Each takes and gives bytes, which travel cheaply."""

from collections.abc import Sequence
from typing import Literal

from msgspec.json import Decoder, encode

from zootable.match import creation
from zootable.match.fold import decide
from zootable.match.history import dealt_at, encode_history, match_at, view_of
from zootable.match.parsing import read_record
from zootable.match.verify import require_result, verify
from zootable.match.views import Viewer
from zootable_protocol.bodies import NewFork
from zootable_protocol.record import Entry

_read_entry = Decoder(Entry).decode


def history(entries: Sequence[bytes], viewer: Viewer | Literal["all"], advised: bool) -> bytes:
    return encode_history(list(map(_read_entry, entries)), viewer, advised)


def last_view(entries: Sequence[bytes], viewer: Viewer) -> bytes:
    return encode(view_of(match_at(list(map(_read_entry, entries)), len(entries)), viewer))


def forked(entries: Sequence[bytes], wish: NewFork, at: int, seed: bytes) -> list[bytes]:
    log = list(map(_read_entry, entries))
    # A moment in the waiting room stands for the first deal.
    then = match_at(log, max(wish.at, dealt_at(log)))
    entry, _ = decide(then, creation.fork(then, wish, at=at, seed=seed))
    return [*entries[: then.seq], encode(entry)]


def verified_entries(file: bytes) -> list[bytes]:
    uploaded = read_record(file)
    require_result(verify(uploaded))
    return list(map(encode, uploaded.entries))
