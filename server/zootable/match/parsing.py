"""From a file's bytes, however an editor or a messenger saved them, to a record."""

import codecs
import json
import re
from typing import Any, get_args

import msgspec

from zootable.match.state import MAX_ENTRIES
from zootable.match.verify import MAX_RECORD_BYTES, BadRecord
from zootable_protocol.record import FORMAT, Entry, Record

MAX_DEPTH = 32
"""A record itself nests six deep."""
_MAX_CONTAINERS = 40 * MAX_ENTRIES
_ENTRY_TYPES = [kind.__struct_config__.tag for kind in get_args(Entry)]

_PADDING = "\ufeff\u200b\u00a0\u3000\x00\x1a \t\r\n"
"""Byte order marks, blanks and old end-of-file marks, which may stand around the JSON."""
_UNFINISHED_VALUE = re.compile(r'"(?:[^"\\]|\\.)*+\\?|\\?[\w.+-]*')
_NOT_A_RECORD = "This is not a Zootable record"


def read_record(data: bytes) -> Record:
    """The record in `data`, well formed but not yet verified."""
    if len(data) > MAX_RECORD_BYTES:
        limit = MAX_RECORD_BYTES // 2**20
        raise BadRecord("oversized", f"The file is too large: a record is at most {limit} MiB.")
    text = _as_text(data)
    try:
        try:
            record = msgspec.json.decode(text, type=Record)
        except msgspec.DecodeError as error:
            raise _first_fault(_plain(text), error) from None
        _plain(text)
    except RecursionError:
        raise _too_deep() from None
    return record


def _as_text(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    # Unlike `bytes.decode`, this passes over a last character that was cut in two.
    decoder = codecs.getincrementaldecoder(encoding)
    text = decoder("replace").decode(data).strip(_PADDING)
    if text.startswith("```"):  # Copied from a chat or a bug report.
        text = text.removeprefix("```").removeprefix("json").removesuffix("```").strip(_PADDING)
    if not text:
        raise BadRecord("cut_off", "The file is empty.")
    if not text.startswith("{"):
        raise BadRecord("foreign", f"{_NOT_A_RECORD}, which is one JSON object.")
    try:
        decoder("strict").decode(data)
    except UnicodeError:
        message = "The file's text encoding is neither UTF-8 nor UTF-16. Save it as UTF-8."
        raise BadRecord("encoding", message) from None
    # Chat apps and web pages keep indentation as no-break spaces. No JSON string spans lines.
    return re.sub("\n[ \t\u00a0]+", lambda indent: indent[0].replace("\u00a0", " "), text)


def _plain(text: str) -> dict[str, Any]:
    """The JSON of a record in our format. Python's parser, unlike msgspec, locates its errors."""
    if text.count("{") + text.count("[") > _MAX_CONTAINERS:
        raise BadRecord("oversized", f"A match holds at most {MAX_ENTRIES:,} entries.")
    entries_read = 0

    def count(value: dict[str, Any]) -> dict[str, Any]:
        nonlocal entries_read
        entries_read += "type" in value
        return value

    try:
        # No number in a record is long, and Python refuses to convert a very long one.
        plain: dict[str, Any] = json.loads(text, object_hook=count, parse_int=lambda n: int(n[:30]))
    except json.JSONDecodeError as error:
        raise _wrong_syntax(error, entries_read) from None
    level: list[Any] = [plain]
    for _ in range(MAX_DEPTH):
        inner = (item for each in level for item in (each.values() if type(each) is dict else each))
        level = [item for item in inner if isinstance(item, dict | list)]
    if level:
        raise _too_deep()
    if missing := next((name for name in ("format", "entries") if name not in plain), None):
        raise BadRecord("foreign", f'{_NOT_A_RECORD}: it has no "{missing}".')
    if type(plain["format"]) is int and plain["format"] > FORMAT:
        message = f"The record has format {plain['format']}, which needs a newer Zootable."
        raise BadRecord("newer", f"{message} This one reads format {FORMAT}.")
    if plain["format"] != FORMAT:
        raise BadRecord("foreign", f'{_NOT_A_RECORD}: its "format" is not the number {FORMAT}.')
    return plain


def _too_deep() -> BadRecord:
    return BadRecord("too_deep", f"The file is nested too deeply: the limit is {MAX_DEPTH} levels.")


def _wrong_syntax(error: json.JSONDecodeError, entries_read: int) -> BadRecord:
    before = error.doc[: error.pos]
    entry = entries_read + 1 if before.count('"type"') > entries_read else None
    if error.msg != "Extra data" and _UNFINISHED_VALUE.fullmatch(error.doc, error.pos):
        return BadRecord("cut_off", "The file is cut off before the record ends.", entry)
    if "entries" not in error.doc:
        return BadRecord("foreign", f"{_NOT_A_RECORD}: it is not JSON.")
    place = f"line {error.lineno}, column {error.colno}"
    return BadRecord("altered", f"The JSON is damaged at {place}: {error.msg}.", entry)


def _first_fault(plain: dict[str, Any], error: msgspec.DecodeError) -> BadRecord:
    """Converts the entries one at a time, to name the first that is wrong."""
    for number, entry in enumerate(plain["entries"] if type(plain["entries"]) is list else (), 1):
        kind = entry.get("type") if isinstance(entry, dict) else None
        if isinstance(kind, str) and kind not in _ENTRY_TYPES:
            message = (
                f"Its type {kind[:40]!r} is unknown: it was altered, or needs a newer Zootable."
            )
            return BadRecord("newer", message, number)
        try:
            msgspec.convert(entry, Entry)
        except (msgspec.ValidationError, UnicodeError) as fault:
            return BadRecord("altered", f"The record was altered: {str(fault)[:150]}.", number)
    return BadRecord("altered", f"The record was altered: {str(error)[:150]}.")
