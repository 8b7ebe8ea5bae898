"""Commands that configure, start, pause, end and delete a table."""

from msgspec import UNSET, Struct
from msgspec.structs import asdict, replace

from zootable.match.checks import require_no_club, require_playing
from zootable.match.commands.situation import Decision, Deletion, Proposal, Situation, not_host
from zootable_protocol import record
from zootable_protocol.bodies import SettingsChange, TableChange
from zootable_protocol.refusals import Code, Refusal


class Configure(Struct, frozen=True):
    change: TableChange
    seen: int | None = None

    def decide(self, situation: Situation) -> Decision:
        table, change = situation.table, self.change
        situation.seat()
        require_no_club(table, "Its organiser chooses for all tables.")
        # A phone that is locked for a moment must not give a child the settings.
        if situation.leader() != table.host and not situation.attendance.host_gone:
            raise not_host()
        if change.first is not UNSET:
            situation.require_same_person(change.first, self.seen)
        asked = asdict(change.settings or SettingsChange())
        wanted = (
            table.options | (change.options or {}),
            replace(
                table.settings, **{k: value for k, value in asked.items() if value is not None}
            ),
            table.first if change.first is UNSET else change.first,
        )
        if wanted == (table.options, table.settings, table.first):
            return None
        return Proposal(record.ConfigureEntry(situation.now, *wanted))


class Start(Struct, frozen=True):
    first: int | None = None
    seen: int | None = None

    def decide(self, situation: Situation) -> Decision:
        table = situation.table
        situation.leader()
        if table.status != "open":
            return None
        situation.require_same_person(self.first, self.seen)
        first = table.first if self.first is None else self.first
        return Proposal(record.StartEntry(situation.now, first))


class StartWhenFull(Struct, frozen=True):
    """A rematch, or a club's table, starts by itself once no seat is vacant."""

    players: int = 0
    """A rematch also waits until it has as many as the match before."""

    def decide(self, situation: Situation) -> Decision:
        table = situation.table
        if table.status != "open" or table.vacancies or len(table.seats) < self.players:
            return None
        return Proposal(record.StartEntry(situation.now, table.first))


class CallLastRound(Struct, frozen=True):
    def decide(self, situation: Situation) -> Decision:
        situation.seat()
        if situation.table.last_round:
            return None
        require_playing(situation.table)
        situation.require_no_break()
        return Proposal(record.LastRoundEntry(situation.now, situation.leader()))


class Pause(Struct, frozen=True):
    paused: bool

    def decide(self, situation: Situation) -> Decision:
        situation.seat()
        require_playing(situation.table)
        seat = situation.leader()
        if situation.table.paused == self.paused:
            return None
        situation.require_no_break()
        return Proposal(record.PauseEntry(situation.now, seat, self.paused))


class End(Struct, frozen=True):
    """End the match as it stands, if only bots and absent people share it."""

    def decide(self, situation: Situation) -> Decision:
        asker, table = situation.seat(), situation.table
        if table.status == "finished":
            return None
        require_playing(table)
        situation.require_no_break()
        for seat in table.people:
            if seat != asker:
                situation.require_offline(seat)
        return Proposal(record.EndEntry(situation.now, asker))


class Delete(Struct, frozen=True):
    def decide(self, situation: Situation) -> Decision:
        is_importer = situation.asker is not None and situation.asker == situation.access.importer
        if not is_importer and situation.seat() != situation.table.host:
            raise not_host()
        if not is_importer:
            require_no_club(situation.table, "It is deleted with the club.")
        if situation.table.status == "playing":
            message = "A running match cannot be deleted. Call the last round."
            raise Refusal(Code.NOT_FINISHED, message)
        return Deletion()
