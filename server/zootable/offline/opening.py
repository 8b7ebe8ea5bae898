"""How a match with no server begins."""

import hashlib
from collections.abc import Sequence

from zootable.games.interface import AnyRules
from zootable.match.creation import create_entry, newcomer
from zootable.match.fold import begin, decide
from zootable.match.state import Match
from zootable_protocol.record import Entry, StartEntry
from zootable_protocol.terms import Level, Options, Seat

OPENING_TIME = 1_767_225_600_000
MOVE_TIME = 1000
"""Records are dated from here at a move a second, so that one seed always gives the same files."""


def open_match(
    rules: AnyRules,
    players: Sequence[tuple[str, Level | None]],
    *,
    seed: int | str,
    first: int,
    options: Options | None,
) -> tuple[list[Entry], Match]:
    """The log and the match just after the start, given each seat's name and level."""
    seats: tuple[Seat, ...] = ()
    for number, (name, level) in enumerate(players):
        seats += (newcomer(rules, seats, number, name, bot=level),)
    secret = hashlib.sha256(f"{seed} match".encode()).digest()
    create = create_entry(rules, seats, at=OPENING_TIME, seed=secret, options=options)
    start, match = decide(begin(create), StartEntry(OPENING_TIME, first))
    return [create, start], match
