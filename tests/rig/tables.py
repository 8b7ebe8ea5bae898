"""Tables on a real server, seated and played through the Python client."""

import asyncio
import random
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import pytest

from zootable_protocol.bodies import MyMatches
from zootable_protocol.client import Refusal


@dataclass
class Table:
    code: str
    seats: list
    players: list

    @property
    def on_turn(self):
        return next(player for player in self.players if player.legal)

    @property
    def waiting(self):
        return next(player for player in self.players if not player.legal)

    async def settle(self, seq=0):
        """Wait until every player has seen what any has."""
        seq = max(seq, *(player.seq for player in self.players))
        for player in self.players:
            await player.until(lambda player=player: player.seq >= seq)

    async def act(self, action):
        await self.settle(await self.on_turn.act(action))

    async def play(self, moves=None, seed=0):
        """Random moves, to the end of the match if `moves` is not given."""
        luck = random.Random(seed)
        while moves != 0 and not self.players[0].finished:
            await self.act(luck.choice(self.on_turn.legal))
            moves = moves and moves - 1


async def seat(client, game="takenoko", players=2, first=0, **table):
    host = await client.create(game, "Player 0", first=first, **table)
    return [host] + [await client.join(host.match, f"Player {n}") for n in range(1, players)]


@asynccontextmanager
async def playing(*clients, game="takenoko", players=2, **table):
    """A started match. Its seats are dealt out over `clients`, which may be different nodes."""
    seats = await seat(clients[0], game, players, **table)
    await clients[0].start(seats[0])
    async with AsyncExitStack() as stack:
        sockets = [clients[s.seat % len(clients)].connect(s.match, s.token) for s in seats]
        yield Table(seats[0].match, seats, [await stack.enter_async_context(s) for s in sockets])


async def refused(code, call):
    with pytest.raises(Refusal) as caught:
        await call
    assert caught.value.code == code, caught.value.message
    return caught.value.message


async def eventually(condition, seconds=60):
    """Poll an async condition until it is true, and return its value."""
    async with asyncio.timeout(seconds):
        while not (value := await condition()):
            await asyncio.sleep(0.05)
    return value


async def call(client, who, method, path="", body=None, answer=dict):
    """Any route under a match, with a seat's token."""
    return await client.request(method, f"/api/matches/{who.match}{path}", answer, body, who.token)


async def end_now(client, table):
    done = await call(client, table.seats[0], "POST", "/last-round")
    await table.settle(done["seq"])
    await table.play()


async def my_games(client, key, query=""):
    """Every page of a key's matches."""
    games, path = [], f"/api/me/matches?{query}"
    page = await client.request("GET", path, MyMatches, token=key)
    while games.extend(page.matches) or page.next:
        page = await client.request("GET", f"{path}&after={page.next}", MyMatches, token=key)
    return games
