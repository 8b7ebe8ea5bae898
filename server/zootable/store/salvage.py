"""Saves what can be saved of a damaged embedded store, into new files beside the old ones."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

import redis

from zootable.store import keys, sealed
from zootable.store.aof import Command, Unparsed, read_commands
from zootable.store.binary import EmbeddedStoreError
from zootable.store.embedded import embedded_store, locked_folder
from zootable.store.files import StoreFiles, dated
from zootable.store.process import end_leftovers
from zootable.store.rows import Stored, checksum, sealed_key

_IGNORED = (b"SELECT", b"MULTI", b"EXEC", b"XSETID")
_COMMANDS_AT_ONCE = 1000
_LONGEST_MENDED = 8192


class Row(NamedTuple):
    id: bytes
    stored: Stored
    sum: bytes | None
    """None in an entry from before checksums."""

    @property
    def number(self) -> int:
        digits = self.id.removesuffix(b"-0")
        return int(digits) if digits.isdigit() and len(digits) < 9 else 0

    @property
    def is_intact(self) -> bool:
        return self.sum == checksum(self.number, self.stored)

    @property
    def is_sealed(self) -> bool:
        """Also if one part of it is damaged: no other row's meta begins as zlib's output does."""
        return sealed_key(self.stored) is not None or self.stored.meta.startswith(b"x\x9c")


@dataclass
class Report:
    """What was found, and what became of it."""

    originals: Path | None = None
    whole: int = 0
    """Matches that lack no entry of those found."""
    whole_clubs: int = 0
    shortened: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each other match, the entries kept (those before the damage) and the entries found."""
    unreadable_bytes: int = 0
    failed_commands: int = 0
    missing_files: list[str] = field(default_factory=list)


def repair(data: Path) -> Report:
    with locked_folder(data) as (folder, _):
        end_leftovers(folder)
        files, report, scratch = StoreFiles(folder), Report(), folder / "repairing"
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            with (
                embedded_store(scratch) as url,
                redis.from_url(url, protocol=2, socket_timeout=None) as store,
            ):
                pipeline = store.pipeline(transaction=False)
                for command in _sound_commands(_read(files, report), report):
                    pipeline.execute_command(*command)
                    if len(pipeline) == _COMMANDS_AT_ONCE:
                        report.failed_commands += _failures(pipeline)
                report.failed_commands += _failures(pipeline)
                store.execute_command("EVAL", "#!lua\nreturn 1", 0)  # Refused if the disk filled.
            if files.directory.exists():
                report.originals = files.directory.rename(_unused(dated(folder / "before-repair")))
            StoreFiles(scratch / folder.name).directory.rename(files.directory)
            files.forget_sizes()
        except redis.RedisError as error:
            raise EmbeddedStoreError(
                f"Could not write the repaired files, which need as much room as the old: {error}"
            ) from None
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    return report


def _read(files: StoreFiles, report: Report) -> Iterator[Command]:
    """Of the files that are there, whatever the manifest says."""
    report.missing_files = [file.name for file in files.listed() if not file.exists()]
    for file in [*files.present("base")[-1:], *files.present("incr")]:
        if file.suffix != ".aof":
            raise EmbeddedStoreError(f"{file} is not a list of commands, so it cannot be repaired.")
        for found in read_commands(file.read_bytes()):
            if not isinstance(found, Unparsed):
                yield found[1]
            elif found.mended:
                yield from found.mended
            else:
                report.unreadable_bytes += found.end - found.start


