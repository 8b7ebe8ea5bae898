"""Making a match's review in the background, a part at a time, and keeping it."""

import asyncio
import zlib
from collections.abc import Callable
from contextlib import suppress

from zootable.live.loading import read_entries
from zootable.live.room import Room
from zootable.node import limits
from zootable.node.node import Node
from zootable.node.work import Arguments, Priority
from zootable.review import jobs
from zootable.store.pipeline import StoreUnavailable
from zootable.store.reviews import CLAIM_SECONDS, KeptReview
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.review import ReviewProgress

_FORMAT = 1
"""Raise it to have every kept review made again."""


async def find_review(node: Node, room: Room, caller: str) -> bytes | ReviewProgress:
    """The encoded review of a finished match, or how far it has come. The first call starts it."""
    match = room.match
    stamp = f"{_FORMAT} {match.table.seed_hash[:16]} {match.moved_at}"
    kept = node.store.review(room.code, stamp)
    if found := await kept.read():
        if found.review:
            return zlib.decompress(found.review)
        if found.failure:
            raise Refusal(Code.UNAVAILABLE, found.failure)
        return ReviewProgress(found.done)
    making = _Making(node, room, caller, kept)
    node.throttle.charge(limits.HEAVY_REQUESTS, caller, making.parts)
    if await kept.claim():
        node.tasks.spawn(making.run())
    return ReviewProgress(0)


class _Making:
    """Sees one review through the lowest class of work. Between its parts, others have a turn."""

    def __init__(self, node: Node, room: Room, caller: str, kept: KeptReview) -> None:
        self._node, self._caller, self._kept = node, caller, kept
        self._code, self._head, self._last = room.code, room.replica.log.head, room.match.moved_at
        self.parts = jobs.count_parts(self._last)
        self._judged: list[bytes] = []

    async def run(self) -> None:
        renewing = self._node.tasks.spawn(self._keep_claim())
        try:
            for part in range(self.parts):
                self._judged.append(await self._work(jobs.judge_part, part, self.parts))
                await self._renew()
            await self._kept.save(await self._work(jobs.assemble, self._judged))
        except StoreUnavailable:
            pass  # The claim lapses, and the next caller starts again.
        except Refusal as refusal:
            await self._fail(refusal.message)
        except Exception:
            await self._fail("The server could not review this match. Its log says why.")
            raise
        finally:
            renewing.cancel()

    async def _work(
        self, job: Callable[[list[bytes], *Arguments], bytes], *arguments: *Arguments
    ) -> bytes:
        """The log is read only when its turn has come, so a review that waits holds no memory."""
        work = self._node.work
        async with work.turn(Priority.REVIEW, self._caller):
            entries = await read_entries(self._node.store.logs, self._code, self._head)
            return await work.pool(Priority.REVIEW).run(job, entries[: self._last], *arguments)

    async def _keep_claim(self) -> None:
        while True:
            await asyncio.sleep(CLAIM_SECONDS / 3)
            await self._renew()

    async def _renew(self) -> None:
        with suppress(StoreUnavailable):
            await self._kept.renew(len(self._judged) / (self.parts + 1))

    async def _fail(self, message: str) -> None:
        with suppress(StoreUnavailable):
            await self._kept.fail(message)
