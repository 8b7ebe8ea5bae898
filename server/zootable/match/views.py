"""What a viewer may see of a match. Nothing else is ever sent."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, to_builtins

from zootable.games.effects import AddressedEvent
from zootable.games.interface import Sight
from zootable.match.state import EventBatch, Match
from zootable_protocol import events
from zootable_protocol.events import Event
from zootable_protocol.terms import Action, JsonObject
from zootable_protocol.views import PrivateView, PublicView

Viewer = int | None
"""A seat, or None for a spectator."""
_MOST_MARKS = 32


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
        club=table.club,
        paused_by_organiser=table.paused_by_organiser,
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
        self._marks: dict[int, tuple[EventBatch, tuple[Event, ...]]] = {}
        """By `seq`: the events as of the last call, and of those that an undo can go back to."""

    def sight(self, match: Match) -> Sight[Any, Any]:
        """What advice, hints and bots are given. The match must have been dealt."""
        sent = self._read(match)
        if not match.undoable or len(self._marks) > _MOST_MARKS:
            self._marks = {}
        self._marks[match.seq] = match.batch, sent
        return sight_with(match, self.seat, sent)

    def _read(self, match: Match) -> tuple[Event, ...]:
        known: tuple[Event, ...] = ()
        newer: list[AddressedEvent] = []
        undone = 0
        for batch in batches_backwards(match):
            if batch.seq == match.table.forked_at:
                break
            if not undone and (mark := self._marks.get(batch.seq)) and mark[0] is batch:
                known = mark[1]
                break
            if batch.is_move and undone:
                undone -= 1
            elif batch.events and type(opening := batch.events[0].event) is events.Undone:
                undone += opening.moves
            else:
                newer[:0] = batch.events
        return known + tuple(visible_to(self.seat, newer))


def sight_with(match: Match, seat: int, sent: tuple[Event, ...]) -> Sight[Any, Any]:
    legal, private = (
        match.legal if seat == match.turn else (),
        match.rules.private(match.game, seat),
    )
    return Sight(match.table.setup, seat, match.public_game, private, legal, sent)


def sight_of(match: Match, seat: int) -> Sight[Any, Any]:
    return SightBuilder(seat).sight(match)
