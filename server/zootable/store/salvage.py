"""Saves what can be saved of a damaged embedded store, into new files beside the old ones."""

import shutil
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

import redis

from zootable.store import keys
from zootable.store.aof import Command, Unparsed, read_commands
from zootable.store.binary import EmbeddedStoreError
from zootable.store.embedded import embedded_store, locked_folder
from zootable.store.files import StoreFiles, dated
from zootable.store.logs import Stored, checksum
from zootable.store.process import end_leftovers

_IGNORED = (b"SELECT", b"MULTI", b"EXEC", b"XSETID")
_COMMANDS_AT_ONCE = 1000
_LONGEST_MENDED = 2048


class Row(NamedTuple):
    id: bytes
    stored: Stored
    sum: bytes | None
    """None in an entry from before checksums."""


@dataclass
class Report:
    """What was found, and what became of it."""

    originals: Path | None = None
    whole: int = 0
    """Matches that lack no entry of those found."""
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
    expiries: dict[bytes, bytes] = {}
    for command in commands:
        match command:
            case [_, key, id, b"tag", tag, _, entry, _, meta, *more] | [
                b"XADD", key, id, _, tag, _, entry, _, meta, *more
            ]:  # fmt: skip
                stored = Stored(tag, entry, meta)
                # Files left over from a rewrite hold some entries twice.
                logs[key].setdefault(stored, Row(id, stored, more[1] if more[1:] else None))
            # Expiries come last, or one that has passed would delete a key before its PERSIST.
            case [b"PEXPIREAT", key, when, *_]:
                expiries[key] = when
            case [b"PERSIST", key]:
                expiries.pop(key, None)
            case [b"DEL" | b"UNLINK", *deleted]:
                for key in deleted:
                    logs.pop(key, None)
                    expiries.pop(key, None)
                yield command
            case [name, *_] if name.upper() not in _IGNORED:
                yield command
    for key, rows in _refiled({key: list(log.values()) for key, log in logs.items()}).items():
        log = _sound_start(rows)
        if len(log) == len(rows):
            report.whole += 1
        else:
            report.shortened[keys.code_in(key.decode(errors="replace").encode())] = (
                len(log),
                len(rows),
            )
        for seq, stored in enumerate(log, 1):
            fields = (b"tag", stored.tag, b"entry", stored.entry, b"meta", stored.meta)
            yield [b"XADD", key, b"%d-0" % seq, *fields, b"sum", checksum(seq, stored)]
    for key, when in expiries.items():
        yield [b"PEXPIREAT", key, when]


def _refiled(logs: dict[bytes, list[Row]]) -> dict[bytes, list[Row]]:
    """Move an entry whose key has one wrong byte back to the log that lacks it."""
    for stray in [key for key, rows in logs.items() if len(rows) == 1]:
        row = logs[stray][0]
        for key, rows in logs.items():
            alike = len(key) == len(stray) and Counter(map(int.__eq__, key, stray))[False] == 1
            number = row.id.removesuffix(b"-0")
            if alike and number.isdigit() and all(other.id != row.id for other in rows):
                rows.insert(int(number) - 1, row)
                del logs[stray]
                break
    return logs


def _sound_start(rows: list[Row]) -> list[Stored]:
    """The entries before the first that is missing or beyond mending."""
    log = []
    for seq, row in enumerate(rows, 1):
        in_place = row.id == b"%d-0" % seq
        stored: Stored | None
        if row.sum is None:
            # Only its neighbours can show that a wrong id is not a gap.
            following = rows[seq].id if seq < len(rows) else None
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
