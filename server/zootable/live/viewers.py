"""The sockets on this node that look at one match."""

from dataclasses import dataclass

from msgspec import Struct
from websockets.frames import CloseCode

from zootable.live.spectators import Spectators
from zootable.match.adviser import Adviser
from zootable.match.projector import encode
from zootable.node import limits
from zootable.node.warnings import count_refusal
from zootable.node.websocket import WebSocket, text_frame
from zootable_protocol.frames import Refused
from zootable_protocol.refusals import Code, Refusal

_TEMPORARY = {Code.UNAVAILABLE, Code.SERVER_FULL, Code.RATE_LIMITED}


@dataclass(eq=False, slots=True)
class Viewer:
    """One socket at one match."""

    socket: WebSocket
    token_hash: str | None = None
    wants_advice: bool = False
    is_lean: bool = False
    seat: int | None = None
    adviser: Adviser | None = None
    awaited_ack: str | None = None
    """The id of its move that is being stored."""

    def send(self, frame: Struct) -> None:
        self.socket.write(text_frame(encode(frame)))

    def refuse(self, refusal: Refusal, move_id: str | None = None) -> None:
        count_refusal(refusal)
        self.send(Refused(refusal.code, refusal.message, move_id))

    def turn_away(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        temporary = refusal.code in _TEMPORARY
        self.socket.close(CloseCode.TRY_AGAIN_LATER if temporary else CloseCode.POLICY_VIOLATION)


class Viewers:
    """Keeps a match's players and spectators, each within their limit."""

    def __init__(self) -> None:
        self.players: list[Viewer] = []
        self.spectators = Spectators()

    def __bool__(self) -> bool:
        return bool(self.players or self.spectators.sockets)

    @property
    def seats(self) -> set[int]:
        return {player.seat for player in self.players if player.seat is not None}

    @property
    def watching(self) -> int:
        return len(self.spectators.sockets)

    def add(self, viewer: Viewer) -> None:
        if viewer.seat is None:
            if self.watching >= limits.MAX_SPECTATORS:
                message = f"{limits.MAX_SPECTATORS:,} people are watching already."
                raise Refusal(Code.SERVER_FULL, message)
            self.spectators.add(viewer.socket)
            return
        # The oldest makes way, since it is the likeliest to be a dead one.
        same_seat = [player for player in self.players if player.seat == viewer.seat]
        if len(same_seat) >= limits.MAX_SOCKETS_A_SEAT:
            message = f"A seat may have {limits.MAX_SOCKETS_A_SEAT} sockets open."
            self.dismiss(same_seat[0], Refusal(Code.SERVER_FULL, message))
        self.players.append(viewer)

    def remove(self, viewer: Viewer) -> None:
        self.spectators.remove(viewer.socket)
        if viewer in self.players:
            self.players.remove(viewer)

    def dismiss(self, viewer: Viewer, refusal: Refusal) -> None:
        self.remove(viewer)
        viewer.turn_away(refusal)

    def everyone(self) -> list[Viewer]:
        return [*self.players, *map(Viewer, self.spectators.sockets)]

    def send_to_all(self, frame: Struct) -> None:
        framed = text_frame(encode(frame))
        for player in self.players:
            player.socket.write(framed)
        self.spectators.write(framed)
