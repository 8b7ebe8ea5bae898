"""From a sight back to a whole match, with all that the seat cannot see dealt by luck."""

from functools import cache, reduce
from operator import or_
from random import Random
from typing import Any

import msgspec

from zootable.bots.worlds import IMAGINE
from zootable.bundles.registry import find_bundle
from zootable.games import interface
from zootable.games.effects import AddressedEvent
from zootable.match.state import EventBatch, Match, Table
from zootable.offline.sight import Sight
from zootable_protocol.events import TABLE_EVENTS, Event
from zootable_protocol.refusals import Refusal
from zootable_protocol.views import PrivateView, PublicView


def deal_world(sight: Sight, luck: Random) -> Match:
    try:
        public = msgspec.convert(sight.public, PublicView, str_keys=True)
        private = msgspec.convert(sight.private, PrivateView)
        if public.status != "playing" or public.turn is None or public.first is None:
            raise ValueError("A world can be dealt only while the match is being played.")
        bundle = find_bundle(public.game_id, public.rules or 1)
        key = bundle.rules.id, bundle.rules.version
        tags, events_type = _events_of(*key)
        events = msgspec.convert([e for e in sight.events if e["type"] in tags], events_type)
        seen = interface.Sight(
            interface.Setup(len(public.seats), public.first, public.options),
            sight.seat,
            msgspec.convert(public.game, bundle.wire.public, str_keys=True),
            msgspec.convert(private.game, bundle.wire.private),
            [tuple(move) for move in sight.legal],
            events,
        )
    except (msgspec.ValidationError, Refusal) as error:
        raise ValueError(f"This sight cannot be read: {error}") from None
    game = IMAGINE[key](seen, luck, public.turn)
    # Whoever holds the world plays every seat, so none is left to a built-in bot.
    seats = [msgspec.structs.replace(seat, bot=None, away=False) for seat in public.seats.values()]
    table = Table(
        luck.randbytes(32),
        tuple(seats),
        public.host,
        public.options,
        public.settings,
        public.first,
        status="playing",
        last_round=public.last_round,
    )
    past = EventBatch(1, False, tuple(AddressedEvent(one, sight.seat) for one in events), None)
    return Match(bundle.rules, table, past, seq=1, updated=0, game=game, turn=public.turn)


@cache
def _events_of(game: str, version: int) -> tuple[frozenset[object], Any]:
    """The tags that this version knows, since a newer server may send more, and the list's type."""
    kinds: tuple[type[Event], ...] = (*TABLE_EVENTS, *find_bundle(game, version).wire.events)
    any_event: Any = reduce(or_, kinds)
    return frozenset(kind.__struct_config__.tag for kind in kinds), list[any_event]
