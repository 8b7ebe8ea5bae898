"""What a user's bot is given."""

from dataclasses import dataclass
from typing import Any

import msgspec

from zootable.match.state import Match
from zootable.match.views import SightBuilder, private_view, public_view
from zootable_protocol.terms import Action, JsonObject

Move = list[str | int]
"""A move's name and its arguments, such as `["panda", 1, -1]`."""


@dataclass(frozen=True, slots=True)
class Sight:
    """All that one seat has been sent, as plain JSON data that is the holder's own to change."""

    seat: int
    public: JsonObject
    private: JsonObject
    legal: list[Move]
    """Empty unless it is this seat's turn."""
    events: list[JsonObject]
    """Since the start, or since a fork, oldest first. Moves that were taken back are left out."""


def as_sight(seat: int, public: object, private: object, legal: object, events: object) -> Sight:
    """Going through JSON gives the wire's shapes, and shares nothing with the match."""
    return Sight(*msgspec.json.decode(msgspec.json.encode((seat, public, private, legal, events))))


def wire_sight(match: Match, builder: SightBuilder) -> Sight:
    seat, seen = builder.seat, builder.sight(match)
    return as_sight(seat, public_view(match), private_view(match, seat), seen.legal, seen.events)


def find_move(move: Any, legal: list[Action] | tuple[Action, ...]) -> Action | None:
    """The legal action that `move` spells, as a list or a tuple."""
    try:
        return legal[legal.index(tuple(move))] if isinstance(move, list | tuple) else None
    except ValueError:
        return None
