"""Who is at a match across all nodes, and what else hangs in the air but is not logged."""

from collections.abc import Callable
from contextlib import suppress

from msgspec import DecodeError, Struct
from msgspec.json import Decoder, encode

from zootable.live.audience import Audience
from zootable.live.clock import Countdown
from zootable.node.node import Node
from zootable.store import keys
from zootable_protocol.frames import Presence, Reaction, SeatRequest

_HERE_SECONDS = 20
_REQUEST_SECONDS = 300
_REMATCH_SECONDS = 3600
_REMATCH = "rematch"


class Here(Struct, tag="here"):
    """One node's viewers."""

    seats: set[int]
    watching: int


class Asking(Struct, tag="asking"):
    seat: int
    token_hash: str


class Rematch(Struct, tag="rematch"):
    code: str


Note = Here | Asking | Rematch
_read_note = Decoder(Note).decode
_read_news = Decoder(tuple[str, Reaction | Countdown]).decode
_NOBODY = Here(set(), 0)


class Company:
    def __init__(self, node: Node, code: str, audience: Audience, changed: Callable[[], None]):
        self._node = node
        self._key, self._channel = keys.notes_key(code), keys.channel(code)
        self._audience = audience
        self._changed = changed
        self._notes: dict[str, Note] = {}
        self._pinned = _NOBODY
        self.shown = Presence([], 0)

    @property
    def online(self) -> set[int]:
        return self._audience.seats.union(*(here.seats for here in self._elsewhere()))

    @property
    def requests(self) -> dict[str, Asking]:
        return {name: note for name, note in self._notes.items() if isinstance(note, Asking)}

    async def sync(self, renew: bool = False) -> None:
        """Say who is here if that changed or needs renewing, and learn who is elsewhere."""
        here = Here(self._audience.seats, self._audience.watching)
        try:
            if here != self._pinned or (renew and here != _NOBODY):
                note = None if here == _NOBODY else here
                await self._pin(self._node.id, note, _HERE_SECONDS, quietly=here == self._pinned)
                self._pinned = here
            pinned = await self._node.store.notes.read(self._key)
            self._notes = {}
            for name, raw in pinned.items():
                with suppress(DecodeError):  # A newer node's.
                    self._notes[name] = _read_note(raw)
        finally:
            self._show()

    async def withdraw(self) -> None:
        if self._pinned != _NOBODY:
            await self._pin(self._node.id, None, 0)

    async def ask(self, request_id: str, asking: Asking | None) -> None:
        await self._pin(request_id, asking, _REQUEST_SECONDS)
        await self.sync()

    async def offer_rematch(self, code: str) -> None:
        await self._pin(_REMATCH, Rematch(code), _REMATCH_SECONDS)
        await self.sync()

    async def react(self, reaction: Reaction) -> None:
        self._audience.tell(reaction)
        await self._announce(reaction)

    async def share(self, countdown: Countdown | None) -> None:
        if countdown is not None and self._elsewhere():
            await self._announce(countdown)

    def overhear(self, message: bytes) -> Reaction | Countdown | None:
        """What another node announced."""
        with suppress(DecodeError):
            sender, news = _read_news(message)
            if sender != self._node.id:
                return news
        return None

    async def _announce(self, news: Reaction | Countdown) -> None:
        await self._node.store.notes.announce(self._channel, encode((self._node.id, news)))

    async def _pin(self, name: str, note: Note | None, seconds: int, quietly: bool = False) -> None:
        raw = b"" if note is None else encode(note)
        channel = "" if quietly else self._channel
        await self._node.store.notes.pin(self._key, name, raw, seconds, channel)

    def _elsewhere(self) -> list[Here]:
        others = (note for name, note in self._notes.items() if name != self._node.id)
        return [note for note in others if isinstance(note, Here)]

    def _show(self) -> None:
        rematch = self._notes.get(_REMATCH)
        presence = Presence(
            online=sorted(self.online),
            watching=self._audience.watching + sum(here.watching for here in self._elsewhere()),
            requests=tuple(SeatRequest(name, r.seat) for name, r in sorted(self.requests.items())),
            rematch=rematch.code if isinstance(rematch, Rematch) else None,
        )
        if presence != self.shown:
            self.shown = presence
            self._audience.tell(presence)
            self._changed()
