"""Matches that come and go, and what a node still holds afterwards."""

import asyncio
from collections.abc import Sequence

import httpx
from msgspec import Struct
from prometheus_client.parser import text_string_to_metric_families

from loadtest.errors import WrongServer
from loadtest.faults.match_driver import MatchDriver
from loadtest.faults.nodes import NodeProcess
from zootable.service.rooms import TICKS_A_ROUND
from zootable_protocol.client import Client

AT_ONCE = 10
LAST_ROUND_AT = 6
ABANDONED_AFTER_MOVES = 3
SETTLE_SECONDS = 90


class Resources(Struct):
    matches: int
    sockets: int
    subscriptions: int
    tasks: int
    bytes: int


async def come_and_go(nodes: Sequence[Client], numbers: range) -> None:
    """Half of the matches are played to the end, and half are left in the middle."""
    waiting = iter(numbers)

    async def keep_table() -> None:
        for number in waiting:
            await _visit(nodes, number)

    async with asyncio.TaskGroup() as group:
        for _ in range(AT_ONCE):
            group.create_task(keep_table())


async def _visit(nodes: Sequence[Client], number: int) -> None:
    moves = 0

    def count_move() -> None:
        nonlocal moves
        moves += 1
        if number % 2 and moves == ABANDONED_AFTER_MOVES:
            playing.cancel()

    playing = asyncio.create_task(
        MatchDriver(number, 0, nodes, 0, LAST_ROUND_AT, count_move).play()
    )
    await asyncio.wait([playing])
    if not playing.cancelled():
        playing.result()


async def at_rest(node: NodeProcess) -> Resources:
    """Once the node has put its matches away, and counted its tasks since."""
    try:
        async with asyncio.timeout(SETTLE_SECONDS):
            while (now := await metrics(node.url))["matches_in_memory"]:
                await asyncio.sleep(0.5)
            # It measures its lag at each tick, and counts its tasks at the end of each round.
            counted_by = now["loop_lag_seconds_count"] + TICKS_A_ROUND
            while (now := await metrics(node.url))["loop_lag_seconds_count"] <= counted_by:
                await asyncio.sleep(0.5)
    except TimeoutError:
        raise WrongServer(f"matches are still in memory after {SETTLE_SECONDS} s") from None
    counts = (now[name] for name in ("matches_in_memory", "sockets", "subscriptions", "tasks"))
    matches, sockets, subscriptions, tasks = map(int, counts)
    return Resources(matches, sockets, subscriptions, tasks, node.resident_bytes)


async def metrics(url: str) -> dict[str, float]:
    async with httpx.AsyncClient(timeout=30) as http:
        families = text_string_to_metric_families((await http.get(f"{url}/metrics")).text)
    return {s.name.removeprefix("zootable_"): s.value for each in families for s in each.samples}
