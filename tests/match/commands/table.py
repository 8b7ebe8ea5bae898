"""A table driven by commands alone, with no server. A person's name is also their token's hash."""

import pytest

from zootable.bundles.registry import GAMES
from zootable.match import creation
from zootable.match.access import Access, Meta
from zootable.match.commands.seats import Join
from zootable.match.commands.situation import Attendance, Proposal, Situation
from zootable.match.commands.table import Start
from zootable.match.fold import begin, decide
from zootable_protocol.bodies import NewSeat
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import Seat


class Table:
    def __init__(self, first_entry, meta):
        self.match, self.access, self.attendance = begin(first_entry), Access(), Attendance()
        self.access.add(first_entry, meta, self.match)

    @classmethod
    def of(cls, host, *guests, started=False):
        entry = creation.create_entry(GAMES["safari"], (Seat(host, "red"),), at=0, seed=bytes(32))
        table = cls(entry, Meta(token=host))
        for guest in guests:
            table.do(guest, Join(NewSeat(guest)))
        table.attendance = Attendance(frozenset(range(1 + len(guests))))
        if started:
            table.do(host, Start(first=0))
        return table

    def rematch(self):
        return Table(creation.rematch(self.match, at=0, seed=bytes(32)), Meta(after="BEFORE"))

    def situation(self, asker):
        return Situation(self.match, self.access, asker, self.attendance, 0)

    def do(self, asker, command):
        decision = command.decide(self.situation(asker))
        if isinstance(decision, Proposal):
            entry, self.match = decide(self.match, decision.entry)
            self.access.add(entry, decision.meta, self.match)
        return decision

    def refusal(self, asker, command):
        with pytest.raises(Refusal) as caught:
            self.do(asker, command)
        return caught.value.code

    @property
    def names(self):
        return [seat.name for seat in self.match.table.seats]
