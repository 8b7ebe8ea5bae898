"""The wiring of one loaded match: a replica, and the parts that listen to it."""

from zootable.live.alerts import Alerts
from zootable.live.bot_turns import BotTurns
from zootable.live.broadcast import Broadcast
from zootable.live.clock import Countdown, TurnClock
from zootable.live.folded_log import FoldedLog
from zootable.live.notes import MatchNotes, Message, TurnSeen
from zootable.live.presence import Presence
from zootable.live.projections import Projecting
from zootable.live.replica import Replica
from zootable.live.sealing import Sealer
from zootable.live.timer import Timer
from zootable.live.viewers import Viewer, Viewers
from zootable.match.access import Access
from zootable.match.commands.moves import Move
from zootable.match.commands.situation import Attendance, Command, Decision, Situation
from zootable.match.state import Match
from zootable.node.node import Node
from zootable.store import keys
from zootable.store.entries import now
from zootable.store.logs import LOG_CHANGED
from zootable.store.notes import NOTES_CHANGED
from zootable_protocol.refusals import Code, Refusal


class Room:
    """Builds the parts, and passes commands, sockets and other nodes' messages to the right one."""

    def __init__(self, node: Node, code: str, log: FoldedLog, caller: str) -> None:
        """`caller` had the match loaded, and its bots draw on their share of the pools."""
        self.code = code
        self.replica = Replica(node.store.logs, node.tasks, node.work, code, log)
        self.notes = MatchNotes(node, code)
        self.viewers = Viewers()
        clock = TurnClock()
        self._broadcast = Broadcast(self.viewers, node.build)
        self.bot_turns = BotTurns(node, self.replica, clock, caller)
        self._timer = Timer(
            clock, self.viewers, self.notes, node.tasks, on_expiry=self.bot_turns.wake
        )
        before = MatchNotes(node, log.access.rematch_of) if log.access.rematch_of else None
        self.presence = Presence(
            self.notes, before, node.tasks, self.viewers, log, on_online=self._timer.on_presence
        )
        self.projecting = Projecting(node.store, node.tasks, code, log)
        self.alerts = Alerts(node, code)
        self._channels = node.store.channels
        self.replica.listen(
            self._broadcast.on_change,
            self._timer.on_change,
            self.presence.on_change,
            self.bot_turns.on_change,
            self.projecting.on_change,
            self.alerts.on_change,
            Sealer(node.store.logs, node.tasks, code, log).on_change,
        )
        self._channels.follow(keys.channel(code), self._receive)

    @property
    def match(self) -> Match:
        return self.replica.log.match

    @property
    def access(self) -> Access:
        return self.replica.log.access

    def situation(self, asker: str | None) -> Situation:
        return Situation(self.match, self.access, asker, self.presence.attendance, now())

    async def submit(self, command: Command, asker: str | None) -> Decision:
        """Carry out a command at the table, knowing who is there on every node."""
        await self.presence.sync()
        if self.access.seat_of(asker) == self.match.table.host:
            self.presence.hear_from_host()
        return await self.replica.commit(lambda _: command.decide(self.situation(asker)))

    async def play(self, command: Command, viewer: Viewer) -> None:
        """Carry out a socket's command, which does not depend on who else is there."""

        def propose(log: FoldedLog) -> Decision:
            asker = viewer.token_hash
            return command.decide(Situation(log.match, log.access, asker, Attendance(), now()))

        await self.replica.commit(propose, author=viewer if isinstance(command, Move) else None)

    def attach(self, viewer: Viewer) -> None:
        if self.replica.gone is not None:
            raise Refusal(Code.UNAVAILABLE, "The match was being unloaded. Connect again.")
        self._broadcast.add(viewer, self.replica.log)
        viewer.send(self.presence.frame)
        if self.match.table.settings.clock:
            viewer.send(self._timer.frame)
        self.presence.sync_soon()

    def detach(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self.presence.sync_soon()

    async def publish(self, message: Message) -> None:
        """Have every node that has the match act on a message, this one first."""
        self._dispatch(message)
        await self.notes.publish(message)

    def renew(self) -> None:
        """Make up for any message that was lost, and renew the notes that would expire."""
        self.replica.read_soon()
        self.presence.sync_soon(renew=True)
        self.projecting.renew_listing()
        self._timer.share()

    def close(self) -> None:
        self._channels.unfollow(keys.channel(self.code))
        self.replica.close()

    def _receive(self, published: bytes | None) -> None:
        if published in (None, LOG_CHANGED):
            self.replica.read_soon()
        if published in (None, NOTES_CHANGED):
            self.presence.sync_soon()
            self._timer.share()
        if published and (message := self.notes.parse(published)):
            self._dispatch(message)

    def _dispatch(self, message: Message) -> None:
        if isinstance(message, Countdown):
            self._timer.follow(message)
        elif isinstance(message, TurnSeen):
            self.alerts.cancel(message)
        else:
            self.viewers.send_to_all(message)
