"""What each game sends, over whole matches of four players and a spectator."""

from math import inf

from msgspec.json import decode, encode

from loadtest.comparison.measures import Measure, Readings
from loadtest.contenders.contender import Contender
from loadtest.contenders.ours import zootable
from loadtest.generator import Generator
from loadtest.tape import PLAYERS

MATCHES = 6
GAME_BYTES = {
    "takenoko": Measure.TAKENOKO_BYTES,
    "safari": Measure.SAFARI_BYTES,
    "touch": Measure.TOUCH_BYTES,
}


async def whole_matches(_: Contender, readings: Readings) -> None:
    for game, measure in GAME_BYTES.items():
        async with zootable([game]).started() as generator:
            await generator.seat(MATCHES, PLAYERS, 1)
            window = await generator.play_each(lambda _: inf)
            lumps = _lump_bytes(generator) / window.moves
            await generator.check()
        readings.take(None, {measure: window.bytes_a_move - lumps})
        if lumps:
            readings.take(None, {Measure.LUMP_BYTES: lumps})


def _lump_bytes(generator: Generator) -> int:
    """The outlines that a hand feels are the game's pictures, not its state."""
    viewers = (viewer for table in generator.tables for viewer in table.viewers)
    frames = (frame for viewer in viewers for frame in viewer.frames if b'"lumps":[' in frame)
    return sum(len(encode(decode(frame)["private"]["game"]["lumps"])) for frame in frames)
