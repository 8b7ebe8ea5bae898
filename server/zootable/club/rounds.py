"""From the round that an organiser asks for to the first entries of its tables."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from zootable.bundles.registry import find_bundle
from zootable.club import limits
from zootable.club.commands import name_at, require_member, require_space
from zootable.club.entries import RoundEntry
from zootable.club.fold import Club
from zootable.games.interface import AnyRules
from zootable.match import creation
from zootable.match.access import Meta
from zootable.match.fold import begin
from zootable_protocol.clubs import NewRound, Occupant, RoundView
from zootable_protocol.record import CreateEntry
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Seat, Settings


class Plan(NamedTuple):
    entry: RoundEntry
    """Without its matches, which get their codes as they are stored."""
    tables: list[tuple[CreateEntry, Meta]]


def plan_round(club: Club, wish: NewRound, now: int, new_seed: Callable[[], bytes]) -> Plan:
    rules, helpers = find_bundle(wish.game).rules, tuple(sorted(set(wish.helpers)))
    if wish.after not in (None, len(club.rounds)):
        raise Refusal(Code.STALE, "Another round was dealt meanwhile. Look again first.")
    _check_sizes(club, rules, wish)
    settings = replace(wish.settings or Settings(), listed=False)
    seating, tables = _Seating(club, wish), []
    for number, occupants in enumerate(wish.tables, 1):
        seats, members = seating.table(rules, number, occupants, helpers)
        if all(seat.bot for seat in seats):
            raise Refusal(Code.TOO_FEW_PLAYERS, f"Table {number} needs a person.")
        host = next(n for n, seat in enumerate(seats) if not seat.bot)
        first = creation.create_entry(
            rules,
            seats,
            at=now,
            seed=new_seed(),
            options=wish.options,
            settings=settings,
            host=host,
        )
        begin(first)  # Refuses what no node could fold.
        tables.append((replace(first, club=True), Meta(members=members)))
    require_space(len(club.members) + len(seating.added))
    number, options = len(club.rounds) + 1, tables[0][0].options
    view = RoundView(number, rules.id, rules.version, options, settings, helpers, wish.devices)
    return Plan(RoundEntry(now, view, (), seating.added, wish.id), tables)


def require_one(occupant: Occupant) -> None:
    if sum(one is not None for one in (occupant.member, occupant.name, occupant.bot)) != 1:
        raise Refusal(Code.MALFORMED, "A seat takes exactly one of member, name and bot.")


def _check_sizes(club: Club, rules: AnyRules, wish: NewRound) -> None:
    if not 1 <= len(wish.tables) <= limits.MAX_TABLES_A_ROUND:
        message = f"A round has 1 to {limits.MAX_TABLES_A_ROUND} tables, not {len(wish.tables)}."
        raise Refusal(Code.TOO_LARGE if wish.tables else Code.MALFORMED, message)
    if len(club.matches) + len(wish.tables) > limits.MAX_CLUB_MATCHES:
        message = f"A club holds at most {limits.MAX_CLUB_MATCHES:,} matches. Start a new one."
        raise Refusal(Code.LOG_FULL, message)
    least, most = rules.min_players, rules.max_players
    for number, table in enumerate(wish.tables, 1):
        if not least <= len(table) <= most:
            message = f"Table {number} has {len(table)} seats; {rules.id} takes {least} to {most}."
            raise Refusal(Code.TABLE_FULL if len(table) > most else Code.TOO_FEW_PLAYERS, message)


class _Seating:
    """Finds the member that each seat of one round means, and seats nobody twice."""

    def __init__(self, club: Club, wish: NewRound) -> None:
        self.added: dict[int, str] = {}
        self._club = club
        self._seated: set[int] = set()
        by_id = {one.member for table in wish.tables for one in table if isinstance(one, Occupant)}
        self._by_name: dict[str, deque[int]] = defaultdict(deque)
        for member, name in club.members.items():
            if member not in by_id:
                self._by_name[name].append(member)

    def table(
        self,
        rules: AnyRules,
        number: int,
        occupants: Sequence[str | Occupant],
        helpers: tuple[str, ...],
    ) -> tuple[tuple[Seat, ...], tuple[int | None, ...]]:
        seats: tuple[Seat, ...] = ()
        members = tuple(self._member(f"Table {number}", occupant) for occupant in occupants)
        for occupant, member in zip(occupants, members, strict=True):
            if member is None:
                assert isinstance(occupant, Occupant)
                seat = creation.newcomer(rules, seats, len(seats), None, bot=occupant.bot)
            else:
                name = self.added.get(member) or self._club.members[member]
                seat = creation.newcomer(rules, seats, len(seats), name)
                seat = replace(seat, vacant=True, helpers=helpers)
            seats = (*seats, seat)
        return seats, members

    def _member(self, place: str, occupant: str | Occupant) -> int | None:
        if isinstance(occupant, str):
            namesakes = self._by_name[name := name_at(place, occupant)]
            return namesakes.popleft() if namesakes else self._add(name)
        require_one(occupant)
        if occupant.name is not None:
            return self._add(name_at(place, occupant.name))
        if occupant.member is not None:
            if require_member(self._club, occupant.member) in self._seated:
                raise Refusal(Code.ALREADY_SEATED, f"Member {occupant.member} has two seats.")
            self._seated.add(occupant.member)
        return occupant.member

    def _add(self, name: str) -> int:
        member = self._club.next_member + len(self.added)
        self.added[member] = name
        return member
