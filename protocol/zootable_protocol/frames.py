"""The frames of `/api/matches/{match}/socket`, one JSON object to a text frame."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from .terms import Action, Count, Emote, JsonObject, MoveId


class Frame(Struct, tag_field="type", omit_defaults=True):
    pass


class Hello(Frame, tag="hello"):
    """The first frame. Without a token, the socket is a spectator's."""

    protocol: int
    token: str | None = None
    advice: bool = False
    """Follow each snapshot and each change of position with an `advice` frame."""
    lean: bool = False
    """With `advice`: after a change of position, send only an `advice_patch`, if any."""


class Act(Frame, tag="act"):
    id: MoveId
    seq: Count
    action: Annotated[Action, Meta(min_length=1, max_length=16)]


class Undo(Frame, tag="undo"):
    id: MoveId
    seq: Count
    all: bool = False
    """Go back as far as the turn allows, not by one move."""


class AskHint(Frame, tag="ask_hint"):
    id: MoveId
    seq: Count


class React(Frame, tag="react"):
    emote: Emote


class Cheer(Frame, tag="cheer"):
    """A spectator's reaction. The whole table is sent the same frame."""

    emote: Emote


class Ping(Frame, tag="ping"):
    """Answered with `pong`. A browser cannot see the protocol's own pings."""


class Seen(Frame, tag="seen"):
    """The player is looking at the match as of `seq`, and needs no alert of it."""

    seq: Count


ClientFrame = Hello | Act | Undo | AskHint | React | Ping | Seen | Cheer


class Snapshot(Frame, tag="snapshot"):
    """The whole of what a viewer sees. It may come at any time, even with a lower `seq`."""

    seq: int
    public: JsonObject
    seat: int | None = None
    private: JsonObject | None = None
    legal: tuple[Action, ...] = ()
    build: str = ""
    """Names the browser client that this server hands out."""


class Update(Frame, tag="update"):
    """One entry. `public` and `private` are merge patches; `legal` is the whole list."""

    seq: int
    public: JsonObject
    events: list[JsonObject]
    private: JsonObject | None = None
    legal: tuple[Action, ...] = ()
    same_position: bool = False
    """The entry left the position as it was, so hints and advice still hold."""


class Ack(Frame, tag="ack"):
    """The entry is stored, at `seq`."""

    id: str
    seq: int


class Refused(Frame, tag="refused"):
    code: str
    message: str
    id: str | None = None


class Hint(Frame, tag="hint"):
    """The answer to `ask_hint`. It holds until the next move or undo after `seq`."""

    id: str
    seq: int
    action: Action
    reason: str
    """A name, which the client puts into words."""


class Advice(Frame, tag="advice"):
    """What takes the rules to know, worked out from this seat's views at `seq` alone."""

    seq: int
    game: Any


class AdvicePatch(Frame, tag="advice_patch"):
    """What changed in the advice, as `zootable_protocol.advice.patched` adds it."""

    seq: int
    game: JsonObject


class SeatRequest(Struct):
    id: str
    seat: int


class Presence(Frame, tag="presence"):
    online: list[int]
    watching: int
    requests: tuple[SeatRequest, ...] = ()
    """People who ask for an offline seat back."""
    rematch: str | None = None
    """The code of the rematch, once a player has asked for one."""
    leaders: tuple[int, ...] = ()
    """The seats that may do the host's work now."""
    idle: int | None = None
    """The seat on turn, once it has kept the table waiting for long."""
    host_gone: bool = False
    """The host has been offline for longer than a reload takes, so leaders may change settings."""


class Clock(Frame, tag="clock"):
    """The turn's countdown, in milliseconds. Without `remaining`, none is running."""

    remaining: int | None = None


class Reaction(Frame, tag="reaction"):
    seat: int
    emote: Emote


class Pong(Frame, tag="pong"):
    seq: int


ServerFrame = (
    Snapshot
    | Update
    | Ack
    | Refused
    | Hint
    | Advice
    | AdvicePatch
    | Presence
    | Clock
    | Reaction
    | Pong
    | Cheer
)
