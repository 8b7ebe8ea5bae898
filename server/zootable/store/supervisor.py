"""Keeps the embedded store running, and never lets it take a move that it cannot keep."""

import shutil
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import structlog
from redis.exceptions import RedisError

from zootable.store import keys
from zootable.store.binary import EmbeddedStoreError
from zootable.store.files import ROOM_BYTES, DamagedFiles, StoreFiles
from zootable.store.process import StoreProcess, end_leftovers
from zootable.store.rows import LUA_ROWS

WATCH_SECONDS = 0.1
CHECK_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 5
_PAUSE_MS = 24 * 3600 * 1000

# The name and the number of rows of each log that lacks an entry.
_LOGS_WITH_GAPS = (
    LUA_ROWS
    + """
local cursor, found = '0', {}
repeat
  local page = redis.call('SCAN', cursor, 'COUNT', 1000, 'TYPE', 'stream')
  for _, key in ipairs(page[2]) do
    local last = redis.call('XREVRANGE', key, '+', '-', 'COUNT', 1)[1]
    if last and last[2][1] == 'tag' and has_gap(key, number_of(last)) then
      found[#found + 1] = {key, redis.call('XLEN', key)}
    end
  end
  cursor = page[1]
until cursor == '0'
return found
"""
)

logger = structlog.get_logger()


