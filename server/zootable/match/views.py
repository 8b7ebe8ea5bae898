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
        game={} if match.game is None else match.rules.public(match.game),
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
    return [event for event, only in told if only is None or only == viewer]


def as_json(view: Struct | JsonObject) -> JsonObject:
    plain: JsonObject = to_builtins(view, str_keys=True)
    return plain


def looking_back(match: Match) -> Iterator[Chronicle]:
    page: Chronicle | None = match.chronicle
    while page is not None:
        yield page
        page = page.earlier


def sight_of(match: Match, seat: int) -> Sight[Any, Any]:
    """What advice, hints and bots are given. The match must have been dealt."""
    table, rules = match.table, match.rules
    assert table.first is not None
    return Sight(
        setup=Setup(len(table.seats), table.first, table.options),
        seat=seat,
        public=rules.public(match.game),
        private=rules.private(match.game, seat),
        legal=match.legal if seat == match.turn else (),
        events=_story(match, seat),
    )


def _story(match: Match, seat: int) -> list[Event]:
    pages: list[list[Told]] = []
    undone = 0
    for page in looking_back(match):
        if page.seq == match.table.forked_at:
            break
        if page.is_move and undone:
            undone -= 1
        elif page.told and isinstance(opening := page.told[0].event, events.Undone):
            undone += opening.moves
        else:
            pages.append(page.told)
    return heard_by(seat, (told for page in reversed(pages) for told in page))
