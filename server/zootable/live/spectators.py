"""A match's spectators on this node. However many they are, the players do not wait for them."""

import asyncio

from zootable.node.websocket import WebSocket

_WRITES_A_TICK = 64


class Spectators:
    """Writes to many sockets, in rounds between which the event loop runs."""

    def __init__(self) -> None:
        self.sockets: dict[WebSocket, int] = {}
        """Each spectator, with how many of the backlog's frames came before its snapshot."""
        self._backlog: list[bytes] = []
        self._sender: asyncio.Task[None] | None = None

    def add(self, socket: WebSocket) -> None:
        self.sockets[socket] = len(self._backlog)

    def remove(self, socket: WebSocket) -> None:
        self.sockets.pop(socket, None)

    def write(self, frame: bytes) -> None:
        if self._sender is None and len(self.sockets) <= _WRITES_A_TICK:
            for socket in self.sockets:
                socket.write(frame)
            return
        self._backlog.append(frame)
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_in_rounds())

    async def _send_in_rounds(self) -> None:
        # Frames that gather during one round share a write in the next.
        while self._backlog:
            frames, self._backlog = self._backlog, []
            due, self.sockets = list(self.sockets.items()), dict.fromkeys(self.sockets, 0)
            everything = b"".join(frames)
            for start in range(0, len(due), _WRITES_A_TICK):
                for socket, missed in due[start : start + _WRITES_A_TICK]:
                    socket.write(b"".join(frames[missed:]) if missed else everything)
                await asyncio.sleep(0)
        self._sender = None
