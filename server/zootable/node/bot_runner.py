"""Gets a move from a bot in time, whatever goes wrong with it."""

import asyncio
import secrets
from typing import Any

import structlog

from zootable.bots.interface import Choice
from zootable.bundles.registry import BUNDLES
from zootable.games.interface import Sight
from zootable.match.state import Match
from zootable.match.views import sight_of
from zootable.node.metrics import BOT_FALLBACKS
from zootable.node.pool import Pool
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import Level

SEARCH_SECONDS = 1.5
HEURISTIC_SECONDS = 10.0

logger = structlog.get_logger()


class BotRunner:
    def __init__(self, searches: Pool, jobs: Pool) -> None:
        self._searches = searches
        self._jobs = jobs

    async def choose(self, match: Match, level: Level) -> Choice:
        """A legal move for the seat on turn: by search, else by heuristic, else any at all."""
        assert match.turn is not None
        sight, seed = sight_of(match, match.turn), secrets.randbits(64)
        key = match.rules.id, match.rules.version
        attempts: list[tuple[Level, Pool, float]] = []
        if level == "hard":
            attempts.append((level, self._searches, SEARCH_SECONDS))
        if level != "random":
            attempts.append(
                ("easy" if level == "easy" else "normal", self._jobs, HEURISTIC_SECONDS)
            )

        for tried, pool, seconds in attempts if len(match.legal) > 1 else ():
            try:
                async with asyncio.timeout(seconds):
                    choice = await pool.run(_choose, key, tried, sight, seed)
                if choice.action not in match.legal:
                    raise ValueError(f"{choice.action} is not legal")
            except (Refusal, TimeoutError):
                BOT_FALLBACKS.labels("busy").inc()
            except Exception:
                BOT_FALLBACKS.labels("failed").inc()
                logger.exception("bot_failed", game=match.rules.id, bot=tried, seq=match.seq)
            else:
                return choice
        return _choose(key, "random", sight, seed)


def _choose(key: tuple[str, int], level: Level, sight: Sight[Any, Any], seed: int) -> Choice:
    return BUNDLES[key].policy.choose(level, sight, seed)
