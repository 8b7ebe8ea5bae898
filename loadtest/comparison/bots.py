"""Whether thinking bots hold up the people at another table."""

from contextlib import ExitStack, closing

from loadtest.comparison.measures import Measure, Readings
from loadtest.contenders.contender import Contender
from loadtest.contenders.spectator import Spectator
from loadtest.errors import LoadError
from loadtest.generator import Generator
from loadtest.tape import GAME, PLAYERS
from zootable_protocol.bodies import HandOver, NewMatch, NewSeat, Start
from zootable_protocol.terms import Settings

BOT_TABLES = 10
RATE, SECONDS = 50, 6


async def beside_bots(contender: Contender, readings: Readings) -> None:
    async with contender.started() as generator:
        await generator.seat(1, PLAYERS, 1)
        await generator.pace(RATE, 1)
        idle = await generator.pace(RATE, SECONDS)
        with ExitStack() as stack:
            spectators = [
                stack.enter_context(closing(Spectator(generator.traffic)))
                for _ in range(BOT_TABLES)
            ]
            for spectator in spectators:
                await generator.finish(seat_bots(generator, spectator))
            # The pool of thinkers starts with the first search.
            await generator.pace(RATE, 2)
            before = sum(spectator.updates for spectator in spectators)
            busy = await generator.pace(RATE, SECONDS)
            bot_moves = sum(spectator.updates for spectator in spectators) - before
        await generator.check()
    if not bot_moves:
        raise LoadError("the bots made no move, so there is nothing to compare")
    readings.take(
        idle, {Measure.IDLE_ACK_P50: idle.to_ack.p50, Measure.IDLE_ACK_P99: idle.to_ack.p99}
    )
    readings.take(
        busy,
        {
            Measure.BOTS_ACK_P50: busy.to_ack.p50,
            Measure.BOTS_ACK_P99: busy.to_ack.p99,
            Measure.BOT_MOVES: bot_moves / busy.seconds,
            Measure.BOT_CORES: busy.cpu_ms_a_move * busy.moves_a_second / 1000,
        },
    )


async def seat_bots(generator: Generator, spectator: Spectator) -> None:
    """A table of hard bots that move as fast as they can think. A watcher keeps it loaded."""
    http = generator.http
    made = await http.post("/api/matches", NewMatch(GAME, "Host", settings=Settings(pace=0)))
    path, token = f"/api/matches/{made['match']}", made["token"]
    for _ in range(PLAYERS - 1):
        await http.post(f"{path}/seats", NewSeat(bot="hard"), token)
    await spectator.watch(http.address, made["match"])
    await http.post(f"{path}/start", Start(), token)
    await http.post(f"{path}/seats/0/hand-over", HandOver("hard"), token)
