"""Putting a finished match's log into its compact form."""

import asyncio

from zootable.live.changes import Appended, Change, Gone, Reset
from zootable.live.folded_log import FoldedLog
from zootable.live.loading import read_log
from zootable.node.tasks import Job, Tasks
from zootable.store.logs import Logs
from zootable_protocol.refusals import Refusal

DELAY_SECONDS = 2.0
"""By then other nodes have read the last moves, and so need not load the match again."""
_PAGE_ENTRIES = 80
"""Nobody waits for a seal, and moves wait behind each page, in the store and here."""


async def seal(logs: Logs, code: str, log: FoldedLog) -> None:
    """Only what has been folded is sealed. If the log has moved on, the next sweep does it."""
    head, ended_at = log.head, log.match.moved_at
    if log.match.table.status != "finished" or await logs.is_sealed(code):
        return
    try:
        entries = await read_log(logs, code, head, _PAGE_ENTRIES)
    except Refusal:
        return
    await logs.seal(code, entries, ended_at)


class Sealer:
    """Seals a loaded match soon after it ends, and again after any later entry."""

    def __init__(self, logs: Logs, tasks: Tasks, code: str, log: FoldedLog) -> None:
        self._logs = logs
        self._code = code
        self._log = log
        self._job = Job(tasks, self._seal_soon)

    def on_change(self, change: Change) -> None:
        match change:
            case Appended(own=True, log=log) | Reset(log=log):
                self._log = log
                if log.match.table.status == "finished":
                    self._job.wake()
            case Gone():
                self._job.stop()

    async def _seal_soon(self) -> None:
        await asyncio.sleep(DELAY_SECONDS)
        await seal(self._logs, self._code, self._log)
