"""What each player did in a finished match, counted from its log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.json import Decoder, encode

from zootable.bundles.registry import bundle_of
from zootable.games.counting import Move
from zootable.match.history import replay
from zootable.match.state import Match, is_person
from zootable_protocol import events, record
from zootable_protocol.record import Entry

_read_entry = Decoder(Entry).decode


class SeatCounts(Struct, frozen=True):
    own: dict[str, int]
    """What the seat's last player did. A robot or the clock may have moved for them."""
    all: dict[str, int]
    own_moves: int
    moves: int

    @property
    def is_own_game(self) -> bool:
        return 2 * self.own_moves > self.moves


class MatchCounts(Struct, frozen=True):
    """It holds no name, and never changes once the match is over."""

    seats: list[SeatCounts]
    ended_at: int
    is_whole: bool
    """It was neither a fork nor given up."""


class _Played(NamedTuple):
    turn: int
    """The `seq` at which its turn began."""
    seat: int
    is_own: bool
    move: Move[Any]


def count_match(entries: Sequence[Entry]) -> MatchCounts:
    matches = list(replay(entries))
    last, played = matches[-1], _moves_that_stand(entries, matches)
    seats = []
    for seat in range(len(last.table.seats)):
        moves = [one for one in played if one.seat == seat]
        own = [one for one in moves if one.is_own]
        seats.append(SeatCounts(_count(last, own), _count(last, moves), len(own), len(moves)))
    end = entries[last.moved_at - 1]
    is_whole = last.table.forked_at is None and not isinstance(end, record.EndEntry)
    return MatchCounts(seats, end.at, is_whole)


def encoded_counts(entries: Sequence[bytes]) -> bytes:
    """For a worker process."""
    return encode(count_match(list(map(_read_entry, entries))))


def _moves_that_stand(entries: Sequence[Entry], matches: Sequence[Match]) -> list[_Played]:
    """Since the start or the last fork, less those that were taken back."""
    played: list[_Played] = []
    for entry, (before, after) in zip(entries[1:], pairwise(matches), strict=True):
        sent = [one.event for one in after.batch.events]
        match entry:
            case record.ActEntry(seat=seat):
                player = before.table.seats[seat]
                is_own = entry.by is None or not is_person(player)
                hinted = before.hinted_at > before.turn_began_at
                move = Move(before.game, sent, player.helpers, hinted)
                played.append(_Played(before.turn_began_at, seat, is_own, move))
            case record.UndoEntry(moves=moves):
                del played[-moves:]
            case record.ForkEntry():
                played.clear()
            case record.AssignEntry(seat=seat) if any(type(one) is events.Joined for one in sent):
                played = list(_disowned(played, seat))
    return played


def _disowned(played: list[_Played], seat: int) -> Iterator[_Played]:
    return (one._replace(is_own=False) if one.seat == seat else one for one in played)


def _count(match: Match, played: list[_Played]) -> dict[str, int]:
    count = bundle_of(match.rules).counting.count
    turns = groupby(played, lambda one: one.turn)
    return dict(sum((count([one.move for one in turn]) for _, turn in turns), Counter[str]()))
