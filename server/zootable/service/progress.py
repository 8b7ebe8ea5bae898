"""Awards and a player's progress, from counts that are made once for each finished match."""

import asyncio
import time
from contextlib import suppress

from msgspec import DecodeError
from msgspec.json import Decoder

from zootable.live.loading import read_entries
from zootable.live.projections import read_outline
from zootable.match.counts import MatchCounts, encoded_counts
from zootable.match.progress import progress
from zootable.match.summary import Group, Outline
from zootable.node import limits
from zootable.node.node import Node
from zootable.node.work import Priority
from zootable.service.projections import project
from zootable.store.rows import Head
from zootable_protocol.progress import MyProgress
from zootable_protocol.refusals import Code, Refusal

_READS_AT_ONCE = 20
_COUNTING_SECONDS = 1.0
"""A request starts on no further match after this long."""

_read_counts = Decoder(MatchCounts).decode


async def counts_of(node: Node, caller: str, code: str, head: Head) -> MatchCounts:
    """Of a match that has just ended, whose players are waiting for their awards."""
    _, counts = await _kept(node, code)
    return counts or await _count(node, Priority.REPLAY, caller, code, head)


async def my_progress(node: Node, caller: str, token_hash: str) -> MyProgress:
    codes = await _latest(node, token_hash)
    node.throttle.charge(limits.HEAVY_REQUESTS, caller, 1 + len(codes) // 100)
    counted: list[tuple[Outline, MatchCounts]] = []
    due: list[str] = []
    for start in range(0, min(len(codes), limits.MAX_PROGRESS_MATCHES), _READS_AT_ONCE):
        page = codes[start : min(start + _READS_AT_ONCE, limits.MAX_PROGRESS_MATCHES)]
        kept = await asyncio.gather(*(_kept(node, code) for code in page))
        for code, (known, counts) in zip(page, kept, strict=True):
            if known and counts:
                counted.append((known, counts))
            elif known is None or known.summary.result:
                due.append(code)

    stop_at = time.monotonic() + _COUNTING_SECONDS
    while due and time.monotonic() < stop_at:
        if match := await _count_listed(node, caller, token_hash, due.pop(0)):
            counted.append(match)

    games = progress(token_hash, counted)
    mine = sum(known.seat_of(token_hash) is not None for known, _ in counted)
    left_out = mine - sum(len(game.results) for game in games)
    return MyProgress(games, left_out, len(due), more=len(codes) > limits.MAX_PROGRESS_MATCHES)


async def _latest(node: Node, token_hash: str) -> list[str]:
    """The player's finished and put-away matches, newest first, to one past the limit."""
    projections, most = node.store.projections, limits.MAX_PROGRESS_MATCHES + 1
    dated = [
        (rank - group.lowest, code)
        for group in (Group.FINISHED, Group.PUT_AWAY)
        for rank, code in await projections.ranked(token_hash, group.highest, group.lowest, most)
    ]
    return [code for _, code in sorted(dated, reverse=True)[:most]]


async def _kept(node: Node, code: str) -> tuple[Outline | None, MatchCounts | None]:
    summary, counts = await asyncio.gather(
        node.store.projections.summary(code), node.store.projections.counts(code)
    )
    if known := read_outline(summary):
        with suppress(DecodeError):  # There are none, or they are another version's.
            return known, _read_counts(counts or b"")
    return known, None


async def _count_listed(
    node: Node, caller: str, token_hash: str, code: str
) -> tuple[Outline, MatchCounts] | None:
    """None unless it is a finished match. One that is gone leaves the list."""
    store = node.store
    known, counts = await _kept(node, code)
    known = known or await project(store, code, node.work)
    last = await store.logs.last(code)
    if last is None:
        await store.projections.unrank(token_hash, code)
    if known is None or last is None or known.summary.result is None:
        return None
    head = Head(known.summary.seq, last.tag)
    try:
        return known, counts or await _count(node, Priority.REVIEW, caller, code, head)
    except Refusal as refusal:
        if refusal.code != Code.UNAVAILABLE:  # It changed meanwhile, and is counted next time.
            raise
        return None


async def _count(node: Node, priority: Priority, caller: str, code: str, head: Head) -> MatchCounts:
    async with node.work.turn(priority, caller):
        # A whole table asks at once, and only the first need count.
        if known := (await _kept(node, code))[1]:
            return known
        entries = await read_entries(node.store.logs, code, head)
        counts = await node.work.pool(priority).run(encoded_counts, entries)
    await node.store.projections.save_counts(code, head.tag, counts)
    return _read_counts(counts)
