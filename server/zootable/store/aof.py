"""The syntax of an append-only file: commands, one after another, as RESP arrays.

Used only after the store has refused a file, to tell a torn last write from damage and to read
past damage, neither of which the store's own loader can do.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

Command = list[bytes]

_COUNT = re.compile(rb"\*([1-9]\d{0,6})\r\n")
_LENGTH = re.compile(rb"\$(\d{1,9})\r\n")
_CUT_HEADER = re.compile(rb"([*$](\d+\r?)?)?\Z")
_COMMAND_START = re.compile(rb"\*\d+\r\n\$\d+\r\n[A-Za-z]+\r\n")
_FRAMING_BYTES = [bytes([byte]) for byte in b"\r\n$*0123456789"]
_LONGEST_MENDED = 4096


class Unparsed(NamedTuple):
    """Bytes between two commands, which are no command."""

    start: int
    end: int
    mended: list[Command]
    """What they hold, if one wrong byte is all that ails them."""


class _Malformed(Exception):
    pass


class _CutShort(_Malformed):
    pass


def read_commands(data: bytes) -> Iterator[tuple[int, Command] | Unparsed]:
    """Each command with its offset. After damage, reading goes on at the next command."""
    start = 0
    while start < len(data):
        try:
            command, end = _command_at(data, start)
            yield start, command
        except _Malformed:
            following = _COMMAND_START.search(data, start + 1)
            end = following.start() if following else len(data)
            yield Unparsed(start, end, _mend(data[start:end]))
        start = end


def whole_length(data: bytes) -> int | None:
    """The length of `data` without a torn last write, or None if it has any other fault."""
    # A power cut leaves zeros where a file had grown but was not yet written.
    data = data.rstrip(b"\0")
    length, transaction = len(data), None
    for found in read_commands(data):
        if isinstance(found, Unparsed):
            if found.end < len(data) or not _is_torn(data[found.start :], found.mended):
                return None
            length = found.start
        elif found[1] in ([b"MULTI"], [b"EXEC"]):
            transaction = found[0] if found[1] == [b"MULTI"] else None
    return length if transaction is None else transaction


def _is_torn(tail: bytes, mended: list[Command]) -> bool:
    try:
        _command_at(tail, 0)
    except _CutShort:
        # A length that damage made too large also runs past the end. But a command that is cut
        # between two arguments can always be "mended", by lowering its count.
        return not mended or not tail.startswith(b"*%d\r\n" % len(mended[0]))
    except _Malformed:
        pass
    return False


def _command_at(data: bytes, at: int) -> tuple[Command, int]:
    count, at = _header(_COUNT, data, at)
    command = []
    for _ in range(count):
        length, at = _header(_LENGTH, data, at)
        command.append(data[at : at + length])
        at += length + 2
        if at > len(data):
            raise _CutShort
        if data[at - 2 : at] != b"\r\n":
            raise _Malformed
    if data[at : at + 1] == b"$":  # More arguments follow, so the count was too low.
        raise _Malformed
    return command, at


def _header(pattern: re.Pattern[bytes], data: bytes, at: int) -> tuple[int, int]:
    if found := pattern.match(data, at):
        return int(found[1]), found.end()
    raise _CutShort if _CUT_HEADER.match(data, at) else _Malformed


def _mend(span: bytes) -> list[Command]:
    """Try each framing byte in each place, until the span is whole commands."""
    for place in range(len(span) if len(span) <= _LONGEST_MENDED else 0):
        for byte in _FRAMING_BYTES:
            candidate, commands, at = span[:place] + byte + span[place + 1 :], [], 0
            try:
                while at < len(candidate):
                    command, at = _command_at(candidate, at)
                    commands.append(command)
            except _Malformed:
                continue
            return commands
    return []
