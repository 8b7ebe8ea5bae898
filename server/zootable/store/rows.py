"""A log's rows in its Redis Stream, where entry number `n` has the stream id `n-0`.

A store skips what it cannot load and checks nothing that it can, so ids and checksums are checked
here, on every read.

A sealed log is one row, since a second would cost the store 4 KiB. It has the id and the tag of its
last entry, so the log still ends where every node saw it end. To a version that knows no sealing
the tag is another, because of its prefix, and the entry's type is unknown: it declines the match.
"""

import json
import random
import zlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from zootable.store import sealed
from zootable.store.sealed import NO_TAG

_SEALED = b'{"type":"sealed","log":"'
_DAMAGED = b"damaged"

LUA_ROWS = """
local function tag_of(row) return row and (row[2][2]:gsub('^sealed:', '')) end
local function number_of(row) return row and tonumber(row[1]:match('%d+')) or 0 end
local function is_sealed(row, key) return row[2][4] == '{"type":"sealed","log":"' .. key .. '"}' end
local function has_gap(key, length)
  local absent = length - redis.call('XLEN', key)
  if absent == 0 then return false end
  local first = redis.call('XRANGE', key, '-', '+', 'COUNT', 1)[1]
  return not is_sealed(first, key) or number_of(first) ~= absent + 1
end
"""


class Stored(NamedTuple):
    tag: bytes
    """Random, so that two histories of one length can be told apart."""
    entry: bytes
    meta: bytes

    def is_same(self, other: "Stored") -> bool:
        """Whether both are one entry of one history, sealed or not."""
        tags = self.tag, other.tag
        return self.entry == other.entry and (self.tag == other.tag or NO_TAG in tags)


class Head(NamedTuple):
    """Where a node last saw a log end."""

    seq: int
    tag: bytes


def new_tag() -> bytes:
    return b"%016x" % random.getrandbits(64)


def checksum(seq: int, stored: Stored) -> bytes:
    return b"%d" % zlib.crc32(b"".join(stored), seq)


def fields(log: Sequence[Stored], first: int = 1) -> list[bytes]:
    """Each row's tag, entry, meta and checksum, as a script takes them."""
    return [part for seq, row in enumerate(log, first) for part in (*row, checksum(seq, row))]


def number_in(stream_id: bytes) -> int:
    return int(stream_id.partition(b"-")[0])


def sealed_row(key: str, log: Sequence[Stored], ended_at: int) -> Stored:
    """It names its key, since damage to a key would else move a whole match without a trace."""
    entry = b'%b%b"}' % (_SEALED, key.encode())
    return Stored(b"sealed:" + log[-1].tag, entry, sealed.pack(log, ended_at))


def sealed_key(stored: Stored) -> bytes | None:
    """The key that a sealed row names. None for any other row."""
    return stored.entry[len(_SEALED) : -2] if stored.entry.startswith(_SEALED) else None


def unsealed(log: Sequence[Stored]) -> Sequence[Stored]:
    """A log as a version that knows no sealing backs it up, with its first row opened."""
    if sealed_key(log[0]):
        with suppress(sealed.BadSeal):
            return [*map(Stored._make, sealed.unpack(log[0].meta)[1]), *log[1:]]
    return log


def damage_in(log: Sequence[Stored]) -> str | None:
    """What `parse` found wrong with this log, if anything."""
    marker = next((stored for stored in log if stored.tag == _DAMAGED), None)
    return marker and json.loads(marker.entry)["type"]


def parse(rows: list[Any], first: int, last: int | None = None) -> list[Stored]:
    """Entries `first` to `last`, from the rows that the store has from `first` on.

    At the first damage stands an extra entry that no fold accepts, and that names the cause.
    """
    log: list[Stored] = []
    seq, is_sound = first, True
    for stream_id, row in rows:
        if last is not None and seq > last:
            break
        stored = Stored(*row[1:6:2]) if len(row) >= 6 else Stored(b"", b"", b"")
        if not log and sealed_key(stored):
            with suppress(sealed.BadSeal):
                length, entries = sealed.unpack(stored.meta, slice(first - 1, last))
                if stream_id == b"%d-0" % length and row[7:8] == [checksum(length, stored)]:
                    log, seq = list(map(Stored._make, entries)), length + 1
                    continue
            log, is_sound = [_marker("its sealed entries cannot be unpacked")], False
        if is_sound and stream_id != b"%d-0" % seq:
            log.append(_marker(f"entry {seq} is missing, and the next has id {stream_id.decode()}"))
            is_sound = False
        # Entries from the first release have no checksum.
        elif is_sound and len(row) > 7 and row[7] != checksum(seq, stored):
            log.append(_marker(f"entry {seq} does not match its checksum"))
            is_sound = False
        log.append(stored)
        seq += 1
    return log


def _marker(cause: str) -> Stored:
    """The cause is its type, so whoever fails to decode it repeats it, after a restore too."""
    return Stored(_DAMAGED, json.dumps({"type": f"the log is damaged: {cause}"}).encode(), b"{}")
