"""What a viewer may see of a match. Nothing else is ever sent."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, to_builtins

from zootable.games.effects import AddressedEvent
from zootable.games.interface import Setup, Sight
from zootable.match.state import EventBatch, Match
from zootable_protocol import events
from zootable_protocol.events import Event
from zootable_protocol.terms import Action, JsonObject
from zootable_protocol.views import PrivateView, PublicView

Viewer = int | None
"""A seat, or None for a spectator."""


def public_view(match: Match) -> PublicView:
    table = match.table
    return PublicView(
        game_id=match.rules.id,
        status=table.status,
        seats=dict(enumerate(table.seats)),
        host=table.host,
        seed_hash=table.seed_hash,
        options=table.options,
        settings=table.settings,
        game=match.public_game,
        first=table.first,
        turn=match.turn,
        result=table.result,
        last_round=table.last_round,
        forked_at=table.forked_at,
        rules=match.rules.version,
        paused=table.paused,
    )


def private_view(match: Match, seat: int) -> PrivateView:
    table = match.table
    # A fork is dealt before its start, while one person could still try each seat in turn.
    if table.status == "open":
        return PrivateView({})
    game = match.rules.private(match.game, seat)
    if seat == match.mover and table.settings.undo:
        return PrivateView(game, len(match.undoable), match.undo_barrier)
    return PrivateView(game)


def legal_for(match: Match, viewer: Viewer) -> list[Action]:
    return match.legal if viewer is not None and viewer == match.mover else []


def visible_to(viewer: Viewer, sent: Iterable[AddressedEvent]) -> list[Event]:
    return [one.event for one in sent if one.to is None or one.to == viewer]


def as_json(view: Struct | JsonObject) -> JsonObject:
    plain: JsonObject = to_builtins(view, str_keys=True)
    return plain


def batches_backwards(match: Match) -> Iterator[EventBatch]:
    batch: EventBatch | None = match.batch
    while batch is not None:
        yield batch
        batch = batch.previous


class SightBuilder:
    """Makes one seat's sight. Kept between calls, it reads only the entries that are new."""

    __slots__ = ("_marks", "seat")

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._marks: list[tuple[int, EventBatch, tuple[Event, ...]]] = []
        """The events as of each position that an undo can go back to, by moves into the turn."""

    def sight(self, match: Match) -> Sight[Any, Any]:
        """What advice, hints and bots are given. The match must have been dealt."""
        table, rules = match.table, match.rules
        assert table.first is not None
        sent, depth = self._read(match), len(match.undoable)
        self._marks = [
            *(mark for mark in self._marks if mark[0] < depth),
            (depth, match.batch, sent),
        ]
        return Sight(
            setup=Setup(len(table.seats), table.first, table.options),
            seat=self.seat,
            public=match.public_game,
            private=rules.private(match.game, self.seat),
            legal=match.legal if self.seat == match.turn else (),
            events=sent,
        )

    def _read(self, match: Match) -> tuple[Event, ...]:
        known: tuple[Event, ...] = ()
        batches: list[list[AddressedEvent]] = []
        undone, marked = 0, {id(batch): sent for _, batch, sent in self._marks}
        for batch in batches_backwards(match):
            if batch.seq == match.table.forked_at:
                break
            if not undone and id(batch) in marked:
                known = marked[id(batch)]
                break
            if batch.is_move and undone:
                undone -= 1
            elif batch.events and isinstance(opening := batch.events[0].event, events.Undone):
                undone += opening.moves
            else:
                batches.append(batch.events)
        return (
            *known,
            *visible_to(self.seat, (sent for batch in reversed(batches) for sent in batch)),
        )


def sight_of(match: Match, seat: int) -> Sight[Any, Any]:
    return SightBuilder(seat).sight(match)
