"""The compact form of a finished match's log.

Entries and meta come back byte for byte, but for two things that are random, and so would be most
of the size. A move's id is cut to a digest, which is enough to know it when it is sent again. Tags
are kept only from the match's end on, since nothing is ever appended after an earlier entry.
"""

import re
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise

import msgspec
from msgspec import Struct

from zootable.match.access import DIGEST_BYTES, Meta, id_digest

NO_TAG = b"-"

_TIME_AND_SEAT = re.compile(rb'"at":([1-9]\d{0,14}),"seat":(\d),')
_MARK = b"\0"
"""JSON never holds this byte."""

_read_meta = msgspec.json.Decoder(Meta).decode
_encode = msgspec.json.Encoder().encode

Row = tuple[bytes, bytes, bytes]
"""A tag, an entry and its meta."""


class _Columns(Struct, array_like=True):
    """Like is kept with like, which compresses far better than whole entries do."""

    entries: list[bytes]
    """Most have a mark in place of their time and seat."""
    pauses: list[int]
    """Milliseconds since the entry before."""
    seats: list[int]
    metas: list[bytes]
    """Empty for a move that has a digest."""
    digests: bytes
    last_tags: list[bytes]


_read_columns = msgspec.msgpack.Decoder(_Columns).decode


class BadSeal(Exception):
    """The bytes are not a sealed log, or not in a form that this version knows."""


def pack(log: Sequence[Row], ended_at: int) -> bytes:
    entries, times, seats, metas, digests = [], [0], [], [], bytearray()
    for _, entry, meta in log:
        found = _TIME_AND_SEAT.search(entry)
        entries.append(entry[: found.start()] + _MARK + entry[found.end() :] if found else entry)
        times.append(int(found[1]) if found else times[-1])
        seats.append(int(found[2]) if found else 0)
        digest = _digest_in(meta)
        metas.append(b"" if digest else meta)
        digests += digest
    pauses = [after - before for before, after in pairwise(times)]
    tags = [tag for tag, _, _ in log[ended_at - 1 :]]
    columns = _Columns(entries, pauses, seats, metas, bytes(digests), tags)
    return zlib.compress(msgspec.msgpack.encode(columns))


def unpack(packed: bytes, wanted: slice = slice(None)) -> tuple[int, list[Row]]:
    """The log's length, and the wanted part of it."""
    try:
        columns = _read_columns(zlib.decompress(packed))
    except (zlib.error, msgspec.DecodeError) as error:
        raise BadSeal(str(error)) from None
    length, times = len(columns.entries), list(accumulate(columns.pauses))
    tags = [NO_TAG] * (length - len(columns.last_tags)) + columns.last_tags
    place = DIGEST_BYTES * columns.metas[: wanted.start or 0].count(b"")
    log = []
    for n in range(length)[wanted]:
        if not (meta := columns.metas[n]):
            meta = b'{"digest":%d}' % int.from_bytes(columns.digests[place : place + DIGEST_BYTES])
            place += DIGEST_BYTES
        marked = b'"at":%d,"seat":%d,' % (times[n], columns.seats[n])
        log.append((tags[n], columns.entries[n].replace(_MARK, marked), meta))
    return length, log


def _digest_in(stored: bytes) -> bytes:
    """Empty unless the meta is a move's, with nothing in it that a newer version added."""
    meta = _read_meta(stored)
    digest = meta.digest if meta.id is None else id_digest(meta.id)
    if digest is None or stored != _encode(Meta(id=meta.id, asked=meta.asked, digest=meta.digest)):
        return b""
    return digest.to_bytes(DIGEST_BYTES)
