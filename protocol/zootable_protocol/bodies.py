"""The bodies of HTTP requests and of their answers."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from .terms import (
    MAX_NAME,
    ClockSeconds,
    Colour,
    Count,
    JsonObject,
    Level,
    Options,
    PaceMilliseconds,
    Result,
    Seat,
    Settings,
    Slug,
    Status,
    Token,
)


class Body(Struct, omit_defaults=True):
    pass


class Problem(Body):
    """The body of every 4xx and 503."""

    code: str
    message: str
    cause: str | None = None
    """With `bad_record`: what kind of fault the file has."""
    entry: int | None = None
    """With `bad_record`: the first bad entry, from 1."""


class Health(Body):
    status: Literal["ok"]


class ServerInfo(Body):
    version: str
    build: str
    reach: Literal["computer", "network", "public"]
    """Who can follow an invitation: this computer alone, the home network, or anyone."""
    passphrase: bool
    """Whether making, forking or importing a match takes the `Zootable-Passphrase` header."""
    url: str | None = None
    """The base of invitations. Absent when the address that the caller used is the right one."""


class OptionInfo(Body):
    default: bool | str
    choices: tuple[bool | str, ...]


class GameInfo(Body):
    id: str
    min_players: int
    max_players: int
    options: dict[str, OptionInfo]
    helpers: tuple[str, ...]
    colours: tuple[Colour, ...]


class NewMatch(Body):
    game: str
    name: str
    options: Options | None = None
    first: Count | None = None
    token: Token | None = None
    settings: Settings | None = None
    colour: Colour | None = None
    avatar: Slug | None = None


class NewSeat(Body):
    """A person gives `name`; the host gives `bot`. `colour` is a wish, met if it is free."""

    name: str | None = None
    bot: Level | None = None
    token: Token | None = None
    seat: Count | None = None
    """Which vacant seat to take. One in a rematch is kept for whoever had it."""
    colour: Colour | None = None
    avatar: Slug | None = None


class Seated(Body):
    match: str
    seat: int
    token: str | None = None
    """Absent for a bot."""


class Start(Body):
    first: Count | None = None


class SettingsChange(Body):
    undo: bool | None = None
    hints: bool | None = None
    spectators: bool | None = None
    listed: bool | None = None
    clock: ClockSeconds | None = None
    pace: PaceMilliseconds | None = None
    cheers: bool | None = None


class TableChange(Body):
    """What is left out stays. `options` and `first` can change only before the start."""

    options: Options | None = None
    settings: SettingsChange | None = None
    first: Count | UnsetType | None = UNSET
    """`null` leaves it to the lot."""


class SeatChange(Body):
    """What is left out stays. `helpers` is the whole new list."""

    name: str | None = None
    colour: Colour | None = None
    avatar: Slug | None = None
    helpers: Annotated[tuple[Slug, ...], Meta(max_length=16)] | None = None


class HandOver(Body):
    bot: Level | None = None
    """Absent takes the seat back."""


class NewFork(Body):
    at: Count
    name: str
    seat: Count = 0
    token: Token | None = None
    avatar: Slug | None = None


class AskSeat(Body):
    """`token` becomes the seat's once someone lets the asker in."""

    seat: Count
    token: Token


class Asked(Body):
    id: str


class AnswerRequest(Body):
    allow: bool


class Done(Body):
    seq: int


class Imported(Body):
    match: str
    token: str | None = None
    """It holds no seat, and serves only to delete the match."""


class Pause(Body):
    paused: bool


class PutAway(Body):
    put_away: bool


class NewKey(Body):
    token: Token


class KeptPlayer(Body):
    key: Token
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    avatar: Slug | None = None


class DevicePlayers(Body):
    """The players that one browser holds."""

    players: Annotated[list[KeptPlayer], Meta(max_length=16)]


class PushKey(Body):
    key: str
    """The server's public VAPID key, in base64url."""


class PushKeys(Body):
    p256dh: Annotated[str, Meta(max_length=128)]
    auth: Annotated[str, Meta(max_length=64)]


class PushEndpoint(Body):
    endpoint: Annotated[str, Meta(max_length=2048)]


class Subscription(PushEndpoint):
    """A browser's `PushSubscription`, with the language of its alerts."""

    keys: PushKeys
    language: Literal["en", "zh"] = "en"


class Empty(Body):
    pass


class Summary(Body):
    """A table from outside: enough to join it, or to list it."""

    match: str
    game_id: str
    status: Status
    seq: int
    seats: dict[int, Seat]
    host: int
    settings: Settings
    updated: int
    """When the last entry was made, in Unix milliseconds."""
    online: tuple[int, ...] = ()
    turn: int | None = None
    result: Result | None = None
    seat: int | None = None
    """The caller's, if its token holds one here."""
    asking: bool = False
    """The caller's token has asked for a seat, and awaits the answer."""
    rules: int = 0
    """The version of the game's rules, from 1. Only a first-release server leaves it out."""
    paused: bool = False
    waits: bool = False
    """The match waits for the caller's move."""
    request: str | None = None
    """With `asking`: the request's id."""
    asked_for: tuple[int, ...] = ()
    """In a key's own list: the seats that someone asks to have back."""
    rematch: str | None = None
    """In a key's own list: the code of a rematch that keeps a seat for it."""


class MyMatches(Body):
    matches: list[Summary]
    next: str | None = None
    """Send it as `after` for the next page."""


class ViewAt(Body):
    seq: int
    public: JsonObject
    private: JsonObject | None = None


class Happening(Body):
    seq: int
    events: list[JsonObject]


class Step(Body):
    """One entry as a viewer saw it. The first step's patches apply to empty objects."""

    seq: int
    at: int
    kind: str
    """The entry's type."""
    public: JsonObject
    events: list[JsonObject]
    private: JsonObject | None = None
    privates: dict[int, JsonObject] | None = None
    """With `seat=all`: a patch for each seat."""
    scores: tuple[int, ...] | None = None
    advice: dict[int, JsonObject] | None = None
    """With `advice=1`: a patch for each seat whose advice changed."""


class History(Body):
    steps: list[Step]
    seat: int | None = None


class QrText(Body):
    text: Annotated[str, Meta(min_length=1, max_length=1500)]


class QrCode(Body):
    rows: list[str]
    """One string of 0 and 1 a row, 1 being dark, without the quiet border."""
