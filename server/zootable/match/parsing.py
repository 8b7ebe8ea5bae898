"""From a file's bytes, however an editor or a messenger saved them, to a record."""

import codecs
import json
import re
from typing import Any

import msgspec

from zootable.match.state import MAX_ENTRIES
from zootable.match.verify import MAX_RECORD_BYTES, BadRecord
from zootable_protocol.record import FORMAT, Record

MAX_DEPTH = 32
"""A record itself nests six deep."""
_MAX_BRACKETS = 40 * MAX_ENTRIES

_PADDING = "\ufeff\u200b\u00a0\u3000\x00\x1a \t\r\n"
"""Byte order marks, blanks and old end-of-file marks, which may stand around the JSON."""
_STRING = re.compile(rb'"(?:[^"\\]++|\\.?)*+(?:"|\Z)', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_NOT_A_RECORD = "This is not a Zootable record"


class _Heading(msgspec.Struct):
    """What any format of record has, read first since a newer one may differ in all the rest."""

    format: Any = None
    entries: msgspec.Raw = msgspec.Raw()


def read_record(data: bytes) -> Record:
    """The record in `data`, well formed but not yet verified."""
    if len(data) > MAX_RECORD_BYTES:
        limit = MAX_RECORD_BYTES // 2**20
        raise BadRecord("oversized", f"The file is too large: a record is at most {limit} MiB.")
    document = _as_utf8(data)
    open_entry = _entry_left_open(document)
    try:
        _check_heading(msgspec.json.decode(document, type=_Heading))
        return msgspec.json.decode(document, type=Record)
    except msgspec.ValidationError as error:
        raise _wrong_shape(str(error)) from None
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise _cut_off(open_entry) from None
        raise _wrong_syntax(str(error), document) from None


def _as_utf8(data: bytes) -> bytes:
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
    return re.sub("\n[ \t\u00a0]+", lambda indent: indent[0].replace("\u00a0", " "), text).encode()


def _entry_left_open(document: bytes) -> int | None:
    """The entry within which `document` stops, if any. Refuses one too deep or wide to parse."""
    brackets = _STRING.sub(b"", document).translate(None, _NOT_BRACKETS)
    depth = entries = 0
    for bracket in brackets[:_MAX_BRACKETS]:
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_DEPTH:
            message = f"The file is nested too deeply: the limit is {MAX_DEPTH} levels."
            raise BadRecord("too_deep", message, entries or None)
        if depth == 3 and bracket in b"{":
            entries += 1
    if len(brackets) > _MAX_BRACKETS:
        raise BadRecord("oversized", f"A match holds at most {MAX_ENTRIES:,} entries.")
    return entries if entries and depth >= 3 else None


def _check_heading(heading: _Heading) -> None:
    if type(heading.format) is int and heading.format > FORMAT and heading.entries:
        raise BadRecord(
            "newer",
            f"The record has format {str(heading.format)[:20]}, which needs a newer Zootable. "
            f"This one reads format {FORMAT}.",
        )
    if heading.format is None or not heading.entries:
        missing = "format" if heading.format is None else "entries"
        raise BadRecord("foreign", f'{_NOT_A_RECORD}: it has no "{missing}".')
    if heading.format != FORMAT:
        raise BadRecord("foreign", f'{_NOT_A_RECORD}: its "format" is not the number {FORMAT}.')


def _cut_off(entry: int | None) -> BadRecord:
    return BadRecord("cut_off", "The file is cut off before the record ends.", entry)


def _wrong_shape(complaint: str) -> BadRecord:
    """msgspec ends its complaint with the place, as in " - at `$.entries[3].seat`"."""
    place = re.fullmatch(r"(.*) - at `\$(?:\.entries\[(\d+)\])?\.?(.*)`", complaint, re.DOTALL)
    what, index, field = place.groups() if place else (complaint, None, "")
    entry = None if index is None else int(index) + 1
    if field == "type" and what.startswith("Invalid value"):
        kind = what.removeprefix("Invalid value ")[:40]
        message = f"Its type {kind} is unknown: it was altered, or needs a newer Zootable."
        return BadRecord("newer", message, entry)
    where = f' in "{field[:60]}"' if field else ""
    return BadRecord("altered", f"The record was altered{where}: {what[:120]}.", entry)


def _wrong_syntax(complaint: str, document: bytes) -> BadRecord:
    if b"entries" not in document:
        return BadRecord("foreign", f"{_NOT_A_RECORD}: it is not JSON.")
    place = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", complaint)
    what, before = (place[1], document[: int(place[2])]) if place else (complaint, b"")
    if before == document:
        return _cut_off(_entry_left_open(before))
    lines = before.decode(errors="ignore").split("\n")
    message = f"The JSON is damaged at line {len(lines)}, column {len(lines[-1]) + 1}: {what}."
    return BadRecord("altered", message, _entry_left_open(before))
