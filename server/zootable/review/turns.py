"""A log, cut into turns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from zootable.match.history import replay
from zootable.match.state import Match
from zootable_protocol.record import ActEntry, Entry, ForkEntry, UndoEntry
from zootable_protocol.review import PlayedBy
from zootable_protocol.terms import Action


@dataclass(frozen=True, slots=True)
class Move:
    before: Match
    action: Action
    after: Match
    by_stand_in: bool = False


@dataclass(slots=True)
class Turn:
    """The moves that stood. A fork or an early end may cut a turn short."""

    moves: list[Move] = field(default_factory=list)
    is_before_fork: bool = False

    @property
    def start(self) -> Match:
        return self.moves[0].before

    @property
    def seat(self) -> int:
        assert self.start.turn is not None
        return self.start.turn

    @property
    def by(self) -> PlayedBy | None:
        if self.is_before_fork:
            return "before_fork"
        return "stand_in" if any(move.by_stand_in for move in self.moves) else None


def turns_of(entries: Sequence[Entry]) -> tuple[list[Turn], Match]:
    """The turns that had a move, and the match at the end."""
    matches, turns = list(replay(entries)), [Turn()]
    for before, entry, after in zip(matches, entries[1:], matches[1:], strict=False):
        if isinstance(entry, ActEntry):
            stood_in = entry.by == "clock" or before.table.seats[entry.seat].away
            turns[-1].moves.append(Move(before, entry.action, after, stood_in))
            if ends_turn(after):
                turns.append(Turn())
        elif isinstance(entry, UndoEntry):
            del turns[-1].moves[-entry.moves :]
        elif isinstance(entry, ForkEntry):
            for turn in turns:
                turn.is_before_fork = True
            turns.append(Turn())
    return [turn for turn in turns if turn.moves], matches[-1]


def ends_turn(after: Match) -> bool:
    """Whether the move that led here did."""
    return after.turn is None or after.turn_began_at == after.seq
