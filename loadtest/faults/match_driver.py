"""One match, played to its end by clients on different nodes that drop sockets and resend."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import TypeVar

from loadtest.faults.recording_client import (
    RETRY_SECONDS,
    SILENCE_SECONDS,
    TRANSIENT,
    Move,
    RecordingClient,
)
from zootable.bundles.registry import GAMES
from zootable_protocol import bodies, frames
from zootable_protocol.client import Client, Refusal, new_token
from zootable_protocol.terms import Level, Settings

UNDO_SHARE = 0.1
DOUBLE_TAP_SHARE = 0.04
CUT_SHARE = 0.02
LATE_RESEND_SHARE = 0.02
BOT_LEVELS: tuple[Level, ...] = ("random", "random", "easy")

Answer = TypeVar("Answer")


class MatchDriver:
    def __init__(
        self,
        number: int,
        seed: int,
        nodes: Sequence[Client],
        think_seconds: float,
        last_round_at: int,
        on_ack: Callable[[], None],
    ) -> None:
        self._luck = random.Random(f"{seed} {number}")
        self._number = number
        self._nodes = nodes
        self._think_seconds = think_seconds
        self._last_round_at = last_round_at
        self._on_ack = on_ack
        self._game = list(GAMES.values())[number % len(GAMES)]
        self.code = ""
        self.clients: list[RecordingClient] = []
        self.cuts = 0

    async def play(self, seats: list[bodies.Seated] | None = None) -> None:
        """At a new table, or at one that has these seats and has started."""
        seats = seats or await self._seat_everyone()
        self.code = seats[0].match
        path = f"/api/matches/{self.code}/socket"
        urls = [f"ws{node.url.removeprefix('http')}{path}" for node in self._nodes]
        for place, (seat, token) in enumerate([*((s.seat, s.token) for s in seats), (None, None)]):
            first = (self._number + place) % len(urls)
            luck = random.Random(self._luck.random())
            self.clients.append(RecordingClient(urls[first:] + urls[:first], seat, token, luck))

        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(client.listen()) for client in self.clients]
            tasks += [group.create_task(self._take_turns(each)) for each in self.clients]
            tasks.append(group.create_task(self._call_last_round(seats[0])))
            # All at once, since a failover may take back an ending that only some have seen.
            while waiting := [client for client in self.clients if not client.finished]:
                await waiting[0].until(lambda: waiting[0].finished)
            for task in tasks:
                task.cancel()

    async def _seat_everyone(self) -> list[bodies.Seated]:
        game, settings = self._game, Settings(pace=round(1000 * self._think_seconds))
        host = await self._retry(lambda node: node.create(game.id, "Host", settings=settings))
        self.code, seats = host.match, [host]
        while len(seats) < game.min_players:
            seats.append(await self._join(new_token()))
        if self._luck.random() < 0.5:
            bot = bodies.NewSeat(bot=self._luck.choice(BOT_LEVELS), seat=len(seats))
            with suppress(Refusal):  # The seat is taken if an earlier try got through.
                await self._post("seats", bot, host)
        await self._retry(lambda node: node.start(host))
        return seats

    async def _join(self, token: str) -> bodies.Seated:
        return await self._retry(lambda node: node.join(self.code, "Guest", token=token))

    async def _call_last_round(self, host: bodies.Seated) -> None:
        client = self.clients[0]
        await client.until(lambda: client.seq >= self._last_round_at)
        while True:
            with suppress(Refusal):  # Its club may be on a break, or it may have ended by itself.
                return await self._post("last-round", None, host)
            await asyncio.sleep(RETRY_SECONDS)

    async def _take_turns(self, client: RecordingClient) -> None:
        for number in count():
            await client.until(lambda: client.legal)
            await asyncio.sleep(self._luck.uniform(0, 2 * self._think_seconds))
            if client.private.get("undo") and self._luck.random() < UNDO_SHARE:
                await self._make(client, frames.Undo(str(number), client.seq))
            elif client.legal:
                action = self._luck.choice(client.legal)
                await self._make(client, frames.Act(str(number), client.seq, action))

    async def _make(self, client: RecordingClient, move: Move) -> None:
        if self._luck.random() < DOUBLE_TAP_SHARE:
            await client.send(move)
        if self._luck.random() < CUT_SHARE:
            await client.send(move)
            await asyncio.sleep(self._luck.uniform(0, 0.003))
            self._cut(client)
        answer = await client.deliver(move)
        if isinstance(answer, frames.Ack):
            self._on_ack()
        await client.until(lambda: client.seq != move.seq, SILENCE_SECONDS)
        if self._luck.random() < LATE_RESEND_SHARE and client.transcript.acks:
            self._cut(self._luck.choice(self.clients))
            await client.deliver(
                client.transcript.sent[self._luck.choice(client.transcript.acks).id]
            )

    def _cut(self, client: RecordingClient) -> None:
        self.cuts += 1
        client.cut()

    async def _post(self, route: str, body: object, caller: bodies.Seated) -> None:
        path = f"/api/matches/{self.code}/{route}"
        await self._retry(lambda node: node.request("POST", path, dict, body, caller.token))

    async def _retry(self, request: Callable[[Client], Awaitable[Answer]]) -> Answer:
        return await retry(self._nodes, self._luck, request)


async def retry(
    nodes: Sequence[Client], luck: random.Random, request: Callable[[Client], Awaitable[Answer]]
) -> Answer:
    """Ask any node, until one gives an answer that will last."""
    while True:
        try:
            async with asyncio.timeout(2 * SILENCE_SECONDS):
                return await request(luck.choice(nodes))
        except Refusal as refusal:
            if refusal.code not in TRANSIENT:
                raise
        except OSError:
            pass
        await asyncio.sleep(RETRY_SECONDS)
