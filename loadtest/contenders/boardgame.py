"""boardgame.io, through its lobby and Socket.IO, as its own client speaks to it."""

from typing import Any

import msgspec

from loadtest.contenders.peer import NAME, TapedTable, peer
from loadtest.table import Viewer
from zootable_protocol.terms import JsonObject

SOCKET = "/socket.io/?EIO=4&transport=websocket"
OPEN, PING, PONG = b"0", b"2", b"3"
CONNECT, EVENT = f"40/{NAME},".encode(), f"42/{NAME},".encode()
SYNC, UPDATE, PATCH = (EVENT + name for name in (b'["sync"', b'["update"', b'["patch"'))


class BoardgameViewer(Viewer):
    def __init__(self, table: "BoardgameTable", seat: int | None, credentials: str | None) -> None:
        super().__init__(table, seat)
        self.table = table
        self.player = None if seat is None else str(seat)
        self.credentials = credentials

    def emit(self, *event: object) -> None:
        self.send(EVENT + msgspec.json.encode(event))

    def on_message(self, message: bytes) -> None:
        if message.startswith(UPDATE):
            self.frames = [message]
            self.table.on_move(self)
        elif message.startswith(PATCH):
            self.frames.append(message)
            self.table.on_move(self)
        elif message == PING:
            self.send(PONG)
        elif message.startswith(OPEN):
            self.send(CONNECT)
        elif message.startswith(CONNECT):
            self.emit("sync", self.table.match, self.player, self.credentials)
        elif message.startswith(SYNC):
            self.frames, self.seq = [message], self.table.seq
            self.arrived.set()

    def mirror(self) -> JsonObject:
        state: JsonObject = {}
        for frame in self.frames:
            match msgspec.json.decode(frame[len(EVENT) :]):
                case ["sync", _, {"state": whole}] | ["update", _, whole, *_]:
                    state = whole
                case ["patch", _, _, _, operations, *_]:
                    for operation in operations:
                        apply_operation(state, operation)
        game: JsonObject = state["G"]
        return game


class BoardgameTable(TapedTable):
    viewers: list[BoardgameViewer]

    async def open(self) -> None:
        http, lobby = self.host.http, f"/games/{NAME}"
        body = {"numPlayers": self.seating.players, "setupData": self.setup}
        self.match = (await http.post(f"{lobby}/create", body))["matchID"]
        self.viewers = []
        for seat in self.seats:
            credentials = None
            if seat is not None:
                player = {"playerID": str(seat), "playerName": f"Player {seat + 1}"}
                joined = await http.post(f"{lobby}/{self.match}/join", player)
                credentials = joined["playerCredentials"]
            self.viewers.append(BoardgameViewer(self, seat, credentials))
        for viewer in self.viewers:
            await viewer.connect(http.address, SOCKET)

    def send_move(self) -> None:
        mover = self.viewers[self.next_step.seat]
        move = {
            "type": "act",
            "args": self.next_step.action,
            "playerID": mover.player,
            "credentials": mover.credentials,
        }
        state_id = self.seq - self.setup["at"]
        action = {"type": "MAKE_MOVE", "payload": move}
        mover.emit("update", action, state_id, self.match, mover.player)

    async def check(self) -> None:
        self.check_states([viewer.mirror() for viewer in self.viewers])


def apply_operation(state: JsonObject, operation: JsonObject) -> None:
    """The part of JSON Patch (RFC 6902) that `deltaState` sends: add, remove and replace."""
    *path, last = operation["path"].split("/")[1:]
    parent: Any = state
    for key in path:
        parent = parent[int(key) if isinstance(parent, list) else key]
    if isinstance(parent, list):
        last = len(parent) if last == "-" else int(last)
    if operation["op"] == "remove":
        del parent[last]
    elif operation["op"] == "add" and isinstance(parent, list):
        parent.insert(last, operation["value"])
    else:
        parent[last] = operation.get("value")


BOARDGAME = peer("boardgame.io", "boardgame.js", BoardgameTable)
BOARDGAME_DELTA = peer("boardgame.io, deltaState", "boardgame.js", BoardgameTable, "delta")
