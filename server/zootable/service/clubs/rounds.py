"""Dealing a round, and reading the results of all of them."""

from functools import partial

from msgspec.structs import replace

from zootable.club.rounds import plan_round
from zootable.club.views import seat_views
from zootable.node.limits import OPEN_TABLE_SECONDS
from zootable.service.clubs.log import MAX_RACES, ClubLog, append, reload, too_busy
from zootable.service.clubs.matches import delete_matches, for_each, outline_of
from zootable.service.rooms import Rooms
from zootable.store.entries import new_seed, now, to_stored
from zootable_protocol.clubs import MatchResult, NewRound
from zootable_protocol.refusals import Refusal


async def deal(rooms: Rooms, log: ClubLog, wish: NewRound) -> tuple[str, ...]:
    """The tables are stored first, so that no club ever names one that is not there yet.

    If the node dies in between, nobody has their codes, and they expire as any open table does.
    """
    store = rooms.node.store
    for _ in range(MAX_RACES):
        before = next((one for one in log.club.rounds if wish.id and one.id == wish.id), None)
        if before is None:
            plan = plan_round(log.club, wish, now(), new_seed)
            logs = [[to_stored(entry, meta)] for entry, meta in plan.tables]
            codes = tuple(await for_each(logs, partial(rooms.create, seconds=OPEN_TABLE_SECONDS)))
            try:
                if await append(store, log, replace(plan.entry, matches=codes)):
                    return codes
            except Refusal:
                await delete_matches(store, codes)
                raise
            await delete_matches(store, codes)
        elif await store.logs.confirm(log.name_in_store, log.head):
            return before.matches
        log = await reload(store, log)
    raise too_busy()


async def match_results(rooms: Rooms, log: ClubLog) -> list[MatchResult]:
    rounds = log.club.rounds
    places = [(one.round.number, table) for one in rounds for table in range(len(one.matches))]
    outlines = await for_each(log.club.matches, partial(outline_of, rooms))
    results = []
    for (number, table), known in zip(places, outlines, strict=True):
        if known is not None:
            summary = known.summary
            results.append(
                MatchResult(
                    match=summary.match,
                    round=number,
                    table=table,
                    game=summary.game_id,
                    status=summary.status,
                    updated=summary.updated,
                    seats=seat_views(list(summary.seats.values()), known.holders),
                    result=summary.result,
                )
            )
    return results
