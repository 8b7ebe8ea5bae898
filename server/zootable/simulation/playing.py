"""Whole matches between bots, with no server, each a function of its plan and its number."""

import hashlib
from random import Random
from typing import NamedTuple

from zootable.bundles.registry import bundle_of, find_bundle
from zootable.games.interface import AnyRules
from zootable.match.creation import create_entry, newcomer
from zootable.match.fold import begin, decide
from zootable.match.state import Match
from zootable.match.views import sight_of
from zootable_protocol.record import FORMAT, ActEntry, Entry, Record, StartEntry, StopEntry
from zootable_protocol.terms import Level, Options, Result, Seat

OPENING_TIME = 1_767_225_600_000
"""Records are dated from here at a move a second, so that one plan always gives the same files."""


class Plan(NamedTuple):
    game: str
    levels: tuple[Level, ...]
    """By seat."""
    options: Options
    seed: int


class Outcome(NamedTuple):
    result: Result
    first: int
    moves: int
    turns: int


def play(plan: Plan, number: int) -> tuple[Outcome, Record]:
    """Match `number`, from 0, of a series in which the seats take turns to begin."""
    rules = find_bundle(plan.game).rules
    first = number % len(plan.levels)
    seed = hashlib.sha256(f"{plan.seed} {number} match".encode()).digest()
    luck = Random(f"{plan.seed} {number} bots")
    seats = _seats(rules, plan.levels)
    entries: list[Entry] = [
        create_entry(rules, seats, at=OPENING_TIME, seed=seed, options=plan.options)
    ]
    start, match = decide(begin(entries[0]), StartEntry(OPENING_TIME, first))
    entries.append(start)
    turns = set()
    while match.table.result is None:
        turns.add(match.turn_began_at)
        entry, match = decide(match, _next_entry(match, plan, luck))
        entries.append(entry)
    moves = sum(isinstance(entry, ActEntry) for entry in entries)
    outcome = Outcome(match.table.result, first, moves, len(turns))
    return outcome, Record(FORMAT, rules.id, rules.version, entries)


def _seats(rules: AnyRules, levels: tuple[Level, ...]) -> tuple[Seat, ...]:
    seats: tuple[Seat, ...] = ()
    for number, level in enumerate(levels):
        seats += (newcomer(rules, seats, number, f"{level.title()} {number}", bot=level),)
    return seats


def _next_entry(match: Match, plan: Plan, luck: Random) -> Entry:
    at, seat = match.updated + 1000, match.turn
    if match.must_stop or seat is None:
        return StopEntry(at)
    policy = bundle_of(match.rules).policy
    choice = policy.choose(plan.levels[seat], sight_of(match, seat), luck.getrandbits(64))
    return ActEntry(at, seat, choice.action, by="bot")
