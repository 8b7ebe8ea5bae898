"""The backup format: gzipped JSON lines. A heading, a line for each log or other key, a seal.

Logs are carried as they are stored, unread, so a backup also saves what this version cannot fold.
"""

import codecs
import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator, Sequence
from typing import Annotated, BinaryIO, NamedTuple

import msgspec
from msgspec import Meta, Struct

from zootable.store.keys import CLUB_PREFIX
from zootable.store.rows import Stored
from zootable.store.saved_keys import Kind, SavedKey

FORMAT = 2
"""Format 1 has no lines for clubs or other keys. A backup without any is still written as that."""
MAX_LINE_BYTES = 64 * 2**20
"""A full log takes about 3 MiB."""
_GZIP_MARK = b"\x1f\x8b"


class BadBackup(Exception):
    """The file cannot be restored. The message names the cause."""


class SavedLog(NamedTuple):
    name: str
    """A match's code, or a club's behind `CLUB_PREFIX`."""
    log: list[Stored]
    seconds: int
    """How much longer the store would have kept it; 0 is for ever."""

    @property
    def is_club(self) -> bool:
        return self.name.startswith(CLUB_PREFIX)


class _Heading(Struct):
    zootable_backup: int


class _MatchLine(Struct, tag="match"):
    code: Annotated[str, Meta(pattern=r"^[^{}]{1,64}$")]
    seconds: Annotated[int, Meta(ge=0, lt=2**48)]
    log: Annotated[list[tuple[str, str, str]], Meta(min_length=1)]


class _ClubLine(_MatchLine, tag="club"):
    pass


class _KeyLine(Struct, tag="key"):
    key: Annotated[str, Meta(pattern="^zootable:", max_length=256)]
    kind: Kind
    seconds: Annotated[int, Meta(ge=0, lt=2**48)]
    values: Annotated[list[str], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if len(self.values) != 1 if self.kind == "string" else len(self.values) % 2:
            raise ValueError("the values do not fit the kind")


class _Seal(Struct, tag="seal"):
    sha256: str
    """Of the lines before it, without their line ends."""


class BackupWriter:
    """What was written is a backup only once it is sealed."""

    def __init__(self, file: BinaryIO, other_keys: Sequence[SavedKey], has_clubs: bool) -> None:
        self._file = file
        self._packer = zlib.compressobj(wbits=zlib.MAX_WBITS + 16)  # With gzip's framing.
        self._digest = hashlib.sha256()
        self._write(_Heading(FORMAT if other_keys or has_clubs else 1))
        for key, kind, values, seconds in other_keys:
            self._write(_KeyLine(key, kind, seconds, list(map(_text, values))))

    def add(self, saved: SavedLog) -> None:
        log = [(_text(tag), _text(entry), _text(meta)) for tag, entry, meta in saved.log]
        line = _ClubLine if saved.is_club else _MatchLine
        self._write(line(saved.name.removeprefix(CLUB_PREFIX), saved.seconds, log))

    def seal(self) -> None:
        self._write(_Seal(self._digest.hexdigest()))
        self._file.write(self._packer.flush())

    def _write(self, value: Struct) -> None:
        line = json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()
        self._digest.update(line)
        self._file.write(self._packer.compress(line + b"\n"))


def read_backup(file: BinaryIO) -> Iterator[SavedLog | SavedKey]:
    """All that it holds, from its start. Only reaching the end shows that the file is whole."""
    lines = _lines(file)
    heading = next(lines, b"")
    _check_heading(heading)
    digest = hashlib.sha256(heading)
    for number, line in enumerate(lines, 2):
        try:
            parsed = msgspec.convert(json.loads(line), _MatchLine | _ClubLine | _KeyLine | _Seal)
            if isinstance(parsed, _Seal):
                break
            saved = _saved(parsed)
        except (ValueError, RecursionError, msgspec.ValidationError):
            if next(lines, None) is None:
                raise _cut_off() from None
            raise BadBackup(f"The backup is damaged at line {number}.") from None
        digest.update(line)
        yield saved
    else:
        raise _cut_off()
    if parsed.sha256 != digest.hexdigest() or next(lines, None):
        raise BadBackup("The backup was altered: it does not match its checksum.")


def _saved(line: _MatchLine | _KeyLine) -> SavedLog | SavedKey:
    if isinstance(line, _KeyLine):
        return SavedKey(line.key, line.kind, list(map(_bytes, line.values)), line.seconds)
    name = CLUB_PREFIX + line.code if isinstance(line, _ClubLine) else line.code
    return SavedLog(name, [Stored(*map(_bytes, row)) for row in line.log], line.seconds)


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """Also of a backup that a browser or a person has unpacked, and an editor saved again."""
    file.seek(0)
    packed = file.read(len(_GZIP_MARK)) == _GZIP_MARK
    file.seek(0)
    source = gzip.GzipFile(fileobj=file, mode="rb") if packed else file
    try:
        while line := source.readline(MAX_LINE_BYTES):
            if line := line.removeprefix(codecs.BOM_UTF8).strip():
                yield line
    except EOFError:
        raise _cut_off() from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise BadBackup(f"The backup is damaged: {error}.") from None


def _check_heading(line: bytes) -> None:
    if not line:
        raise BadBackup("The file is empty.")
    try:
        version = msgspec.json.decode(line, type=_Heading).zootable_backup
    except (ValueError, RecursionError, msgspec.DecodeError):
        hint = " It looks like one match's record: open it in the browser."
        raise BadBackup(
            f"This is not a Zootable backup.{hint if b'entries' in line else ''}"
        ) from None
    if not 1 <= version <= FORMAT:
        raise BadBackup(
            f"The backup has format {version}, which needs a newer Zootable. "
            f"This one reads up to format {FORMAT}."
        )


def _cut_off() -> BadBackup:
    return BadBackup("The backup is cut off before its end.")


def _text(stored: bytes) -> str:
    return stored.decode(errors="surrogateescape")


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
