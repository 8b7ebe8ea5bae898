"""Gets a move from a bot in time, whatever goes wrong with it."""

import asyncio
import secrets

import structlog

from zootable.bots.interface import Choice
from zootable.bots.registry import choose
from zootable.live.metrics import BOT_FALLBACKS
from zootable.live.pool import Pool
from zootable.match.state import Match
from zootable.match.views import sight_of
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import Level

SEARCH_SECONDS = 1.5
HEURISTIC_SECONDS = 10.0

log = structlog.get_logger()


class Thinker:
    def __init__(self, searches: Pool, chores: Pool) -> None:
        self._searches = searches
        self._chores = chores

    async def think(self, match: Match, level: Level) -> Choice:
        """A legal move for the seat on turn: by search, else by heuristic, else any at all."""
        assert match.turn is not None
        sight, seed = sight_of(match, match.turn), secrets.randbits(64)
        attempts: list[tuple[Level, Pool, float]] = []
        if level == "hard":
            attempts.append((level, self._searches, SEARCH_SECONDS))
        if level != "random":
            attempts.append(
                ("easy" if level == "easy" else "normal", self._chores, HEURISTIC_SECONDS)
            )

        for tried, pool, seconds in attempts if len(match.legal) > 1 else ():
            try:
                async with asyncio.timeout(seconds):
                    choice = await pool.run(choose, match.rules.id, tried, sight, seed)
                if choice.action not in match.legal:
                    raise ValueError(f"{choice.action} is not legal")
            except (Refusal, TimeoutError):
                BOT_FALLBACKS.labels("busy").inc()
            except Exception:
                BOT_FALLBACKS.labels("failed").inc()
                log.exception("bot_failed", game=match.rules.id, bot=tried, seq=match.seq)
            else:
                return choice
        return choose(match.rules.id, "random", sight, seed)