class Supervisor:
    """Checks the files before a start, and watches the process, the files and the disk after.

    `reclaim` makes the folder and takes its lock again, in case they were deleted.
    """

    def __init__(
        self, program: Path, folder: Path, address: Path, reclaim: Callable[[], None]
    ) -> None:
        self._program = program
        self._files = StoreFiles(folder)
        self._address = address
        self._reclaim = reclaim
        self._process: StoreProcess | None = None
        self._disk_is_full = False
        self._is_unsaved = False
        self._seen: dict[Path, tuple[int, int]] = {}
        """Each file's inode and size at the last check."""
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._watch, name="store-watcher", daemon=True)

    def start(self) -> None:
        self._drop_deleted_matches(self._launch())
        self._files.record_sizes()
        self._file_trouble()
        self._watcher.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._watcher.is_alive():
            self._watcher.join()
        if (process := self._process) is None:
            return
        try:
            if was_running := process.is_running:
                self._keep_files(process)
        except (EmbeddedStoreError, OSError, RedisError) as error:
            logger.error("store_not_saved", reason=str(error))
        process.stop()
        if was_running and not self._is_unsaved:
            self._files.record_sizes()

    def _launch(self) -> StoreProcess:
        files = self._files
        end_leftovers(files.folder)
        self._note_room(files.has_room())
        try:
            files.check()
            if self._seen and not files.listed():
                raise DamagedFiles(f"{files.directory.name} is missing")
            self._process = self._load()
        except DamagedFiles as error:
            copy = files.keep_copy()
            raise DamagedFiles(
                f"The store's files in {files.folder} are damaged: {error}. Nothing was changed"
                f"{f', and a copy is in {copy}' if copy else ''}. To save all that can be saved, "
                f'run: zootable repair --data "{files.folder.parent}"'
            ) from None
        files.date_copy()
        return self._process

    def _load(self, may_trim: bool = True) -> StoreProcess:
        """A process that has loaded every command in the files."""
        process = StoreProcess(self._program, self._files.folder, self._address, self._disk_is_full)
        try:
            if process.wait_until_loaded(self._stopping):
                _check_loaded(process)
                return process
        except BaseException as error:
            process.stop()
            if isinstance(error, RedisError):
                raise EmbeddedStoreError(f"The store did not start: {error}") from None
            raise
        words = process.last_words()
        process.stop()
        if may_trim and "Unknown command" not in words and (size := self._files.trim_torn_write()):
            logger.warning("store_write_torn", bytes_dropped=size)
            return self._load(may_trim=False)
        if "append only file" in words or "AOF" in words:
            # The rest is advice to cut the file at the damage, with every later move.
            raise DamagedFiles(words.partition(": make a backup")[0].partition(". You can")[0])
        raise EmbeddedStoreError(f"The store did not start: {words} (see {process.log_file})")

    def _drop_deleted_matches(self, process: StoreProcess) -> None:
        """A deletion only adds a command to the files, which keep the match until a rewrite."""
        if not self._disk_is_full and self._files.hold_deleted_matches():
            try:
                process.rewrite()
            except (OSError, RedisError) as error:
                logger.warning("store_not_compacted", reason=str(error))

    def _watch(self) -> None:
        pause, checked_at = WATCH_SECONDS, time.monotonic()
        while not self._stopping.wait(pause):
            process = self._process
            # A cleaner of temporary files may take the socket from under a healthy store.
            reachable = process is not None and process.is_running and self._address.exists()
            if reachable and time.monotonic() < checked_at + CHECK_SECONDS:
                continue
            checked_at = time.monotonic()
            event = "store_not_saved"
            try:
                if process is not None and process.is_running:
                    self._keep_files(process)
                    self._check_room(process)
                if not reachable:
                    event = "store_not_restarted"
                    self._restart()
                pause = WATCH_SECONDS
            except (EmbeddedStoreError, OSError, RedisError) as error:
                logger.error(event, reason=str(error))
                pause = min(max(pause * 2, CHECK_SECONDS), LONGEST_RETRY_SECONDS)

    def _restart(self) -> None:
        if self._process is not None:
            logger.warning("store_stopped", reason=self._process.last_words())
            self._process.stop()
            self._process = None
        self._launch()
        self._seen = {}
        self._is_unsaved = False
        self._file_trouble()

    def _keep_files(self, process: StoreProcess) -> None:
        """A store writes on into a deleted file without a word, but its memory has everything."""
        if not self._is_unsaved:
            if not (trouble := self._file_trouble()):
                return
            self._is_unsaved = True
            logger.error("store_files_lost", reason=trouble)
        process.ask("CLIENT", "PAUSE", _PAUSE_MS, "WRITE")
        self._reclaim()
        process.rewrite()
        process.ask("CLIENT", "UNPAUSE")
        self._is_unsaved, self._seen = False, {}
        self._files.record_sizes()
        self._file_trouble()
        logger.warning("store_files_rewritten")

    def _file_trouble(self) -> str | None:
        """What has happened to the files since the last call, other than the store's own writes."""
        if not (listed := self._files.listed()):
            return f"{self._files.manifest} was deleted"
        seen = {}
        for file in listed:
            try:
                status = file.stat()
            except FileNotFoundError:
                # A rewrite that has just ended deletes the files that it replaces.
                return f"{file} was deleted" if self._files.listed() == listed else None
            seen[file] = (status.st_ino if ".incr." in file.name else 0, status.st_size)
            inode, size = self._seen.get(file, seen[file])
            if inode != seen[file][0] or size > status.st_size:
                return f"{file} was replaced or cut"
        self._seen = seen
        return None

    def _check_room(self, process: StoreProcess) -> None:
        with suppress(FileNotFoundError):  # The next check of the files deals with that.
            if self._disk_is_full or shutil.disk_usage(self._files.folder).free < ROOM_BYTES:
                has_room = self._files.has_room()
                if has_room == self._disk_is_full:
                    process.set_read_only(not has_room)
                    self._note_room(has_room)

    def _note_room(self, has_room: bool) -> None:
        if self._disk_is_full and has_room:
            logger.warning("store_disk_has_room")
        elif not self._disk_is_full and not has_room:
            reason = "the disk is full, so moves are refused until there is room"
            logger.error("store_disk_full", reason=reason, folder=str(self._files.folder))
        self._disk_is_full = not has_room


def _check_loaded(process: StoreProcess) -> None:
    """The store skips a command that fails as it loads, and starts all the same."""
    if skipped := int(process.info("stats")["unexpected_error_replies"]):
        raise DamagedFiles(f"{skipped:,} of the commands in them failed to load")
    if process.info("keyspace").keys() - {"db0"}:
        raise DamagedFiles("they put matches into another database")
    gaps = process.ask("EVAL", _LOGS_WITH_GAPS, 0)
    for key, length in gaps:
        # The match that it belongs to may have no gap to show that it lacks its last move.
        if length == 1:
            raise DamagedFiles(f"an entry is filed under {key.decode(errors='replace')!r}")
    if gaps:
        logger.error(
            "store_damaged",
            matches=[keys.code_in(key) for key, _ in gaps[:20]],
            reason="these logs have gaps, and are declined until `zootable repair` is run",
        )
