"""What the nodes tell each other of a match beside its log: notes that expire, and messages."""

from contextlib import suppress

from msgspec import DecodeError, Struct
from msgspec.json import Decoder, encode

from zootable.live.clock import Countdown
from zootable.match.commands.keys import SeatRequest
from zootable.node.node import Node
from zootable.store import keys
from zootable_protocol.frames import Cheer, Reaction


class Here(Struct, tag="here"):
    """One node's viewers, and what it has made of those who are missing."""

    seats: set[int]
    watching: int
    numbering: int = 0
    """The `seq` of the last leave, which says what the seats' numbers mean."""
    host_gone: bool = False
    idle_at: int | None = None
    """The `seq` of the position in which the player on turn is idle."""
    host_idle: bool = False


class Rematch(Struct, tag="rematch"):
    code: str


class TurnSeen(Struct, tag="turn_seen"):
    seat: int
    seq: int


Note = Here | SeatRequest | Rematch
Message = Reaction | Cheer | Countdown | TurnSeen
REMATCH = "rematch"

_read_note = Decoder(Note).decode
_read_message = Decoder(tuple[str, Message]).decode


class MatchNotes:
    """Reads and writes one match's notes and messages. A newer node's kinds are passed over."""

    def __init__(self, node: Node, code: str) -> None:
        self.node_id = node.id
        self._notes = node.store.notes
        self._key, self._channel = keys.notes_key(code), keys.channel(code)

    async def read(self) -> dict[str, Note]:
        notes = {}
        for name, raw in (await self._notes.read(self._key)).items():
            with suppress(DecodeError):
                notes[name] = _read_note(raw)
        return notes

    async def put(self, name: str, note: Note, seconds: int, quietly: bool = False) -> None:
        channel = "" if quietly else self._channel
        await self._notes.put(self._key, name, encode(note), seconds, channel)

    async def remove(self, name: str) -> None:
        await self._notes.put(self._key, name, b"", 0, self._channel)

    async def publish(self, message: Message) -> None:
        await self._notes.publish(self._channel, encode((self.node_id, message)))

    def parse(self, published: bytes) -> Message | None:
        """Another node's message, or None."""
        with suppress(DecodeError):
            sender, message = _read_message(published)
            if sender != self.node_id:
                return message
        return None
