"""What it costs to follow every table of a club's round."""

import asyncio
import json
import random
from collections.abc import Sequence
from contextlib import AsyncExitStack
from time import perf_counter
from typing import NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from loadtest.errors import WrongServer
from loadtest.faults.nodes import NodeProcess
from loadtest.faults.overview import socket_url
from zootable_protocol import clubs
from zootable_protocol.client import Client, new_token
from zootable_protocol.connection import Connection
from zootable_protocol.terms import PROTOCOL

WATCHERS = ("nobody", "the overview", "a spectator at each table")
GAME, SEATS = "takenoko", 4
SETTLE_SECONDS = 1.5
CATCH_UP_SECONDS = 30
TIMEOUT_SECONDS = 600


class Cost(NamedTuple):
    sockets: float
    frames_a_move: float
    bytes_a_move: float
    cpu_ms_a_move: float
    lag_ms: float
    """The longest from sending a move until the watcher has it."""


class _Watcher:
    """Counts what its sockets are sent, and how late each move is."""

    def __init__(self) -> None:
        self.frames = self.bytes = 0
        self.lag = 0.0
        self._heard = asyncio.Event()
        self.unseen: dict[tuple[int, int], float] = {}
        """When each move was sent, by its table and the `seq` that it will have."""

    async def listen(self, socket: ClientConnection, table: int | None) -> None:
        async for text in socket:
            self.frames, self.bytes = self.frames + 1, self.bytes + len(text)
            frame = json.loads(text)
            boards = frame.get("view", {}).get("boards", {}) if table is None else {table: frame}
            for number, seq in list(self.unseen):
                board = boards.get(str(number) if table is None else number, {})
                if board.get("seq", 0) >= seq:
                    self.lag = max(self.lag, perf_counter() - self.unseen.pop((number, seq)))
            self._heard.set()

    async def caught_up(self) -> None:
        try:
            async with asyncio.timeout(CATCH_UP_SECONDS):
                while self.unseen:
                    self._heard.clear()
                    await self._heard.wait()
        except TimeoutError:
            raise WrongServer(f"{len(self.unseen)} moves never reached the watcher") from None


async def follow_round(
    nodes: Sequence[NodeProcess], watched_by: str, tables: int, moves: int, seconds_a_move: float
) -> Cost:
    """The tables alternate between the nodes, and whoever watches is at the first."""
    first, watcher = nodes[0].client, _Watcher()
    made, claims = await _deal(nodes, tables)
    watched: dict[str, list[tuple[str, str | None, int | None]]] = {
        "the overview": [(f"clubs/{made.club}", made.token, None)],
        "a spectator at each table": [(f"matches/{c.match}", None, c.table) for c in claims],
    }
    async with asyncio.timeout(TIMEOUT_SECONDS), AsyncExitStack() as stack:
        for path, token, table in watched.get(watched_by, ()):
            socket = await stack.enter_async_context(connect(socket_url(first, path), proxy=None))
            await socket.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": token}))
            stack.callback(asyncio.create_task(watcher.listen(socket, table)).cancel)
        seated = [
            [
                await stack.enter_async_context(_node_of(nodes, claim).connect(claim.match, token))
                for token in claim.tokens
            ]
            for claim in claims
        ]

        async def play(table: int) -> None:
            luck, players = random.Random(table), seated[table]
            for _ in range(moves):
                await asyncio.sleep(luck.uniform(0, 2 * seconds_a_move))
                mover = next(player for player in players if player.legal)
                watcher.unseen[table, mover.seq + 1] = perf_counter()
                seq = await mover.act(luck.choice(mover.legal))
                await asyncio.gather(*(_reach(player, seq) for player in players))

        await asyncio.sleep(SETTLE_SECONDS)
        watcher.frames = watcher.bytes = 0
        before = _cpu_seconds(nodes)
        await asyncio.gather(*map(play, range(tables)))
        await asyncio.sleep(SETTLE_SECONDS)
        if sockets := len(watched.get(watched_by, ())):
            await watcher.caught_up()
        spent, made_moves = _cpu_seconds(nodes) - before, tables * moves
        frames, size = watcher.frames / made_moves, watcher.bytes / made_moves
    await first.request("DELETE", f"/api/clubs/{made.club}", dict, None, made.token)
    return Cost(sockets, frames, size, 1000 * spent / made_moves, 1000 * watcher.lag)


async def _deal(
    nodes: Sequence[NodeProcess], tables: int
) -> tuple[clubs.ClubMade, list[clubs.SeatsClaimed]]:
    request = nodes[0].client.request
    made = await request("POST", "/api/clubs", clubs.ClubMade, clubs.NewClub("Club"))
    path = f"/api/clubs/{made.club}"
    names = tuple(tuple(f"Child {t}.{n}" for n in range(SEATS)) for t in range(tables))
    await request("POST", f"{path}/rounds", dict, clubs.NewRound(GAME, names), made.token)
    wishes = (clubs.SeatClaim(new_token(), table=table) for table in range(tables))
    claim = (f"{path}/seats", clubs.SeatsClaimed)
    return made, [await request("POST", *claim, wish, made.join) for wish in wishes]


async def _reach(player: Connection, seq: int) -> None:
    await player.until(lambda: player.seq >= seq)


def _node_of(nodes: Sequence[NodeProcess], claim: clubs.SeatsClaimed) -> Client:
    return nodes[claim.table % len(nodes)].client


def _cpu_seconds(nodes: Sequence[NodeProcess]) -> float:
    return sum(node.tree.cpu().server for node in nodes)
