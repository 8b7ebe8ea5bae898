"""The entries that nobody asks for: bots' moves, the clock's, and the stop of a full log.

Every node that has the match loaded does this. They append as anyone does, so only one succeeds.
"""

import asyncio
from typing import Literal

import structlog

from zootable.live.room import Proposal, Room
from zootable.store.entries import now
from zootable.store.pipeline import StoreUnavailable
from zootable_protocol.record import ActEntry, StopEntry
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import Level

_RETRY_SECONDS = 0.5

Duty = tuple[Literal["bot", "clock"], Level]

logger = structlog.get_logger()


def wake(room: Room) -> None:
    if room.driver is None and (room.match.must_stop or _duty(room)):
        room.driver = room.node.spawn(_drive(room))


def _duty(room: Room) -> Duty | None:
    match = room.match
    if match.turn is None:
        return None
    if level := match.table.seats[match.turn].bot:
        return "bot", level
    return ("clock", "normal") if room.clock.expired else None


async def _drive(room: Room) -> None:
    while not room.closed and (room.match.must_stop or _duty(room)):
        try:
            await _step(room)
        except (StoreUnavailable, Refusal):
            await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            logger.exception("autopilot_failed", match=room.code)
            await asyncio.sleep(_RETRY_SECONDS)
    room.driver = None


async def _step(room: Room) -> None:
    match, duty = room.match, _duty(room)
    if match.must_stop or duty is None or match.turn is None:
        await room.commit(lambda: Proposal(StopEntry(now())) if room.match.must_stop else None)
        return
    seat, (by, level) = match.turn, duty
    loop = asyncio.get_running_loop()
    not_before = loop.time() + match.table.settings.pace / 1000
    choice = await room.node.bots.choose(match, level)
    await asyncio.sleep(not_before - loop.time())

    def still_due() -> bool:
        return room.match.game is match.game and _duty(room) == duty and not room.closed

    if still_due():
        move = ActEntry(now(), seat, choice.action, by=by)
        await room.commit(lambda: Proposal(move) if still_due() else None)
