"""The tables that their hosts have listed. A table drops off soon after everyone has gone."""

from contextlib import suppress

from msgspec import DecodeError
from msgspec.json import decode, encode

from zootable.match.state import Match
from zootable.node.limits import MAX_LISTED_TABLES
from zootable.store import keys
from zootable.store.connect import Store
from zootable_protocol.bodies import Summary

_LISTED_SECONDS = 60


def summarise(code: str, match: Match) -> Summary:
    table = match.table
    return Summary(
        match=code,
        game_id=match.rules.id,
        status=table.status,
        seq=match.seq,
        seats=dict(enumerate(table.seats)),
        host=table.host,
        settings=table.settings,
        updated=match.updated,
        turn=match.turn,
        result=table.result,
        rules=match.rules.version,
    )


async def post(store: Store, code: str, match: Match) -> bool:
    """Put a table on the list or take it off, as it now stands. True if it is on."""
    table = match.table
    open_to_strangers = table.status == "open" or (
        table.status == "playing" and table.settings.spectators
    )
    listed = table.settings.listed and open_to_strangers
    note = encode(summarise(code, match)) if listed else b""
    await store.notes.pin(keys.LISTED, code, note, _LISTED_SECONDS)
    return listed


async def remove(store: Store, code: str) -> None:
    await store.notes.pin(keys.LISTED, code, b"", 0)


async def listed_tables(store: Store) -> list[Summary]:
    """Those that can be joined first, then the most recently active."""
    tables = []
    for note in (await store.notes.read(keys.LISTED)).values():
        with suppress(DecodeError):  # A newer node's.
            tables.append(decode(note, type=Summary))
    tables.sort(key=lambda table: (table.status != "open", -table.updated))
    return tables[:MAX_LISTED_TABLES]
