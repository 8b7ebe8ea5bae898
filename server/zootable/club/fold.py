"""A club at one point of its log, and the fold that leads to the next."""

from msgspec import Struct
from msgspec.structs import replace

from zootable.club.entries import Entry, ProfileEntry, RosterEntry, RoundEntry
from zootable.match.fold import Unreadable


class Club(Struct, frozen=True):
    profile: ProfileEntry
    members: dict[int, str]
    updated: int
    seq: int = 1
    rounds: tuple[RoundEntry, ...] = ()
    next_member: int = 1
    """An id is never used again, since old matches still name it."""
    roster_changed_at: int = 0

    @property
    def matches(self) -> list[str]:
        return [code for dealt in self.rounds for code in dealt.matches]

    @property
    def current_matches(self) -> tuple[str, ...]:
        return self.rounds[-1].matches if self.rounds else ()


def begin(entry: Entry) -> Club:
    if not isinstance(entry, ProfileEntry):
        raise Unreadable("the first entry does not create a club")
    return Club(entry, {}, entry.at)


def fold(club: Club, entry: Entry) -> Club:
    club = replace(club, seq=club.seq + 1, updated=entry.at)
    match entry:
        case ProfileEntry():
            return replace(club, profile=entry)
        case RosterEntry():
            return _with_members(club, entry.named, frozenset(entry.removed))
        case RoundEntry():
            return _with_members(replace(club, rounds=(*club.rounds, entry)), entry.named)


def _with_members(club: Club, named: dict[int, str], removed: frozenset[int] = frozenset()) -> Club:
    if not named and not removed:
        return club
    members = club.members | named
    for member in removed:
        del members[member]
    next_member = max(club.next_member, max(named, default=0) + 1)
    return replace(club, members=members, next_member=next_member, roster_changed_at=club.seq)
