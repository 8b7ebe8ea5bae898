"""The two views of a match. A field at its default is left out, so a view holds no null."""

from typing import Any, Literal

from msgspec import Struct

from .terms import Options, Result, Seat, Settings, Status

UndoBarrier = Literal["chance", "shown"]


class PublicView(Struct, omit_defaults=True):
    """What every viewer sees."""

    game_id: str
    status: Status
    seats: dict[int, Seat]
    host: int
    seed_hash: str
    options: Options
    settings: Settings
    game: Any
    """The game's own public view. Empty until the start, except in a fork."""
    first: int | None = None
    """Who begins. Absent while it is left to the lot."""
    turn: int | None = None
    result: Result | None = None
    last_round: bool = False
    """The host has called the last round."""
    forked_at: int | None = None
    """In a fork, the `seq` of the other match from which this one plays on."""
    rules: int = 0
    """The version of the game's rules, from 1. Only a first-release server leaves it out."""
    paused: bool = False
    """Nobody has a legal move until the table is resumed. The status is still `playing`."""
    club: bool = False
    """It is a club's table, so its players cannot configure, delete, rematch or fork it."""
    paused_by_organiser: bool = False
    """Only the club's organiser can resume it."""


class PrivateView(Struct, omit_defaults=True):
    """What one seat sees beside the public view."""

    game: Any
    undo: int = 0
    """How many of its moves this seat can take back now."""
    undo_barrier: UndoBarrier | None = None
    """Why it can go no further back within this turn."""
