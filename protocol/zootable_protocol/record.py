"""The entries of a match's log, and the record that carries them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from .terms import Action, Count, Level, Options, Seat, Settings

FORMAT = 1

Seed = Annotated[str, Meta(pattern=r"^([0-9a-f]{2})+$(?!\n)", min_length=32, max_length=128)]


class BaseEntry(Struct, tag_field="type", frozen=True, omit_defaults=True):
    at: Count
    """Unix milliseconds."""


class CreateEntry(BaseEntry, tag="create"):
    format: int
    game: str
    rules: int
    seed: Seed
    options: Options
    settings: Settings
    seats: tuple[Seat, ...]
    host: Count = 0
    first: Count | None = None


class JoinEntry(BaseEntry, tag="join"):
    """Fills a vacant seat, or adds one after the last."""

    seat: Count
    player: Seat


class LeaveEntry(BaseEntry, tag="leave"):
    seat: Count


class ConfigureEntry(BaseEntry, tag="configure"):
    options: Options
    settings: Settings
    first: Count | None = None


class ProfileEntry(BaseEntry, tag="profile"):
    """A new name, colour, avatar or list of helpers for a seat."""

    seat: Count
    player: Seat


class StartEntry(BaseEntry, tag="start"):
    first: Count | None = None
    """Absent: drawn by lot, as the first outcome in `chance`."""
    chance: tuple[Count, ...] = ()


class ActEntry(BaseEntry, tag="act"):
    seat: Count
    action: Action
    chance: tuple[Count, ...] = ()
    by: Literal["bot", "clock"] | None = None


class UndoEntry(BaseEntry, tag="undo"):
    seat: Count
    moves: Count


class HintEntry(BaseEntry, tag="hint"):
    seat: Count


class HandOverEntry(BaseEntry, tag="hand_over"):
    """Gives a person's seat to a bot or, without `bot`, back to the person."""

    seat: Count
    by: Count
    bot: Level | None = None


class ReseatEntry(BaseEntry, tag="reseat"):
    """Gives a seat to a new token, which the entry itself does not hold."""

    seat: Count
    by: Count


class LastRoundEntry(BaseEntry, tag="last_round"):
    seat: Count


class ForkEntry(BaseEntry, tag="fork"):
    """Brings a new seed, deals the secrets afresh, and leaves all seats but one vacant."""

    seed: Seed
    seat: Count
    player: Seat
    chance: tuple[Count, ...] = ()


class StopEntry(BaseEntry, tag="stop"):
    """Ends a match whose log is full, scored as it stands."""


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
)


class Record(Struct, frozen=True):
    """A whole match. Entry `n`, from 1, moved it to `seq` `n`."""

    format: int
    game: str
    rules: int
    entries: list[Entry]
