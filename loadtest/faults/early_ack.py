"""A server that acknowledges a move before it writes it, to show that the audit notices."""

import asyncio
from contextlib import suppress

from zootable.cli import main
from zootable.store.logs import UNCHANGED, Logs
from zootable.store.pipeline import StoreUnavailable
from zootable.store.rows import Head, Stored

WRITE_BEHIND_SECONDS = 0.1

append = Logs.append
behind: set[asyncio.Task[None]] = set()


async def append_later(
    self: Logs, code: str, head: Head, stored: Stored, seconds: int = UNCHANGED
) -> bool:
    if b'"id"' not in stored.meta:
        return await append(self, code, head, stored, seconds)

    async def write() -> None:
        await asyncio.sleep(WRITE_BEHIND_SECONDS)
        with suppress(StoreUnavailable):
            await append(self, code, head, stored, seconds)

    behind.add(task := asyncio.create_task(write()))
    task.add_done_callback(behind.discard)
    return True


if __name__ == "__main__":
    Logs.append = append_later  # type: ignore[method-assign]
    main()
