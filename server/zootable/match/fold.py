"""The fold: from a match and its next entry to the next match. Stored logs depend on this."""

from itertools import count

from msgspec.structs import replace

from zootable.bundles.registry import BUNDLES
from zootable.games.chance import Chance, seeded_outcome
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.match import seating
from zootable.match.checks import check, check_creation
from zootable.match.state import EventBatch, Match, Table
from zootable_protocol import events, record
from zootable_protocol.record import FORMAT, Entry
from zootable_protocol.views import UndoBarrier

ChanceEntry = record.StartEntry | record.ActEntry | record.ForkEntry


class Unreadable(Exception):
    """A log that this version cannot fold."""


def begin(entry: Entry) -> Match:
    """The match that a log's first entry makes."""
    if not isinstance(entry, record.CreateEntry):
        raise Unreadable("the first entry does not create a match")
    if entry.format != FORMAT:
        raise Unreadable(f"it has format {entry.format}, and this version reads format {FORMAT}")
    if (entry.game, entry.rules) not in BUNDLES:
        raise Unreadable(f"this version lacks rules {entry.rules} of {entry.game[:40]!r}")
    rules = BUNDLES[entry.game, entry.rules].rules
    check_creation(rules, entry)
    seed = bytes.fromhex(entry.seed)
    table = Table(
        seed, entry.seats, entry.host, entry.options, entry.settings, entry.first, club=entry.club
    )
    return Match(rules, table, EventBatch(1, False, (), None), seq=1, updated=entry.at)


def decide(match: Match, entry: Entry) -> tuple[Entry, Match]:
    """Check a proposed entry and draw its chance: the entry to store, and the match after it."""
    check(match, entry)
    if isinstance(entry, record.ForkEntry):
        seed, position = bytes.fromhex(entry.seed), count()
    else:
        seed, position = match.table.seed, count(match.draws)
    effects = Effects(lambda below: seeded_outcome(seed, next(position), below))
    after = _advance(match, entry, effects)
    if isinstance(entry, ChanceEntry) and (effects.outcomes or entry.chance):
        entry = replace(entry, chance=tuple(effects.outcomes))
    return entry, after


def fold(match: Match, entry: Entry) -> Match:
    """The match after an entry that was checked when it was stored."""
    recorded = entry.chance if isinstance(entry, ChanceEntry) else ()
    effects = Effects(_replaying(recorded) if recorded else _no_chance)
    after = _advance(match, entry, effects)
    if len(effects.outcomes) != len(recorded):
        raise Unreadable(f"entry {after.seq} has chance outcomes to spare")
    return after


def _no_chance(below: int) -> int:
    raise Unreadable("an entry lacks its chance outcomes")


def _replaying(recorded: tuple[int, ...]) -> Chance:
    outcomes = iter(recorded)

    def next_outcome(below: int) -> int:
        outcome = next(outcomes, below)
        if outcome >= below:
            raise Unreadable("an entry's chance outcomes do not fit the rules")
        return outcome

    return next_outcome


def _advance(match: Match, entry: Entry, effects: Effects) -> Match:
    seq = match.seq + 1
    # A change of keys is nothing that happened at the table, so the match is no newer for it.
    updated = match.updated if isinstance(entry, record.AccessEntry) else entry.at
    after = _play(replace(match, seq=seq, updated=updated), entry, effects)
    is_move = isinstance(entry, record.ActEntry)
    return replace(after, batch=EventBatch(seq, is_move, tuple(effects.events), match.batch))


