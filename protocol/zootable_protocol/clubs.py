"""The bodies and frames of clubs. docs/protocol.md says how they are used."""

from typing import Annotated, Literal, NewType

from msgspec import Meta

from .bodies import Body
from .frames import Frame, Pong, Refused
from .terms import (
    Count,
    JsonObject,
    Level,
    MoveId,
    Options,
    Result,
    Seat,
    Settings,
    Slug,
    Status,
    Token,
)
from .views import PublicView

Devices = Literal["tablets", "phones"]
"""Whether a table shares one device, or each player has their own."""

Csv = NewType("Csv", str)


class NewClub(Body):
    name: str
    roster: tuple[str, ...] = ()


class ClubMade(Body):
    club: str
    token: str
    """The organiser's."""
    join: str
    """The join code, which lets a device see the club and take seats."""


class ClubChange(Body):
    """What is left out stays."""

    name: str | None = None
    token: Token | None = None
    """The organiser's new token, which voids the old one."""
    new_join: bool = False
    """Draw a new join code, which voids the old one."""


class RosterLine(Body):
    name: str
    id: Count | None = None
    """Absent for someone new."""


class Roster(Body):
    """The whole new roster."""

    members: tuple[RosterLine, ...]
    seq: Count | None = None
    """The club's `seq` when the roster was read. If it has changed since: 409 `stale`."""


class Occupant(Body):
    """Exactly one of: a member by id, someone new to the roster by name, or a bot."""

    member: Count | None = None
    name: str | None = None
    bot: Level | None = None


class NewRound(Body):
    game: str
    tables: tuple[tuple[str | Occupant, ...], ...]
    """A name is the first member so called who has no seat yet, or else a new member."""
    options: Options | None = None
    settings: Settings | None = None
    helpers: Annotated[tuple[Slug, ...], Meta(max_length=16)] = ()
    devices: Devices = "tablets"
    id: MoveId | None = None
    """Sent again under the same id, a round is dealt once."""
    after: Count | None = None
    """How many rounds its sender knew of. If another has been dealt since: 409 `stale`."""


class RoundMade(Body):
    matches: tuple[str, ...]


class SeatClaim(Body):
    """A device asks for one member's seat or, without `member`, for a whole table."""

    token: Token
    """The device's own secret, from which its seats' tokens are made."""
    member: Count | None = None
    table: Count | None = None
    """Which table it would like, from 0."""
    take: Literal["own", "free", "offline"] = "free"
    """Only what it holds already; or else what no device holds; or what an offline one does."""


class SeatsClaimed(Body):
    match: str
    round: int
    table: int
    tokens: tuple[str, ...]


class RoundView(Body):
    number: int
    """From 1."""
    game: str
    rules: int
    options: Options
    settings: Settings
    helpers: tuple[str, ...]
    devices: Devices


class ClubSeat(Body):
    player: Seat
    member: int | None = None
    held: bool = False
    """A device holds it."""
    online: bool = False


class ClubTable(Body):
    match: str
    status: Status
    seats: dict[int, ClubSeat]
    paused: bool = False
    """By the organiser."""


class TableBoard(Body):
    """A table as a spectator sees it."""

    seq: int
    public: PublicView
    stuck: bool = False
    """The player on turn has kept it waiting for long."""


class ClubView(Body):
    club: str
    seq: int
    name: str
    join: str
    members: dict[int, str]
    """The roster: names by id."""
    tables: dict[int, ClubTable]
    """The newest round's, from 0. One that was closed before it began is missing."""
    boards: dict[int, TableBoard]
    """Only on the organiser's socket."""
    round: RoundView | None = None
    organiser: bool = False


class MatchResult(Body):
    match: str
    round: int
    table: int
    game: str
    status: Status
    updated: int
    seats: tuple[ClubSeat, ...]
    result: Result | None = None


class Standing(Body):
    """Over the finished matches. Those with equal wins and points share a place."""

    place: int
    member: int
    name: str
    played: int
    wins: int
    points: int


class ClubResults(Body):
    standings: list[Standing]
    matches: list[MatchResult]


class ClubSnapshot(Frame, tag="snapshot"):
    """The first frame. The boards follow in updates."""

    view: ClubView


class ClubUpdate(Frame, tag="update"):
    view: JsonObject
    """A merge patch."""


ClubFrame = ClubSnapshot | ClubUpdate | Refused | Pong
