"""Getting a bot's move or a hint from the pools."""

import asyncio
import secrets

import structlog

from zootable.bots.interface import Choice
from zootable.bundles.registry import bundle_of, choose_move
from zootable.match.state import Match
from zootable.match.views import sight_of
from zootable.node.metrics import BOT_FALLBACKS
from zootable.node.warnings import warn_now_and_then
from zootable.node.work import Priority, Work
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Level

SEARCH_SECONDS = 1.5
HEURISTIC_SECONDS = 10.0

logger = structlog.get_logger()


class _BotFailed(Exception):
    pass


class BotRunner:
    """A busy server makes a bot wait and refuses a hint. Neither becomes a random move for that."""

    def __init__(self, work: Work) -> None:
        self._work = work

    async def move(self, match: Match, level: Level, caller: str) -> Choice:
        if level == "hard":
            try:
                return await self._think(match, level, Priority.SEARCH, caller, SEARCH_SECONDS)
            except Refusal:
                BOT_FALLBACKS.labels("busy").inc()
                warn_now_and_then("limit_reached", limit="Hard bots are playing as normal ones.")
            except _BotFailed:
                BOT_FALLBACKS.labels("failed").inc()
            level = "normal"
        try:
            return await self._think(match, level, Priority.LIVE, caller, HEURISTIC_SECONDS)
        except _BotFailed:
            # A bug in a bot must not stop the table for good.
            BOT_FALLBACKS.labels("failed").inc()
            return await self._think(match, "random", Priority.LIVE, caller, HEURISTIC_SECONDS)

    async def hint(self, match: Match, caller: str) -> Choice:
        level = bundle_of(match.rules).policy.hint_level
        try:
            # A share of its own, so that it does not queue behind the same address's bots.
            return await self._think(
                match, level, Priority.LIVE, f"{caller} hint", HEURISTIC_SECONDS
            )
        except _BotFailed:
            raise Refusal(Code.HINTS_OFF, "The server has no hint for this position.") from None

    async def _think(
        self, match: Match, level: Level, priority: Priority, caller: str, seconds: float
    ) -> Choice:
        assert match.turn is not None
        key, seed = (match.rules.id, match.rules.version), secrets.randbits(64)
        arguments = key, level, sight_of(match, match.turn), seed
        if level == "random" or len(match.legal) == 1:
            return choose_move(*arguments)
        try:
            async with asyncio.timeout(seconds):
                choice = await self._work.run(priority, caller, choose_move, *arguments)
            if choice.action not in match.legal:
                raise ValueError(f"{choice.action} is not legal")
        except TimeoutError:
            message = f"The server is busy with {priority.value}. Try again in a moment."
            raise Refusal(Code.SERVER_FULL, message) from None
        except Refusal:
            raise
        except Exception:
            logger.exception("bot_failed", game=match.rules.id, bot=level, seq=match.seq)
            raise _BotFailed from None
        return choice
