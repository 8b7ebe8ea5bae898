"""The entries of a match's log, and the record that carries them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from .terms import Action, Count, Level, Options, Seat, Settings

FORMAT = 1

Seed = Annotated[str, Meta(pattern=r"^([0-9a-f]{2})+$(?!\n)", min_length=32, max_length=128)]


class BaseEntry(Struct, tag_field="type", frozen=True, omit_defaults=True):
    at: Count
    """Unix milliseconds."""


class CreateEntry(BaseEntry, tag="create", frozen=True):
    format: int
    game: str
    rules: int
    seed: Seed
    options: Options
    settings: Settings
    seats: tuple[Seat, ...]
    host: Count = 0
    first: Count | None = None
    club: bool = False
    """The table is one of a club's. The record does not say which."""


class JoinEntry(BaseEntry, tag="join", frozen=True):
    """Fills a vacant seat, or adds one after the last."""

    seat: Count
    player: Seat


class LeaveEntry(BaseEntry, tag="leave", frozen=True):
    seat: Count


class ConfigureEntry(BaseEntry, tag="configure", frozen=True):
    options: Options
    settings: Settings
    first: Count | None = None


class ProfileEntry(BaseEntry, tag="profile", frozen=True):
    """A new name, colour, avatar or list of helpers for a seat."""

    seat: Count
    player: Seat


class StartEntry(BaseEntry, tag="start", frozen=True):
    first: Count | None = None
    """Absent: drawn by lot, as the first outcome in `chance`."""
    chance: tuple[Count, ...] = ()


class ActEntry(BaseEntry, tag="act", frozen=True):
    seat: Count
    action: Action
    chance: tuple[Count, ...] = ()
    by: Literal["bot", "clock"] | None = None


class UndoEntry(BaseEntry, tag="undo", frozen=True):
    seat: Count
    moves: Count


class HintEntry(BaseEntry, tag="hint", frozen=True):
    seat: Count


class HandOverEntry(BaseEntry, tag="hand_over", frozen=True):
    """Gives a person's seat to a bot or, without `bot`, back to the person."""

    seat: Count
    by: Count
    bot: Level | None = None


class ReseatEntry(BaseEntry, tag="reseat", frozen=True):
    """Gives a seat to a new token, which the entry itself does not hold."""

    seat: Count
    by: Count


class LastRoundEntry(BaseEntry, tag="last_round", frozen=True):
    seat: Count
    organiser: bool = False
    """A club's organiser did this, and `seat` is merely the host's."""


class ForkEntry(BaseEntry, tag="fork", frozen=True):
    """Brings a new seed, deals the secrets afresh, and leaves all seats but one vacant."""

    seed: Seed
    seat: Count
    player: Seat
    chance: tuple[Count, ...] = ()


class StopEntry(BaseEntry, tag="stop", frozen=True):
    """Ends a match whose log is full, scored as it stands."""


class PauseEntry(BaseEntry, tag="pause", frozen=True):
    """Stops the table, its clock and its bots, or lets them go on."""

    seat: Count
    paused: bool
    organiser: bool = False


class EndEntry(BaseEntry, tag="end", frozen=True):
    """Ends a match that its last player gives up, scored as it stands."""

    seat: Count
    organiser: bool = False


class AssignEntry(BaseEntry, tag="assign", frozen=True):
    """At a club's table: says who has a seat from now on. Before the start it may add one."""

    seat: Count
    player: Seat


class AccessEntry(BaseEntry, tag="access", frozen=True):
    """A person changed their keys, or put the match away. The record does not say which."""

    seat: Count


Entry = (
    CreateEntry
    | JoinEntry
    | LeaveEntry
    | ConfigureEntry
    | ProfileEntry
    | StartEntry
    | ActEntry
    | UndoEntry
    | HintEntry
    | HandOverEntry
    | ReseatEntry
    | LastRoundEntry
    | ForkEntry
    | StopEntry
    | PauseEntry
    | EndEntry
    | AccessEntry
    | AssignEntry
)


class Record(Struct, frozen=True):
    """A whole match. Entry `n`, from 1, moved it to `seq` `n`."""

    format: int
    game: str
    rules: int
    entries: list[Entry]
