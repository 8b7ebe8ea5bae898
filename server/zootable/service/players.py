"""All the matches of one player, who is known only by the hash of their key."""

import asyncio
from typing import NamedTuple

from msgspec.structs import replace

from zootable.live.notes import REMATCH, MatchNotes, Rematch
from zootable.live.projections import read_outline
from zootable.match.commands.keys import ReplaceKeys, SeatRequest
from zootable.match.summary import Group, Outline, outline
from zootable.service.rooms import Rooms
from zootable_protocol.bodies import MyMatches, Summary
from zootable_protocol.refusals import Code, Refusal

PAGE_SIZE = 20
_TIES = 16
"""How many matches of the very same rank a page can begin after."""
_OF_ONE_MATCH = {Code.NO_SUCH_MATCH, Code.UNREADABLE_MATCH, Code.LOG_FULL, Code.ALREADY_SEATED}
"""Refusals that say nothing of the player's other matches."""


class Place(NamedTuple):
    rank: int
    code: str


async def my_matches(
    rooms: Rooms, caller: str, token_hash: str, after: Place | None, put_away: bool
) -> MyMatches:
    """One page. The list only says where to look: each match is held against its log."""
    projections = rooms.node.store.projections
    top, bottom = (Group.PUT_AWAY,) * 2 if put_away else (Group.WAITS_FOR_ME, Group.FINISHED)
    highest = top.highest if after is None else min(after.rank, top.highest)
    ranked = await projections.ranked(token_hash, highest, bottom.lowest, PAGE_SIZE + 1 + _TIES)
    places = [Place(*place) for place in ranked if after is None or place < after]
    page = places[:PAGE_SIZE]
    outlines = await asyncio.gather(
        *(_outline(rooms, caller, token_hash, place.code) for place in page)
    )
    mine = [
        (known.rank(seat), known)
        for known in outlines
        if known is not None and (seat := known.seat_of(token_hash)) is not None
        if bottom <= known.group(seat) <= top
    ]
    mine.sort(key=lambda ranked: -ranked[0])
    more = f"{page[-1].rank}.{page[-1].code}" if len(places) > PAGE_SIZE else None
    summaries = await asyncio.gather(*(_summary(rooms, known, token_hash) for _, known in mine))
    return MyMatches(summaries, more)


def read_place(text: str) -> Place:
    rank, _, code = text.partition(".")
    if not (rank.isascii() and rank.isdecimal() and len(rank) <= 15 and code):
        raise Refusal(Code.MALFORMED, "after must be the next of an earlier page.")
    return Place(int(rank), code)


async def replace_key(rooms: Rooms, caller: str, old_hash: str, new_hash: str) -> None:
    """Move every seat to the new key. After a failure, the same call does what is left."""
    projections = rooms.node.store.projections
    for _, code in await projections.ranked(old_hash, Group.WAITS_FOR_ME.highest, 0, -1):
        try:
            room = await rooms.open(code, caller)
            await room.submit(ReplaceKeys(new_hash), old_hash)
            await room.projecting.flush()
        except Refusal as refusal:
            if refusal.code not in _OF_ONE_MATCH:
                raise
    await rooms.node.push.unsubscribe(old_hash)


async def _summary(rooms: Rooms, known: Outline, token_hash: str) -> Summary:
    """With what other people there await an answer to, which is in no log."""
    summary = known.summary_for(token_hash)
    if len(known.holders) < 2:
        return summary
    notes = await MatchNotes(rooms.node, summary.match).read()
    if isinstance(offer := notes.get(REMATCH), Rematch):
        after = read_outline(await rooms.node.store.projections.summary(offer.code))
        if after and summary.seat in (holder.kept_for for holder in after.holders.values()):
            return replace(summary, rematch=offer.code)
    if summary.status == "finished":
        return summary
    requests = (note for note in notes.values() if isinstance(note, SeatRequest))
    seats = {known.seat_of(one.holder) if one.holder else one.seat for one in requests}
    return replace(summary, asked_for=tuple(sorted(seat for seat in seats if seat is not None)))


async def _outline(rooms: Rooms, caller: str, token_hash: str, code: str) -> Outline | None:
    projections = rooms.node.store.projections
    saved = await projections.summary(code)
    known = read_outline(saved)
    if known is None and saved is not None:
        try:
            room = await rooms.open(code, caller)
        except Refusal as refusal:
            if refusal.code not in _OF_ONE_MATCH:
                raise
            return None
        known = outline(code, room.match, room.access)
    if known is None or known.seat_of(token_hash) is None:
        await projections.unrank(token_hash, code)
    return known
