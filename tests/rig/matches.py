"""Matches played offline through the fold, for the suites that every game must pass."""

import random

import pytest

from zootable.bundles.registry import BUNDLES
from zootable.match import creation
from zootable.match.fold import begin, decide
from zootable_protocol import record
from zootable_protocol.terms import COLOURS, Seat

VERSIONS = [bundle.rules for bundle in BUNDLES.values()]


def _tables():
    for rules in VERSIONS:
        changed = [
            {name: choice}
            for name, option in rules.options.items()
            for choice in option.choices
            if choice != option.default
        ]
        for players in range(rules.min_players, rules.max_players + 1):
            for options in [{}, *changed]:
                label = "-".join([rules.id, str(players), *options])
                yield pytest.param(rules, players, options, id=label)


every_table = pytest.mark.parametrize(("rules", "players", "options"), list(_tables()))
every_game = pytest.mark.parametrize("rules", VERSIONS, ids=lambda rules: rules.id)


class Playout:
    """A log and the match after each of its entries."""

    def __init__(self, rules, players=None, options=None, seed=0, start=True, **table):
        self.luck = random.Random(f"{rules.id} {players} {options} {seed}")
        seats = tuple(Seat(f"Player {n}", COLOURS[n]) for n in range(players or rules.min_players))
        first = creation.create_entry(
            rules, seats, at=0, seed=self.luck.randbytes(32), options=options, **table
        )
        self.entries, self.matches = [first], [begin(first)]
        if start:
            self.add(record.StartEntry(0, table.get("first")))

    @property
    def match(self):
        return self.matches[-1]

    @property
    def record(self):
        rules = self.match.rules
        return record.Record(record.FORMAT, rules.id, rules.version, self.entries)

    def add(self, entry):
        entry, match = decide(self.match, entry)
        self.entries.append(entry)
        self.matches.append(match)
        return match

    def act(self, action):
        match = self.match
        by = "bot" if match.table.seats[match.turn].bot else None
        return self.add(record.ActEntry(0, match.turn, action, by=by))

    def move(self):
        """Each kind of action is as likely as another, so that rare kinds are played too."""
        legal = self.match.legal
        kind = self.luck.choice(sorted({action[0] for action in legal}))
        return self.act(self.luck.choice([action for action in legal if action[0] == kind]))

    def live(self):
        """A move, or now and then something else that happens at a table."""
        match, luck = self.match, self.luck
        seat, roll = luck.randrange(len(match.table.seats)), luck.random()
        if match.undoable and not match.table.seats[match.turn].bot and roll < 0.2:
            return self.add(record.UndoEntry(0, match.turn, luck.randint(1, len(match.undoable))))
        if roll > 0.98:
            bot = None if match.table.seats[seat].bot else "easy"
            return self.add(record.HandOverEntry(0, seat, seat, bot))
        if roll > 0.97:
            return self.add(record.HintEntry(0, match.turn))
        if roll > 0.96:
            return self.add(record.ReseatEntry(0, seat, match.turn))
        return self.move()

    def steps(self, step, last_round_after=None):
        """Yield the match before, the entry and the match after, to the end."""
        while (before := self.match).turn is not None:
            if before.seq == last_round_after:
                self.add(record.LastRoundEntry(0, 0))
            else:
                step()
            yield before, self.entries[-1], self.match

    def finish(self, last_round_after=None):
        for _ in self.steps(self.move, last_round_after):
            pass
        return self

    def fork(self, at):
        """Cut the log at `at`, fork it there, and seat and start the fork."""
        del self.entries[at:], self.matches[at:]
        seats = [Seat(f"Guest {n}", seat.colour) for n, seat in enumerate(self.match.table.seats)]
        self.add(record.ForkEntry(0, self.luck.randbytes(32).hex(), 0, seats[0]))
        for number, player in enumerate(seats[1:], 1):
            self.add(record.JoinEntry(0, number, player))
        return self.add(record.StartEntry(0, self.match.table.first))


def viewers_of(match):
    return [None, *range(len(match.table.seats))]
