"""The small types that frames, bodies, views and records share."""

from typing import Annotated, Any, Literal, get_args

from msgspec import UNSET, Meta, Struct, UnsetType

PROTOCOL = 1
MAX_NAME = 24

Action = tuple[str | int, ...]
"""A move's name and its arguments, such as `("panda", 1, -1)`."""

Options = dict[str, bool | str]
JsonObject = dict[str, Any]

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

Colour = Literal["red", "yellow", "blue", "green", "purple", "orange"]
COLOURS: tuple[Colour, ...] = get_args(Colour)

Status = Literal["open", "playing", "finished"]
Emote = Literal["hello", "well_done", "wow", "oops", "thinking", "thanks"]

Count = Annotated[int, Meta(ge=0, lt=2**53)]
Slug = Annotated[str, Meta(pattern=r"^[a-z][a-z_]*$(?!\n)", max_length=24)]
MoveId = Annotated[str, Meta(min_length=1, max_length=64)]
Token = Annotated[str, Meta(pattern=r"^[!-~]+$(?!\n)", min_length=22, max_length=256)]
"""128 random bits or more, as printable ASCII: 22 characters of base64, or 32 of hex."""

ClockSeconds = Annotated[int, Meta(ge=0, le=3600)]
PaceMilliseconds = Annotated[int, Meta(ge=0, le=5000)]


class Settings(Struct, frozen=True):
    """How a table is run, whatever its game. The host may change these until the end."""

    undo: bool = True
    hints: bool = True
    spectators: bool = True
    listed: bool = False
    clock: ClockSeconds = 0
    """Seconds a turn, after which a bot finishes it. 0 is no clock."""
    pace: PaceMilliseconds = 800
    """The least time that a bot takes over a move."""
    cheers: bool | UnsetType = UNSET
    """False keeps spectators from cheering. It is left out until the host has chosen."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who sits in one place at a table. Everyone sees all of it."""

    name: str
    colour: Colour
    avatar: Slug | None = None
    bot: Level | None = None
    away: bool = False
    """A person's seat that `bot` plays until they take it back."""
    vacant: bool = False
    """In a fork or a rematch: waiting for someone. `name` is who sat here before."""
    helpers: tuple[Slug, ...] = ()


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
