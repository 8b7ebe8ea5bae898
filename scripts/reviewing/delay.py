"""Whether reviews hold up a live table: its moves are timed with and without them, in turn."""

import asyncio
import tempfile
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

from loadtest.contenders.ours import serve
from loadtest.processes import free_address, running
from zootable_protocol.client import Client
from zootable_protocol.connection import Connection

REVIEWS = 6
"""Asked for at once, which is more than the server has processes for."""
MOVES = 60
PAUSE_SECONDS = 0.02


async def time_moves(record: bytes, rounds: int) -> tuple[list[float], list[float]]:
    """Seconds from a move to its ack: on a quiet server, and while it makes reviews of `record`."""
    address, quiet, busy = free_address(), list[float](), list[float]()
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        await stack.enter_async_context(
            running(serve(address, folder), address, folder / "log", {})
        )
        client = await stack.enter_async_context(Client(f"http://{address.host}:{address.port}"))
        for number in range(rounds):
            codes = [await client.import_record(record) for _ in range(REVIEWS)]
            quiet += await _play(client, Random(number))
            await _unfinished(client, codes)
            busy += await _play(client, Random(number))
            if not await _unfinished(client, codes):
                raise RuntimeError("The reviews were over before the moves were.")
            while await _unfinished(client, codes):
                await asyncio.sleep(0.5)
    return quiet, busy


async def _unfinished(client: Client, codes: Sequence[str]) -> int:
    """The first call starts the reviews."""
    answers = [await client.request("GET", f"/api/matches/{code}/review", dict) for code in codes]
    return sum("done" in answer for answer in answers)


async def _play(client: Client, luck: Random) -> list[float]:
    host = await client.create("takenoko", "A")
    seats, seconds = [host, await client.join(host.match, "B")], []
    await client.start(host)
    async with AsyncExitStack() as stack:
        sockets = [client.connect(seat.match, seat.token, advice=True, lean=True) for seat in seats]
        players = [await stack.enter_async_context(socket) for socket in sockets]
        for _ in range(MOVES):
            mover = next(player for player in players if player.legal)
            began = time.perf_counter()
            seq = await mover.act(luck.choice(mover.legal))
            seconds.append(time.perf_counter() - began)
            await asyncio.gather(*(_reach(player, seq) for player in players))
            await asyncio.sleep(PAUSE_SECONDS)
    return seconds


async def _reach(player: Connection, seq: int) -> None:
    await player.until(lambda: player.seq >= seq)
