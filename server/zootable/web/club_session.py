"""A club's socket: a hello, and from then on its view, which only the server changes."""

import asyncio

from zootable.live.viewers import Viewer
from zootable.node import limits
from zootable.node.throttle import too_fast
from zootable.node.websocket import WebSocket
from zootable.service.clubs.feed import subscribe
from zootable.service.clubs.log import credentials_of, find
from zootable.service.clubs.subscriber import Subscriber
from zootable.service.rooms import Rooms
from zootable.store.pipeline import StoreUnavailable
from zootable.web.session import parse_frame
from zootable_protocol import frames
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import PROTOCOL


class ClubSession:
    """Admits one socket to a club's feed, and answers its pings. Any refusal closes it."""

    def __init__(self, rooms: Rooms, socket: WebSocket, code: str, caller: str) -> None:
        self._rooms = rooms
        self._code = code
        self._caller = caller
        self._viewer = Viewer(socket)
        self._subscriber: Subscriber | None = None
        silent = Refusal(Code.MALFORMED, f"Say hello within {limits.HELLO_SECONDS} seconds.")
        loop = asyncio.get_running_loop()
        self._timeout = loop.call_later(limits.HELLO_SECONDS, self._viewer.turn_away, silent)

    async def receive(self, text: bytes | None, is_too_fast: bool) -> None:
        self._timeout.cancel()
        try:
            if is_too_fast:
                raise too_fast(limits.FRAMES)
            match parse_frame(text), self._subscriber:
                case frames.Hello() as hello, None:
                    await self._greet(hello)
                case frames.Ping(), Subscriber() as subscriber:
                    self._viewer.send(frames.Pong(subscriber.seq))
                case _:
                    raise Refusal(Code.MALFORMED, "A club's socket takes a hello, and then pings.")
        except Refusal as refusal:
            self._viewer.turn_away(refusal)
        except StoreUnavailable as error:
            self._viewer.turn_away(self._rooms.node.unavailable(error))

    def leave(self) -> None:
        """The feed drops a closed socket by itself."""
        self._timeout.cancel()

    async def _greet(self, hello: frames.Hello) -> None:
        if hello.protocol != PROTOCOL:
            raise Refusal(Code.BAD_PROTOCOL, f"This server speaks protocol {PROTOCOL}.")
        shown = credentials_of(hello.token)
        log = await find(self._rooms.node, self._code, self._caller, shown)
        self._subscriber = Subscriber(self._viewer, shown)
        await subscribe(self._rooms, log, self._subscriber)