def _sound_commands(commands: Iterator[Command], report: Report) -> Iterator[Command]:
    logs: defaultdict[bytes, dict[Stored, Row]] = defaultdict(dict)
    deleted_logs: dict[bytes, dict[Stored, Row]] = {}
    expiries: dict[bytes, bytes] = {}
    for command in commands:
        match command:
            case [_, key, id, b"tag", tag, _, entry, _, meta, *more] | [
                b"XADD", key, id, _, tag, _, entry, _, meta, *more
            ]:  # fmt: skip
                row = Row(id, Stored(tag, entry, meta), more[1] if more[1:] else None)
                if row.is_sealed and row.is_intact:
                    logs[sealed_key(row.stored) or key] = {row.stored: row}
                elif row.is_sealed and deleted_logs.get(key):
                    # Sealing deleted the old rows just before, so they can stand in for it.
                    logs[key] = deleted_logs[key]
                else:
                    # Files left over from a rewrite hold some entries twice.
                    logs[key].setdefault(row.stored, row)
            # Expiries come last, or one that has passed would delete a key before its PERSIST.
            case [b"PEXPIREAT", key, when, *_]:
                expiries[key] = when
            case [b"PERSIST", key]:
                expiries.pop(key, None)
            case [b"DEL" | b"UNLINK", *deleted]:
                for key in deleted:
                    deleted_logs[key] = logs.pop(key, {})
                    expiries.pop(key, None)
                yield command
            case [name, *_] if name.upper() not in _IGNORED:
                yield command
    for key, rows in _refiled({key: list(log.values()) for key, log in logs.items()}).items():
        first = _first_number(rows)
        log = _sound_start(rows, first)
        code = keys.code_in(key.decode(errors="replace").encode())
        if len(log) != len(rows):
            report.shortened[code] = (first - 1 + len(log) if log else 0, first - 1 + len(rows))
        elif code.startswith(keys.CLUB_PREFIX):
            report.whole_clubs += 1
        else:
            report.whole += 1
        for seq, stored in enumerate(log, first):
            fields = (b"tag", stored.tag, b"entry", stored.entry, b"meta", stored.meta)
            yield [b"XADD", key, b"%d-0" % seq, *fields, b"sum", checksum(seq, stored)]
    for key, when in expiries.items():
        yield [b"PEXPIREAT", key, when]


def _refiled(logs: dict[bytes, list[Row]]) -> dict[bytes, list[Row]]:
    """Move an entry whose key has one wrong byte back to the log that lacks it."""
    for stray in [key for key, rows in logs.items() if len(rows) == 1 and not rows[0].is_sealed]:
        row = logs[stray][0]
        for key, rows in logs.items():
            alike = len(key) == len(stray) and Counter(map(int.__eq__, key, stray))[False] == 1
            if alike and row.number and all(other.id != row.id for other in rows):
                rows.insert(sum(other.number < row.number for other in rows), row)
                del logs[stray]
                break
    return logs


def _first_number(rows: list[Row]) -> int:
    """A sealed row has the number of its last entry, which a damaged id does not change."""
    if not (rows and rows[0].is_sealed):
        return 1
    try:
        return sealed.unpack(rows[0].stored.meta, slice(0))[0]
    except sealed.BadSeal:
        return rows[0].number


def _sound_start(rows: list[Row], first: int) -> list[Stored]:
    """The entries before the first that is missing or beyond mending."""
    log = []
    for seq, row in enumerate(rows, first):
        in_place = row.id == b"%d-0" % seq
        stored: Stored | None
        if row.sum is None:
            # Only its neighbours can show that a wrong id is not a gap.
            following = rows[seq - first + 1].id if seq - first + 1 < len(rows) else None
            is_last = following is None and seq > 1 and row.id != b"%d-0" % (seq + 1)
            stored = row.stored if in_place or is_last or following == b"%d-0" % (seq + 1) else None
        elif row.sum == checksum(seq, row.stored):
            stored = row.stored
        else:
            stored = _mend(seq, row.stored, row.sum) if in_place else None
        if stored is None:
            break
        log.append(stored)
    return log


def _mend(seq: int, stored: Stored, wanted: bytes) -> Stored | None:
    """The entry that has this checksum, if only one byte of either is wrong."""
    if checksum(seq, stored) in _one_byte_apart(wanted):
        return stored
    for name, value in stored._asdict().items():
        for candidate in _one_byte_apart(value) if len(value) <= _LONGEST_MENDED else ():
            if checksum(seq, mended := stored._replace(**{name: candidate})) == wanted:
                return mended
    return None


def _one_byte_apart(value: bytes) -> Iterator[bytes]:
    for place in range(len(value)):
        for byte in range(256):
            yield b"%b%c%b" % (value[:place], byte, value[place + 1 :])


def _failures(pipeline: redis.client.Pipeline) -> int:
    replies = pipeline.execute(raise_on_error=False)
    for reply in replies:
        if isinstance(reply, Exception) and "NOREPLICAS" in str(reply):
            raise redis.RedisError("the disk is full")
    return sum(isinstance(reply, Exception) for reply in replies)


def _unused(path: Path) -> Path:
    names = (path.with_name(path.name + "+" * extra) for extra in count())
    return next(name for name in names if not name.exists())
