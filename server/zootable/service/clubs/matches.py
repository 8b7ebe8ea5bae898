"""Reading, commanding and deleting many of a club's matches at once."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from zootable.live.projections import forget, read_outline
from zootable.live.room import Room
from zootable.match.commands.situation import Command, Deletion
from zootable.match.summary import Outline, outline
from zootable.service.clubs.log import MAX_RACES, ClubLog, load, too_busy
from zootable.service.projections import project
from zootable.service.rooms import Rooms
from zootable.store.connect import Store
from zootable_protocol.refusals import Code, Refusal

T = TypeVar("T")
Item = TypeVar("Item")

_AT_ONCE = 50
"""These share a round trip and a sync to disk, yet hold up other tables only briefly."""
_OF_ONE_MATCH = (Code.NO_SUCH_MATCH, Code.UNREADABLE_MATCH, Code.LOG_FULL)
"""Refusals that must not keep the other tables from their turn."""


async def for_each(items: Sequence[Item], work: Callable[[Item], Awaitable[T]]) -> list[T]:
    results: list[T] = []
    for start in range(0, len(items), _AT_ONCE):
        results += await asyncio.gather(*map(work, items[start : start + _AT_ONCE]))
    return results


async def open_room(rooms: Rooms, code: str) -> Room | None:
    """None for a match that is gone, as after retention or a week without starting."""
    try:
        return await rooms.open(code)
    except Refusal as refusal:
        if refusal.code not in _OF_ONE_MATCH:
            raise
        return None


async def open_rooms(rooms: Rooms, codes: Sequence[str]) -> dict[int, Room]:
    """By their place in `codes`."""
    opened = await for_each(codes, partial(open_room, rooms))
    return {number: room for number, room in enumerate(opened) if room is not None}


async def outline_of(rooms: Rooms, code: str) -> Outline | None:
    """From the saved summary where that is current, so that old matches need no folding."""
    if rooms.is_loaded(code):
        room = await open_room(rooms, code)
        return None if room is None else outline(code, room.match, room.access)
    saved = await rooms.node.store.projections.summary(code)
    if saved is None:
        return None
    return read_outline(saved) or await project(rooms.node.store, code, rooms.node.work)


async def command_all(rooms: Rooms, log: ClubLog, command: Command) -> None:
    """To each table that is not over, in any round. After a failure, do the same again."""

    async def to_one(code: str) -> None:
        known = await outline_of(rooms, code)
        if known is None or known.summary.status == "finished":
            return
        try:
            room = await rooms.open(code)
            if isinstance(await room.submit(command, None), Deletion):
                await forget(rooms.node.store, code)
        except Refusal as refusal:
            if refusal.code not in _OF_ONE_MATCH:
                raise

    await for_each(log.club.matches[::-1], to_one)


async def delete_matches(store: Store, codes: Sequence[str]) -> None:
    async def delete(code: str) -> None:
        await store.logs.delete(code)
        await forget(store, code)

    await for_each(codes, delete)


async def delete_club(store: Store, log: ClubLog) -> None:
    """The club goes last, so that after a failure its token can still finish the job."""
    for _ in range(MAX_RACES):
        await delete_matches(store, log.club.matches)
        if await store.logs.delete(log.name_in_store, log.head.tag):
            return
        log = await load(store, log.code)
    raise too_busy()
