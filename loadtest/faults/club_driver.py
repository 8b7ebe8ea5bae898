"""One club that deals, pauses and plays round after round, and what its organiser was told."""

import asyncio
import random
from collections.abc import Callable, Coroutine, Mapping, Sequence
from typing import TypeVar

from msgspec.json import decode, encode

from loadtest.faults.audit import Audit
from loadtest.faults.match_driver import retry
from loadtest.faults.overview import Overview
from zootable.bundles.registry import GAMES
from zootable.club.fold import Club
from zootable.match.history import replay
from zootable.match.views import public_view
from zootable.store.entries import read_entry
from zootable.store.rows import Stored
from zootable_protocol import bodies, clubs
from zootable_protocol.client import Client, new_token
from zootable_protocol.terms import JsonObject

CLUB_TABLES = 2

Answer = TypeVar("Answer")
PlayTable = Callable[[list[bodies.Seated]], Coroutine[None, None, None]]


class ClubDriver:
    """Each round has the same children and one newcomer, and each table has one tablet."""

    def __init__(self, seed: int, nodes: Sequence[Client], play_table: PlayTable) -> None:
        self._luck = random.Random(f"{seed} club")
        self._nodes = nodes
        self._play_table = play_table
        self._tablets = [new_token() for _ in range(CLUB_TABLES)]
        self._made = clubs.ClubMade("", "", "")
        self._names: set[str] = set()
        self._last_boards: dict[str, JsonObject | None] = {}
        self._running_in_a_pause: list[str] = []
        self._results = clubs.ClubResults([], [])
        self.rounds: list[tuple[str, ...]] = []

    @property
    def code(self) -> str:
        return self._made.club

    async def run(self, goes_on: Callable[[], bool], seconds_a_round: float) -> None:
        self._made = await self._request("POST", "", clubs.ClubMade, clubs.NewClub("Club"))
        overview = Overview(self._nodes, self._made)
        async with asyncio.TaskGroup() as group:
            following = group.create_task(overview.follow())
            while goes_on():
                try:
                    async with asyncio.timeout(seconds_a_round):
                        await self._play_round(overview)
                except TimeoutError:  # The audit reports it.
                    break
            following.cancel()
        self._results = await self._call("GET", "results", clubs.ClubResults)

    def examine(self, audit: Audit, club: Club, logs: Mapping[str, Sequence[Stored]]) -> None:
        stored = [one.matches for one in club.rounds]
        audit.club_rounds = len(stored)
        audit.lost += [f"club: round {one} is gone" for one in self.rounds if one not in stored]
        if len(stored) > len(self.rounds):
            audit.doubled.append(f"club: {len(stored)} rounds for {len(self.rounds)} dealt")
        if sorted(club.members.values()) != sorted(self._names):
            audit.diverged.append(f"club: the roster is {club.members}")
        audit.lost += [f"{code}: ran on in a pause" for code in self._running_in_a_pause]
        results = {one.match: one.result for one in self._results.matches}
        for code in club.matches:
            *_, last = replay([read_entry(one.entry) for one in logs[code]])
            if self._last_boards.get(code) != decode(encode(public_view(last))):
                audit.diverged.append(f"{code}: the overview did not end as the log does")
            if results.get(code) != last.table.result:
                audit.diverged.append(f"{code}: the club's results are not the log's")

    async def _play_round(self, overview: Overview) -> None:
        codes = await self._deal()
        async with asyncio.TaskGroup() as group:
            for number, tablet in enumerate(self._tablets):
                claim = clubs.SeatClaim(tablet, table=number)
                held = await self._call("POST", "seats", clubs.SeatsClaimed, claim)
                seats = [bodies.Seated(held.match, n, one) for n, one in enumerate(held.tokens)]
                group.create_task(self._play_table(seats))
            await self._pause()

        def ending_of(code: str) -> JsonObject | None:
            board = overview.board_of(code)
            return board["public"] if board and "result" in board["public"] else None

        await overview.until(lambda: all(map(ending_of, codes)))
        self._last_boards |= {code: ending_of(code) for code in codes}

    async def _deal(self) -> tuple[str, ...]:
        number = len(self.rounds)
        game = list(GAMES.values())[number % len(GAMES)]
        names = [f"New {number}", *(f"Child {n}" for n in range(1, CLUB_TABLES * game.min_players))]
        self._names.update(names)
        tables = tuple(tuple(names[n::CLUB_TABLES]) for n in range(CLUB_TABLES))
        wish = clubs.NewRound(game.id, tables, id=str(number))
        self.rounds.append((await self._call("POST", "rounds", clubs.RoundMade, wish)).matches)
        return self.rounds[-1]

    async def _pause(self) -> None:
        await asyncio.sleep(self._luck.uniform(0, 1))
        await self._call("POST", "pause", bodies.Empty, bodies.Pause(True))
        for code in self.rounds[-1]:
            summary = await self._summary(code)
            if not summary.paused and summary.status != "finished":
                self._running_in_a_pause.append(code)
        await self._call("POST", "pause", bodies.Empty, bodies.Pause(False))

    async def _summary(self, code: str) -> bodies.Summary:
        return await retry(self._nodes, self._luck, lambda node: node.summary(code))

    async def _call(
        self, method: str, route: str, answer: type[Answer], body: object = None
    ) -> Answer:
        return await self._request(method, f"/{self.code}/{route}", answer, body)

    async def _request(self, method: str, path: str, answer: type[Answer], body: object) -> Answer:
        call = (method, f"/api/clubs{path}", answer, body, self._made.token or None)
        return await retry(self._nodes, self._luck, lambda node: node.request(*call))
