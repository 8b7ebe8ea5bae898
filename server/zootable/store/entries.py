"""An entry and its meta, to and from the bytes of a log."""

import secrets
import time

from msgspec.json import Decoder, Encoder

from zootable.match.access import NO_META, Meta
from zootable.store.rows import Stored, new_tag
from zootable_protocol.record import Entry

read_entry = Decoder(Entry).decode
read_meta = Decoder(Meta).decode
_encode = Encoder().encode


def now() -> int:
    """Unix milliseconds, as entries are dated."""
    return time.time_ns() // 1_000_000


def to_stored(entry: Entry, meta: Meta = NO_META) -> Stored:
    return Stored(new_tag(), _encode(entry), _encode(meta))


def new_seed() -> bytes:
    return secrets.token_bytes(32)
