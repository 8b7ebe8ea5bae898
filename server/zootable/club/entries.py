"""The entries of a club's log. Stored logs depend on these: add, and never change."""

from msgspec import Struct

from zootable_protocol.clubs import RoundView


class BaseEntry(Struct, tag_field="type", frozen=True, omit_defaults=True):
    at: int
    """Unix milliseconds."""


class ProfileEntry(BaseEntry, tag="profile", frozen=True):
    """The first entry, and each later change to what it says."""

    name: str
    organiser: str
    """The hash of the organiser's token."""
    join: str
    """Kept as it is, as a match's code is, since the organiser's screen has to show it."""


class RosterEntry(BaseEntry, tag="roster", frozen=True):
    named: dict[int, str]
    """Members who are new, or have a new name."""
    removed: tuple[int, ...] = ()


class RoundEntry(BaseEntry, tag="round", frozen=True):
    """Who sits where is in the matches' own logs, since that can change during the round."""

    round: RoundView
    matches: tuple[str, ...]
    named: dict[int, str]
    """Members who came onto the roster with this round."""
    id: str | None = None


Entry = ProfileEntry | RosterEntry | RoundEntry
