"""Who may do what to a club. A command gives the entry to append, or None if all is already so."""

import hmac
from itertools import count
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from zootable.club import limits
from zootable.club.entries import Entry, RosterEntry
from zootable.club.fold import Club
from zootable.match.access import hash_token
from zootable.match.names import clean_name
from zootable_protocol.clubs import Roster
from zootable_protocol.refusals import Code, Refusal


class Command(Protocol):
    def decide(self, club: Club, now: int, /) -> Entry | None: ...


class Credentials(Struct, frozen=True):
    """What a caller showed, read both as an organiser's token and as a join code."""

    token_hash: str | None
    join: str | None

    def is_organiser(self, club: Club) -> bool:
        return self.token_hash == club.profile.organiser

    def admit(self, club: Club) -> None:
        shown, join = hash_token(self.join or ""), hash_token(club.profile.join)
        if not self.is_organiser(club) and not hmac.compare_digest(shown, join):
            message = "This needs the club's token or join code, as Authorization: Bearer."
            raise Refusal(Code.BAD_TOKEN, message)

    def require_organiser(self, club: Club) -> None:
        self.admit(club)
        if not self.is_organiser(club):
            raise Refusal(Code.NOT_HOST, "Only the club's organiser can do this.")


class ChangeProfile(Struct, frozen=True):
    name: str | None = None
    organiser: str | None = None
    join: str | None = None

    def decide(self, club: Club, now: int) -> Entry | None:
        old = club.profile
        new = replace(
            old,
            name=old.name if self.name is None else clean_name(self.name, limits.MAX_CLUB_NAME),
            organiser=self.organiser or old.organiser,
            join=self.join or old.join,
        )
        return None if new == old else replace(new, at=now)


class SetRoster(Struct, frozen=True):
    roster: Roster

    def decide(self, club: Club, now: int) -> Entry | None:
        lines, seen = self.roster.members, self.roster.seq
        require_space(len(lines))
        if seen is not None and seen < club.roster_changed_at:
            raise Refusal(Code.STALE, "The roster changed meanwhile. Look again first.")
        new_ids, members = count(club.next_member), {}
        for number, line in enumerate(lines, 1):
            member = next(new_ids) if line.id is None else require_member(club, line.id)
            if member in members:
                raise Refusal(Code.MALFORMED, f"Member {member} is on the roster twice.")
            members[member] = name_at(f"Name {number}", line.name)
        named = {
            member: name for member, name in members.items() if club.members.get(member) != name
        }
        removed = tuple(member for member in club.members if member not in members)
        return RosterEntry(now, named, removed) if named or removed else None


class AddMember(Struct, frozen=True):
    name: str

    def decide(self, club: Club, now: int) -> Entry:
        require_space(len(club.members) + 1)
        return RosterEntry(now, {club.next_member: clean_name(self.name)})


def name_at(place: str, typed: str) -> str:
    """The clean name, or a refusal that says which of many names it is."""
    try:
        return clean_name(typed)
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{place}: {refusal.message}") from None


def require_member(club: Club, member: int) -> int:
    if member not in club.members:
        raise Refusal(Code.STALE, f"The roster has no member {member}.")
    return member


def require_space(members: int) -> None:
    if members > limits.MAX_MEMBERS:
        raise Refusal(Code.TOO_LARGE, f"A roster holds at most {limits.MAX_MEMBERS:,} names.")
