"""The tables that their hosts have listed. A table drops off soon after everyone has gone."""

from contextlib import suppress

from msgspec import DecodeError
from msgspec.json import decode, encode

from zootable.node.limits import MAX_LISTED_TABLES
from zootable.store import keys
from zootable.store.connect import Store
from zootable_protocol.bodies import Summary

_LISTED_SECONDS = 60


async def post(store: Store, table: Summary) -> bool:
    """Put a table on the list or take it off, as it now stands. True if it is on."""
    open_to_strangers = table.status == "open" or (
        table.status == "playing" and table.settings.spectators
    )
    listed = table.settings.listed and open_to_strangers
    note = encode(table) if listed else b""
    await store.notes.put(keys.LISTED, table.match, note, _LISTED_SECONDS)
    return listed


async def remove(store: Store, code: str) -> None:
    await store.notes.put(keys.LISTED, code, b"", 0)


async def listed_tables(store: Store) -> list[Summary]:
    """Those that can be joined first, then the most recently active."""
    tables = []
    for note in (await store.notes.read(keys.LISTED)).values():
        with suppress(DecodeError):  # A newer node's.
            tables.append(decode(note, type=Summary))
    tables.sort(key=lambda table: (table.status != "open", -table.updated))
    return tables[:MAX_LISTED_TABLES]
