"""The embedded store's files: which there should be, and whether the disk has room for more."""

import errno
import json
import mmap
import os
import re
import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from zootable.store.aof import whole_length
from zootable.store.binary import EmbeddedStoreError

ROOM_BYTES = 128 * 2**10
"""With less than this free, the disk counts as full."""
_LONGEST_TORN_BYTES = 1024
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_LISTED = re.compile(rb"^file (\S+) seq \d+ type [bi]\s*$", re.MULTILINE)
_DELETED_LOG = re.compile(rb"\n(?:DEL|UNLINK)\r\n\$\d+\r\nzootable:[^\r]*:log\r\n")


class DamagedFiles(EmbeddedStoreError):
    """Starting on these files would lose moves. The message is the cause."""


class StoreFiles:
    """A base file, the incremental files written since, and the manifest that lists them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.directory = folder / "appendonlydir"
        self.manifest = self.directory / "appendonly.aof.manifest"
        self._sizes_file = folder / "sizes.json"
        self._copy = folder / "damaged"

    def listed(self) -> list[Path]:
        """In the order in which they load. Without a manifest there are none."""
        try:
            names = _LISTED.findall(self.manifest.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return []
        return [self.directory / os.fsdecode(name) for name in names]

    def present(self, kind: str) -> list[Path]:
        """The "base" or "incr" files that hold something, listed or not, oldest first."""
        found = self.directory.glob(f"appendonly.aof.[0-9]*.{kind}.*")
        return sorted((file for file in found if file.stat().st_size), key=_number)

    def check(self) -> None:
        """Raise `DamagedFiles` for what the store would pass over, to start with fewer matches."""
        listed, recorded = self.listed(), self._recorded_sizes()
        if not listed and (recorded or self.present("base") or self.present("incr")):
            gone = self.manifest if self.directory.is_dir() else self.directory
            raise DamagedFiles(f"{gone.name} is {'damaged' if gone.exists() else 'missing'}")
        for file in listed:
            if not file.is_file():
                raise DamagedFiles(f"{file.name} is missing")
            if (lost := recorded.get(file.name, 0) - file.stat().st_size) > _LONGEST_TORN_BYTES:
                raise DamagedFiles(f"{file.name} has lost its last {lost:,} bytes")
        for kind in ("base", "incr"):
            numbers = [_number(file) for file in listed if f".{kind}." in file.name]
            for file in self.present(kind):
                # A crash during a rewrite may leave a newer base, or older files, unlisted.
                if not numbers or (kind == "incr" and _number(file) > max(numbers)):
                    raise DamagedFiles(f"{self.manifest.name} does not list {file.name}")

    def record_sizes(self) -> None:
        """Note what there is, so that the next start can tell loss from a new or torn file."""
        with suppress(OSError):  # On a full disk the older note stays, and is still true.
            if sizes := {file.name: file.stat().st_size for file in self.listed()}:
                draft = self._sizes_file.with_suffix(".draft")
                draft.write_text(json.dumps(sizes))
                draft.replace(self._sizes_file)

    def forget_sizes(self) -> None:
        self._sizes_file.unlink(missing_ok=True)

    def trim_torn_write(self) -> int:
        """Drop a last write that was never finished, and so never acknowledged. Its length."""
        if not (listed := self.listed()) or ".incr." not in listed[-1].name:
            return 0
        data = listed[-1].read_bytes()
        recorded = self._recorded_sizes().get(listed[-1].name, 0)
        length = whole_length(data)
        # A file that was whole at this very size has not been written to, so it is not torn.
        if length is None or len(data) == recorded or length < recorded - _LONGEST_TORN_BYTES:
            return 0
        os.truncate(listed[-1], length)
        return len(data) - length

    def hold_deleted_matches(self) -> bool:
        for file in self.present("incr"):
            with (
                file.open("rb") as stream,
                mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data,
            ):
                if _DELETED_LOG.search(data):
                    return True
        return False

    def has_room(self) -> bool:
        """Found by writing past the largest file's size, so quotas and size limits count too."""
        try:
            with tempfile.TemporaryFile(dir=self.folder) as probe:
                probe.seek(max((file.stat().st_size for file in self.present("incr")), default=0))
                probe.write(os.urandom(ROOM_BYTES))
                probe.flush()
                os.fsync(probe.fileno())
        except OSError as error:
            return error.errno not in _NO_ROOM
        return True

    def keep_copy(self) -> Path | None:
        """Copy damaged files aside, once, before anyone tries a tool on them."""
        if not self._copy.exists():
            try:
                shutil.copytree(self.directory, self._copy)
            except OSError:
                shutil.rmtree(self._copy, ignore_errors=True)
                return None
        return self._copy

    def date_copy(self) -> None:
        """The damage is over, so the copy makes way for that of any later damage."""
        with suppress(OSError):
            self._copy.rename(dated(self._copy))

    def _recorded_sizes(self) -> dict[str, int]:
        try:
            return {
                name: int(size) for name, size in json.loads(self._sizes_file.read_text()).items()
            }
        except (OSError, ValueError, TypeError, AttributeError):
            return {}


def dated(path: Path) -> Path:
    return path.with_name(f"{path.name}-{time.strftime('%Y%m%d-%H%M%S')}")


def _number(file: Path) -> int:
    return int(found[0]) if (found := re.search(r"\d+", file.name)) else 0
