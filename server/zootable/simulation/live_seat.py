"""A seat at a live table, seen as a user's bot sees one offline."""

from zootable.offline.sight import Sight, as_sight
from zootable_protocol import frames
from zootable_protocol.client import Client, Connection
from zootable_protocol.events import TABLE_EVENTS, TurnBegan
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import Action, JsonObject

_NOT_MOVES = {kind.__struct_config__.tag for kind in TABLE_EVENTS if kind is not TurnBegan}
_OVERTAKEN = ("stale", "not_your_turn", "paused", "finished")
"""The refusals of a move that was fine when the bot began to think."""


class LiveSeat:
    """Keeps the events of one connection whole, through reconnections, undos and a fork."""

    def __init__(self, server: Client, table: Connection, match: str, token: str) -> None:
        self._server, self._table, self._match, self._token = server, table, match, token
        self._events: dict[int, list[JsonObject]] = {}
        self._complete_to = 0
        table.on_frame = self._on_frame

    async def next_turn(self) -> Sight | None:
        """The sight once this seat has a move to make, or None once the match is over."""
        table = self._table
        async for _ in table.turns():
            if self._complete_to >= table.seq:
                assert table.seat is not None
                entries = [self._events[seq] for seq in sorted(self._events) if seq <= table.seq]
                return as_sight(table.seat, table.public, table.private, table.legal, kept(entries))
            seq, after = table.seq, self._complete_to
            missed = await self._server.events(self._match, self._token, after=after)
            self._events |= {entry.seq: entry.events for entry in missed}
            self._complete_to = seq
        return None

    async def act(self, action: Action) -> None:
        """If the table has moved on or paused meanwhile, this waits to hear of it."""
        table, seq = self._table, self._table.seq
        try:
            await table.act(action)
        except Refusal as refusal:
            if refusal.code not in _OVERTAKEN:
                raise
            await table.until(lambda: table.seq != seq)

    async def take_back(self) -> None:
        """From a built-in bot, to which the table may have handed the seat while it was away."""
        table = self._table
        if not table.finished and table.public["seats"][str(table.seat)].get("away"):
            await self._server.request("POST", f"{self._path}/hand-over", dict, {}, self._token)

    async def leave_if_open(self) -> None:
        if self._table.public["status"] == "open":
            await self._server.request("DELETE", self._path, dict, token=self._token)

    @property
    def _path(self) -> str:
        return f"/api/matches/{self._match}/seats/{self._table.seat}"

    def _on_frame(self, frame: frames.ServerFrame) -> None:
        if isinstance(frame, frames.Update):
            self._events[frame.seq] = list(frame.events)
            self._complete_to += frame.seq == self._complete_to + 1
        elif isinstance(frame, frames.Snapshot):
            # A store that lost its last entries goes back, and may then go on differently.
            self._events = {seq: each for seq, each in self._events.items() if seq <= frame.seq}
            self._complete_to = min(self._complete_to, frame.seq)


def kept(entries: list[list[JsonObject]]) -> list[JsonObject]:
    """The entries' events, without those before a fork or of a move that was taken back."""
    standing: list[list[JsonObject]] = []
    undone = 0
    for events in reversed(entries):
        kinds = {event["type"] for event in events}
        if "undone" in kinds:
            undone += events[0]["moves"]
        elif undone and kinds - _NOT_MOVES:
            undone -= 1
        else:
            standing.append(events)
        if "forked" in kinds:
            break
    return [event for events in reversed(standing) for event in events]
