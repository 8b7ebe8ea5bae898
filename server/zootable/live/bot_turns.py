"""The entries that nobody asks for: bots' moves, the clock's, and the stop of a full log.

Every node that has the match loaded does this. They append as anyone does, so only one succeeds.
"""

import asyncio
from typing import Literal, NamedTuple

from zootable.live.changes import Appended, Change, Gone, Reset
from zootable.live.clock import TurnClock
from zootable.live.folded_log import FoldedLog
from zootable.live.replica import Replica
from zootable.match.commands.moves import BotMove, StopFullLog
from zootable.match.commands.situation import Attendance, Command, Decision, Situation
from zootable.node.node import Node
from zootable.node.tasks import RETRY_SECONDS, Job
from zootable.node.warnings import count_refusal
from zootable.store.entries import now
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Level


class _Player(NamedTuple):
    by: Literal["bot", "clock"]
    level: Level


class BotTurns:
    """Makes a move whenever the match waits for a bot."""

    def __init__(self, node: Node, replica: Replica, clock: TurnClock, caller: str) -> None:
        self._caller = caller
        self._bots = node.bots
        self._replica = replica
        self._clock = clock
        self._job = Job(node.tasks, self._play)

    @property
    def is_due(self) -> bool:
        return self._replica.log.match.must_stop or self._player() is not None

    def on_change(self, change: Change) -> None:
        if isinstance(change, Gone):
            self._job.stop()
        elif isinstance(change, Appended | Reset):
            self.wake()

    def wake(self) -> None:
        if self.is_due:
            self._job.wake()

    def _player(self) -> _Player | None:
        match = self._replica.log.match
        if match.due_bot is not None:
            return _Player("bot", match.due_bot)
        return (
            _Player("clock", "normal") if match.mover is not None and self._clock.expired else None
        )

    async def _play(self) -> None:
        match, player = self._replica.log.match, self._player()
        try:
            if match.must_stop:
                await self._commit(StopFullLog(), player)
            elif player is not None:
                loop = asyncio.get_running_loop()
                not_before = loop.time() + match.table.settings.pace / 1000
                choice = await self._bots.move(match, player.level, self._caller)
                await asyncio.sleep(not_before - loop.time())
                if self._replica.gone is None and self._replica.log.match.game is match.game:
                    await self._commit(BotMove(match.game, choice.action, player.by), player)
        except Refusal as refusal:
            if refusal.code == Code.SERVER_FULL:
                count_refusal(refusal)
            await asyncio.sleep(RETRY_SECONDS)
        self.wake()

    async def _commit(self, command: Command, player: _Player | None) -> None:
        def propose(log: FoldedLog) -> Decision:
            situation = Situation(log.match, log.access, None, Attendance(), now())
            return command.decide(situation) if self._player() == player else None

        await self._replica.commit(propose)
