"""What a viewer may see of a match. Nothing else is ever sent."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct, to_builtins

from zootable.games.interface import Setup, Sight
from zootable.games.scene import Told
from zootable.match.state import Chronicle, Match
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
    )


def private_view(match: Match, seat: int) -> PrivateView:
    table = match.table
    # A fork is dealt before its start, while one person could still try each seat in turn.
    if table.status == "open":
        return PrivateView({})
    game = match.rules.private(match.game, seat)
    if seat == match.turn and table.settings.undo and not table.seats[seat].bot:
        return PrivateView(game, len(match.undoable), match.undo_barrier)
    return PrivateView(game)


def legal_for(match: Match, viewer: Viewer) -> list[Action]:
    if viewer is None or viewer != match.turn or match.table.seats[viewer].bot:
        return []
    return match.legal


def heard_by(viewer: Viewer, told: Iterable[Told]) -> list[Event]:
    return [one.event for one in told if one.only is None or one.only == viewer]


def as_json(view: Struct | JsonObject) -> JsonObject:
    plain: JsonObject = to_builtins(view, str_keys=True)
    return plain


def looking_back(match: Match) -> Iterator[Chronicle]:
    page: Chronicle | None = match.chronicle
    while page is not None:
        yield page
        page = page.earlier


class Story:
    """What one seat was told. Kept between calls, it reads only the entries that are new."""

    __slots__ = ("_events", "_read_to", "seat")

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self._read_to: Chronicle | None = None
        self._events: tuple[Event, ...] = ()

    def sight(self, match: Match) -> Sight[Any, Any]:
        """What advice, hints and bots are given. The match must have been dealt."""
        table, rules = match.table, match.rules
        assert table.first is not None
        self._events, self._read_to = self._read(match), match.chronicle
        return Sight(
            setup=Setup(len(table.seats), table.first, table.options),
            seat=self.seat,
            public=match.public_game,
            private=rules.private(match.game, self.seat),
            legal=match.legal if self.seat == match.turn else (),
            events=self._events,
        )

    def _read(self, match: Match) -> tuple[Event, ...]:
        known: tuple[Event, ...] = ()
        pages: list[list[Told]] = []
        undone = 0
        for page in looking_back(match):
            if page.seq == match.table.forked_at:
                break
            if page is self._read_to and not undone:
                known = self._events
                break
            if page.is_move and undone:
                undone -= 1
            elif page.told and isinstance(opening := page.told[0].event, events.Undone):
                undone += opening.moves
            else:
                pages.append(page.told)
        return (*known, *heard_by(self.seat, (told for page in reversed(pages) for told in page)))


def sight_of(match: Match, seat: int) -> Sight[Any, Any]:
    return Story(seat).sight(match)
