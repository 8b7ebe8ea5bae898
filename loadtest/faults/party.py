"""One match, played to its end by people on different nodes whose phones are not to be trusted."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import TypeVar

from loadtest.faults.witness import PASSING, SILENCE_SECONDS, Move, Witness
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


class Party:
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
        self.witnesses: list[Witness] = []
        self.cuts = 0

    async def play(self) -> None:
        seats = await self._seat_everyone()
        path = f"/api/matches/{self.code}/socket"
        urls = [f"ws{node.url.removeprefix('http')}{path}" for node in self._nodes]
        for place, (seat, token) in enumerate([*((s.seat, s.token) for s in seats), (None, None)]):
            first = (self._number + place) % len(urls)
            luck = random.Random(self._luck.random())
            self.witnesses.append(Witness(urls[first:] + urls[:first], seat, token, luck))

        async with asyncio.TaskGroup() as group:
            chores = [group.create_task(witness.listen()) for witness in self.witnesses]
            chores += [group.create_task(self._take_turns(each)) for each in self.witnesses]
            chores.append(group.create_task(self._call_last_round(seats[0])))
            # All at once, since a failover may take back an ending that only some have seen.
            while waiting := [witness for witness in self.witnesses if not witness.finished]:
                await waiting[0].until(lambda: waiting[0].finished)
            for chore in chores:
                chore.cancel()

    async def _seat_everyone(self) -> list[bodies.Seated]:
        game, settings = self._game, Settings(pace=round(1000 * self._think_seconds))
        host = await self._insist(lambda node: node.create(game.id, "Host", settings=settings))
        self.code, seats = host.match, [host]
        while len(seats) < game.min_players:
            seats.append(await self._join(new_token()))
        if self._luck.random() < 0.5:
            bot = bodies.NewSeat(bot=self._luck.choice(BOT_LEVELS), seat=len(seats))
            with suppress(Refusal):  # The seat is taken if an earlier try got through.
                await self._post("seats", bot, host)
        await self._insist(lambda node: node.start(host))
        return seats

    async def _join(self, token: str) -> bodies.Seated:
        return await self._insist(lambda node: node.join(self.code, "Guest", token=token))

    async def _call_last_round(self, host: bodies.Seated) -> None:
        witness = self.witnesses[0]
        await witness.until(lambda: witness.seq >= self._last_round_at)
        with suppress(Refusal):  # It may have ended by itself.
            await self._post("last-round", None, host)

    async def _take_turns(self, witness: Witness) -> None:
        for number in count():
            await witness.until(lambda: witness.legal)
            await asyncio.sleep(self._luck.uniform(0, 2 * self._think_seconds))
            if witness.private.get("undo") and self._luck.random() < UNDO_SHARE:
                await self._make(witness, frames.Undo(str(number), witness.seq))
            elif witness.legal:
                action = self._luck.choice(witness.legal)
                await self._make(witness, frames.Act(str(number), witness.seq, action))

    async def _make(self, witness: Witness, move: Move) -> None:
        if self._luck.random() < DOUBLE_TAP_SHARE:
            await witness.send(move)
        if self._luck.random() < CUT_SHARE:
            await witness.send(move)
            await asyncio.sleep(self._luck.uniform(0, 0.003))
            self._cut(witness)
        answer = await witness.deliver(move)
        if isinstance(answer, frames.Ack):
            self._on_ack()
        await witness.until(lambda: witness.seq != move.seq, SILENCE_SECONDS)
        if self._luck.random() < LATE_RESEND_SHARE and witness.testimony.acks:
            self._cut(self._luck.choice(self.witnesses))
            await witness.deliver(
                witness.testimony.sent[self._luck.choice(witness.testimony.acks).id]
            )

    def _cut(self, witness: Witness) -> None:
        self.cuts += 1
        witness.cut()

    async def _post(self, route: str, body: object, caller: bodies.Seated) -> None:
        path = f"/api/matches/{self.code}/{route}"
        await self._insist(lambda node: node.request("POST", path, dict, body, caller.token))

    async def _insist(self, request: Callable[[Client], Awaitable[Answer]]) -> Answer:
        while True:
            try:
                async with asyncio.timeout(2 * SILENCE_SECONDS):
                    return await request(self._luck.choice(self._nodes))
            except Refusal as refusal:
                if refusal.code not in PASSING:
                    raise
            except OSError:
                pass
            await asyncio.sleep(0.3)
