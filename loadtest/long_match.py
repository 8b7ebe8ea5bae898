"""The record of a match that is as long as a log may be: one move and its undo, again and again."""

from random import Random

from msgspec.json import encode

from zootable.bundles.registry import GAMES
from zootable.match.creation import create_entry
from zootable.match.fold import begin, decide
from zootable_protocol import record
from zootable_protocol.terms import Seat

UNDOABLE_MOVE = ("take_channel",)


def long_record(entries: int = 9_700) -> bytes:
    rules, luck = GAMES["takenoko"], Random(0)
    seats = Seat("One", "red"), Seat("Other", "yellow")
    log: list[record.Entry] = [create_entry(rules, seats, at=0, seed=bytes(32))]
    match = begin(log[0])
    next_entry: record.Entry = record.StartEntry(0, 0)
    while True:
        entry, match = decide(match, next_entry)
        log.append(entry)
        if match.turn is None:
            return encode(record.Record(record.FORMAT, rules.id, rules.version, log))
        if match.seq >= entries and not match.table.last_round:
            next_entry = record.LastRoundEntry(0, 0)
        elif match.undoable and not match.table.last_round:
            next_entry = record.UndoEntry(0, match.turn, 1)
        elif match.table.last_round:
            next_entry = record.ActEntry(0, match.turn, luck.choice(match.legal))
        else:
            next_entry = record.ActEntry(0, match.turn, UNDOABLE_MOVE)
