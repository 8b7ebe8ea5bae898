"""Positions from seeded games between bots, set up on a real server by importing and forking."""

import functools
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import msgspec

from tests.rig.tables import Table, call
from zootable.match.fold import begin, fold
from zootable.simulation.playing import Plan, play
from zootable_protocol.bodies import NewFork, NewSeat, Seated

NAMES = ("Mei", "Grandpa", "Mum", "Oliver", "Lin", "Dad")


@dataclass
class Recorded(Table):
    game: object
    """The rules' state as it was recorded. A fork deals the face-down cards afresh."""


@functools.cache
def _record(game, players, swap, number):
    options = {"swap": swap} if game == "safari" else {}
    return play(Plan(game, ("random",) * players, options, seed=0), number)[1]


def _find(game, wanted, players, swap):
    for number in range(200):
        record = _record(game, players, swap, number)
        match = begin(record.entries[0])
        for entry in record.entries[1:-1]:
            match = fold(match, entry)
            if wanted(match.game):
                return record, match
    raise AssertionError("No recorded game came to the wanted position")


@asynccontextmanager
async def recorded(client, game, wanted, players=3, swap=False):
    """A live match at the first recorded position whose rules state is `wanted`."""
    record, found = _find(game, wanted, players, swap)
    source = Seated(await client.import_record(msgspec.json.encode(record)), 0)
    host = await call(client, source, "POST", "/forks", NewFork(found.seq, NAMES[0]), Seated)
    guests = [NewSeat(NAMES[seat], seat=seat) for seat in range(1, players)]
    seats = [host] + [
        await client.request("POST", f"/api/matches/{host.match}/seats", Seated, guest)
        for guest in guests
    ]
    await client.start(host)
    async with AsyncExitStack() as stack:
        sockets = [client.connect(seat.match, seat.token) for seat in seats]
        connected = [await stack.enter_async_context(socket) for socket in sockets]
        yield Recorded(host.match, seats, connected, found.game)
