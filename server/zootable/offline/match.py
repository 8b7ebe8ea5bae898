"""The public face of a match with no server."""

import reprlib
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

import msgspec

from zootable.bundles.registry import find_bundle
from zootable.match import state
from zootable.match.fold import decide
from zootable.match.views import SightBuilder
from zootable.offline.opening import MOVE_TIME, open_match
from zootable.offline.sight import Move, Sight, find_move, wire_sight
from zootable.offline.worlds import deal_world
from zootable_protocol.record import FORMAT, ActEntry, Entry, Record, StopEntry
from zootable_protocol.refusals import Refusal


class _Log(NamedTuple):
    """Linked from the last entry back, so that a copy of a match shares it."""

    entry: Entry
    earlier: "_Log | None"


class Match:
    """A match, secrets included. Make one with `start` or `deal`. A mistake is a `ValueError`."""

    __slots__ = ("_builders", "_log", "_match")

    def __init__(self, match: state.Match, log: _Log | None) -> None:
        self._match = match
        self._log = log
        self._builders: dict[int, SightBuilder] = {}

    @classmethod
    def start(
        cls,
        game: str,
        players: int,
        *,
        seed: int | str = 0,
        first: int = 0,
        options: Mapping[str, bool | str] | None = None,
    ) -> "Match":
        """A new match. The seed and the moves decide every card and roll."""
        try:
            rules = find_bundle(game).rules
            if not rules.min_players <= players <= rules.max_players:
                seats = f"{rules.min_players} to {rules.max_players}"
                raise ValueError(f"{game} takes {seats} players, not {players}.")
            _require_seat(first, players)
            names = [(f"Seat {seat}", None) for seat in range(players)]
            (create, start), match = open_match(
                rules, names, seed=seed, first=first, options=dict(options or {})
            )
        except Refusal as refusal:
            raise ValueError(refusal.message) from None
        return cls(match, _Log(start, _Log(create, None)))

    @classmethod
    def deal(cls, sight: Sight, luck: Random) -> "Match":
        """A world in which the seat has this very sight. `luck` decides all the rest."""
        return cls(deal_world(sight, luck), None)

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over."""
        return self._match.turn

    @property
    def legal(self) -> list[Move]:
        """The moves open to that seat."""
        return list(map(list, self._match.legal))

    @property
    def scores(self) -> list[int]:
        """By seat, as they would be if the match ended now."""
        return list(self._match.rules.standing(self._match.game).scores)

    @property
    def winners(self) -> list[int]:
        """Empty until the match is over. A win may be shared."""
        result = self._match.table.result
        return list(result.winners) if result else []

    def sight(self, seat: int) -> Sight:
        """What that seat has been told, and nothing else."""
        _require_seat(seat, len(self._match.table.seats))
        return wire_sight(self._match, self._builders.setdefault(seat, SightBuilder(seat)))

    def play(self, move: Sequence[str | int]) -> None:
        """Make one of the `legal` moves."""
        seat, action = self.turn, find_move(move, self._match.legal)
        if seat is None:
            raise ValueError("The match is over.")
        if action is None:
            raise ValueError(f"{reprlib.repr(move)} is not among the legal moves.")
        at = self._match.updated + MOVE_TIME
        self._append(ActEntry(at, seat, action))
        if self._match.must_stop:
            self._append(StopEntry(at))

    def copy(self) -> "Match":
        """A match that goes on by itself, with the same secrets and the same luck to come."""
        return Match(self._match, self._log)

    def record(self) -> bytes:
        """The match so far, as the file that `zootable replay` and the browser open."""
        if self._log is None:
            raise ValueError("A dealt world has no record, since nobody played up to it.")
        entries = []
        log: _Log | None = self._log
        while log:
            entry, log = log
            entries.append(entry)
        rules = self._match.rules
        return msgspec.json.encode(Record(FORMAT, rules.id, rules.version, entries[::-1])) + b"\n"

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    __copy__ = copy

    def _append(self, entry: Entry) -> None:
        entry, self._match = decide(self._match, entry)
        if self._log:
            self._log = _Log(entry, self._log)


def _require_seat(seat: int, players: int) -> None:
    if seat not in range(players):
        raise ValueError(f"There is no seat {seat!r}: they run from 0 to {players - 1}.")
