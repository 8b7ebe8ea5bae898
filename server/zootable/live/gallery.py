"""A match's spectators on this node. However many they are, the players do not wait for them."""

import asyncio

from zootable.node.websocket import WebSocket

_WRITES_A_TICK = 64


class Gallery:
    def __init__(self) -> None:
        self.wires: dict[WebSocket, int] = {}
        """Each spectator, with how many of the backlog's frames came before its snapshot."""
        self._backlog: list[bytes] = []
        self._sender: asyncio.Task[None] | None = None

    def add(self, wire: WebSocket) -> None:
        self.wires[wire] = len(self._backlog)

    def remove(self, wire: WebSocket) -> None:
        self.wires.pop(wire, None)

    def show(self, frame: bytes) -> None:
        if self._sender is None and len(self.wires) <= _WRITES_A_TICK:
            for wire in self.wires:
                wire.write(frame)
            return
        self._backlog.append(frame)
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_in_rounds())

    async def _send_in_rounds(self) -> None:
        # Frames that gather during one round share a write in the next.
        while self._backlog:
            frames, self._backlog = self._backlog, []
            due, self.wires = list(self.wires.items()), dict.fromkeys(self.wires, 0)
            everything = b"".join(frames)
            for start in range(0, len(due), _WRITES_A_TICK):
                for wire, missed in due[start : start + _WRITES_A_TICK]:
                    wire.write(b"".join(frames[missed:]) if missed else everything)
                await asyncio.sleep(0)
        self._sender = None
