"""What our own plumbing saves, against the library's usual way of doing the same work."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

from redis.asyncio import Redis

from loadtest.contenders.contender import Contender
from loadtest.contenders.floor import ASGI_FLOOR, FLOOR
from loadtest.errors import WrongServer
from loadtest.faults.stores import StoreServer
from loadtest.tape import PLAYERS
from zootable.store import keys
from zootable.store.connect import connect
from zootable.store.router import Script
from zootable.store.rows import Head, Stored

ENTRY = b'{"type":"act","at":1700000000000,"seat":0,"action":["gardener",1,-1]}'
APPENDS = 3000

Trial = Callable[[], Awaitable[float]]
"""Measures the CPU milliseconds of one move, or of one append."""


def trials(folder: Path) -> dict[str, tuple[Trial, Trial]]:
    """For each piece of work: our way, and the usual way."""

    def sockets(tables: int, spectators: int, moves: int) -> tuple[Trial, Trial]:
        shape = tables, spectators, moves
        return partial(broadcast_cpu, FLOOR, *shape), partial(broadcast_cpu, ASGI_FLOOR, *shape)

    def store(tables: int) -> tuple[Trial, Trial]:
        return partial(append_cpu, folder, tables, False), partial(append_cpu, folder, tables, True)

    return {
        "sockets: 100 tables of 5": sockets(100, 1, 10_000),
        "sockets: 1,000 spectators": sockets(1, 1000, 100),
        "store: 100 tables at once": store(100),
        "store: one table": store(1),
    }


async def broadcast_cpu(server: Contender, tables: int, spectators: int, moves: int) -> float:
    async with server.started() as generator:
        await generator.seat(tables, PLAYERS, spectators)
        await generator.saturate(1, moves / 10)
        window = await generator.saturate(5, moves)
        await generator.check()
    assert window.cpu_ms_a_move is not None
    return window.cpu_ms_a_move


class _PlainRouter:
    """Runs a script as redis-py's client does: on a connection of its pool, one at a time."""

    def __init__(self, client: Redis) -> None:
        self._client = client

    async def run(self, script: Script, key: str, *args: Any, replicate: bool) -> Any:
        return await self._client.evalsha(script.sha, 1, key, *args)


async def append_cpu(folder: Path, tables: int, plain: bool) -> float:
    """This process's CPU alone, without the store's."""
    stored = Stored(b"0" * 16, ENTRY, b'{"id":"0000012c"}')
    with StoreServer(folder / "store") as server:
        server.ask("FLUSHALL")
        async with connect(server.url) as store, Redis.from_url(server.url) as client:

            async def play(table: int, first: int, count: int) -> None:
                for seq in range(first, first + count):
                    if not await store.logs.append(str(table), Head(seq, stored.tag), stored):
                        raise WrongServer(f"an append to {keys.log_key(str(table))} failed")

            await asyncio.gather(*(store.logs.put(str(n), [stored]) for n in range(tables)))
            await asyncio.gather(*(play(n, 1, 1) for n in range(tables)))  # Loads the script.
            if plain:
                store.logs._router = _PlainRouter(client)  # type: ignore[assignment]
            await asyncio.gather(*(play(n, 2, 1) for n in range(tables)))  # Fills the pool.
            began = process_time()
            await asyncio.gather(*(play(n, 3, APPENDS // tables) for n in range(tables)))
            return 1000 * (process_time() - began) / APPENDS
