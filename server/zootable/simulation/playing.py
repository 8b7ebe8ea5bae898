"""Whole matches between bots, with no server, each a function of its plan and its number."""

from collections.abc import Callable, Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from zootable.bundles.registry import bundle_of, find_bundle
from zootable.match.fold import decide
from zootable.match.state import Match
from zootable.match.views import SightBuilder
from zootable.offline.opening import MOVE_TIME, open_match
from zootable.offline.sight import wire_sight
from zootable.simulation.bot_file import BotError, BotFile, seat_name
from zootable_protocol.record import FORMAT, ActEntry, Entry, Record, StopEntry
from zootable_protocol.terms import LEVELS, Action, Level, Options, Result

Mover = Callable[[Match, SightBuilder, int], Action]
"""Chooses for the seat whose sights the builder makes, given a seed for its own luck."""

_LEVELS: dict[str, Level] = {level: level for level in LEVELS}


class Plan(NamedTuple):
    game: str
    bots: tuple[str, ...]
    """By seat: a level, or the path of a bot's file."""
    options: Options
    seed: int


class Outcome(NamedTuple):
    result: Result
    first: int
    moves: int
    turns: int


class BrokenGame(Exception):
    """A bot's file failed, after the last entry of `record`."""

    def __init__(self, cause: BotError, seat: int, record: Record) -> None:
        super().__init__(cause, seat, record)
        self.cause, self.seat, self.record = cause, seat, record


def play(plan: Plan, number: int, movers: Mapping[int, Mover] = {}) -> tuple[Outcome, Record]:
    """Match `number`, from 0, of a series in which the seats take turns to begin.

    `movers` play their seats in place of the plan's bots.
    """
    rules, seats = find_bundle(plan.game).rules, range(len(plan.bots))
    first, seed = number % len(seats), f"{plan.seed} {number}"
    players = [_player(plan.bots[seat], seat) for seat in seats]
    entries, match = open_match(rules, players, seed=seed, first=first, options=plan.options)
    record = Record(FORMAT, rules.id, rules.version, entries)
    luck, builders = Random(f"{seed} bots"), [SightBuilder(seat) for seat in seats]
    turns, seat = set(), 0
    try:
        # Every file is loaded before the first move, so that none fails later for want of it.
        choosers = []
        for seat in seats:
            choosers.append(movers.get(seat) or mover(plan.bots[seat], seat))
        while match.turn is not None:
            turns.add(match.turn_began_at)
            at, seat = match.updated + MOVE_TIME, match.turn
            entry: Entry = StopEntry(at)
            if not match.must_stop:
                action = choosers[seat](match, builders[seat], luck.getrandbits(64))
                entry = ActEntry(at, seat, action, by="bot" if players[seat][1] else None)
            entry, match = decide(match, entry)
            entries.append(entry)
    except BotError as error:
        raise BrokenGame(error, seat, record) from None
    assert match.table.result
    moves = sum(isinstance(entry, ActEntry) for entry in entries)
    return Outcome(match.table.result, first, moves, len(turns)), record


@cache
def mover(bot: str, seat: int) -> Mover:
    """A file is loaded once for each seat in each process, so two seats share none of its state."""
    if level := _LEVELS.get(bot):
        return lambda match, builder, seed: (
            bundle_of(match.rules).policy.choose(level, builder.sight(match), seed).action
        )
    file = BotFile(bot)
    return lambda match, builder, seed: file.choose(wire_sight(match, builder), Random(seed))


def _player(bot: str, seat: int) -> tuple[str, Level | None]:
    """A file sits as a person does, as it would at a live table."""
    if bot in _LEVELS:
        return f"{bot.title()} {seat}", _LEVELS[bot]
    return seat_name(bot, f" {seat}"), None