def _play(match: Match, entry: Entry, effects: Effects) -> Match:
    seq, table = match.seq, match.table
    match entry:
        case record.ActEntry():
            return _act(match, entry, effects)
        case record.UndoEntry(moves=moves):
            effects.emit(events.Undone(entry.seat, moves))
            kept = match.undoable[:-moves]
            return replace(match, game=match.undoable[-moves], undoable=kept, moved_at=seq)
        case record.StartEntry():
            return _start(match, entry, effects)
        case record.HintEntry():
            effects.emit(events.HintTaken(entry.seat))
            return replace(match, hinted_at=seq)
        case record.ForkEntry():
            return _fork(match, entry, effects)
        case record.StopEntry() | record.EndEntry():
            if isinstance(entry, record.EndEntry):
                effects.emit(events.Ended(None if entry.organiser else entry.seat))
            game = match.rules.copy(match.game)
            match.rules.stop(game)
            return _finish(replace(match, game=game), effects)
        case record.LastRoundEntry():
            effects.emit(events.LastRoundCalled(entry.seat, entry.organiser))
            table = replace(table, last_round=True)
        case record.PauseEntry(paused=paused, organiser=organiser):
            seat = None if organiser else entry.seat
            effects.emit(events.Paused(seat) if paused else events.Resumed(seat))
            table = replace(table, paused=paused, paused_by_organiser=paused and organiser)
        case record.ConfigureEntry():
            table = replace(
                table, options=entry.options, settings=entry.settings, first=entry.first
            )
        case record.AccessEntry():
            pass
        case record.CreateEntry():
            raise Unreadable(f"entry {seq} creates the match again")
        case _:
            table = seating.apply(table, entry, seq, effects)
    return replace(match, table=table)


def _start(match: Match, entry: record.StartEntry, effects: Effects) -> Match:
    rules, table, game = match.rules, match.table, match.game
    first = effects.chance(len(table.seats)) if entry.first is None else entry.first
    effects.emit(events.Started(first))
    if game is None:
        game = rules.setup(Setup(len(table.seats), first, table.options), effects)
    return replace(
        match,
        table=replace(table, status="playing", first=first),
        game=game,
        turn=rules.turn(game),
        draws=match.draws + len(effects.outcomes),
        moved_at=match.seq,
        turn_began_at=match.seq,
    )


def _act(match: Match, entry: record.ActEntry, effects: Effects) -> Match:
    rules, table = match.rules, match.table
    by_clock = entry.by == "clock"
    if by_clock and not match.timed_out:
        effects.emit(events.TimedOut(entry.seat))
    game = rules.copy(match.game)
    rules.apply(game, entry.action, effects)
    turn = rules.turn(game)
    passed = effects.turn_passed_at is not None
    if table.last_round and passed and turn == table.first:
        # Everyone has had as many turns as the others, so the next one never begins.
        del effects.events[effects.turn_passed_at :]
        rules.stop(game)
        turn = None

    barrier: UndoBarrier | None = (
        "shown" if effects.shown_to else "chance" if effects.outcomes else None
    )
    match = replace(
        match,
        game=game,
        turn=turn,
        draws=match.draws + len(effects.outcomes),
        moved_at=match.seq,
        turn_began_at=match.seq if passed else match.turn_began_at,
        timed_out=not passed and (by_clock or match.timed_out),
        undoable=() if passed or barrier else (*match.undoable, match.game),
        undo_barrier=None if passed else barrier or match.undo_barrier,
    )
    return _finish(match, effects) if turn is None else match


def _finish(match: Match, effects: Effects) -> Match:
    result = match.rules.standing(match.game)
    effects.emit(events.Finished(result.scores, result.winners))
    table = replace(match.table, status="finished", result=result, paused=False)
    return replace(
        match, table=table, turn=None, moved_at=match.seq, undoable=(), undo_barrier=None
    )


def _fork(match: Match, entry: record.ForkEntry, effects: Effects) -> Match:
    game = match.rules.copy(match.game)
    match.rules.redeal(game, None, effects.chance)
    effects.emit(events.Forked())
    old = match.table
    table = Table(
        seed=bytes.fromhex(entry.seed),
        seats=tuple(map(seating.vacated, old.seats)),
        host=entry.seat,
        options=old.options,
        settings=replace(old.settings, listed=False),
        first=old.first,
        forked_at=match.seq - 1,
    )
    table = seating.with_player(table, entry.seat, entry.player)
    return Match(
        match.rules,
        table,
        match.batch,
        match.seq,
        match.updated,
        game,
        draws=len(effects.outcomes),
        moved_at=match.seq,
    )
