"""Colyseus, through its matchmaker and binary protocol, as its own client speaks to it."""

import asyncio
from base64 import b64encode
from subprocess import PIPE

import msgspec
from websockets.frames import Opcode

from loadtest.contenders.peer import NAME, PEERS, TapedTable, peer
from loadtest.errors import WrongServer
from loadtest.table import Viewer

JOIN_ROOM, ERROR, ROOM_DATA, ROOM_STATE, ROOM_STATE_PATCH = 10, 11, 13, 14, 15
ACT = bytes([ROOM_DATA]) + msgspec.msgpack.encode("act")
SET_AT = b"\xff\x00\x80"
"""In a patch: go to the state's root, and set its first field."""
DECODED_TABLES = 6
"""Decoding takes a Node process, so only the first tables are decoded. All are counted."""


class ColyseusViewer(Viewer):
    def __init__(self, table: TapedTable, seat: int | None) -> None:
        super().__init__(table, seat)
        self.table = table

    def on_message(self, message: bytes) -> None:
        self.frames.append(message)
        code = message[0]
        if code == ROOM_STATE_PATCH:
            # A patch that only grants a player its hand is no move.
            if SET_AT + (self.seq + 1).to_bytes(2, "little") in message:
                self.table.on_move(self)
        elif code == JOIN_ROOM:
            self.send(bytes([JOIN_ROOM]), Opcode.BINARY)
        elif code == ROOM_STATE:
            self.seq = self.table.seq
            self.arrived.set()
        elif code == ERROR:
            raise WrongServer(f"Colyseus refused: {message[1:]!r}")


class ColyseusTable(TapedTable):
    async def open(self) -> None:
        http, route = self.host.http, f"create/{NAME}"
        self.viewers = [ColyseusViewer(self, seat) for seat in self.seats]
        for viewer in self.viewers:
            held = await http.post(f"/matchmake/{route}", {**self.setup, "seat": viewer.seat})
            path = "/{processId}/{roomId}?sessionId={sessionId}".format_map(held)
            await viewer.connect(http.address, path)
            route = f"joinById/{held['roomId']}"

    def send_move(self) -> None:
        step = self.next_step
        self.viewers[step.seat].send(ACT + msgspec.msgpack.encode(step.action), Opcode.BINARY)

    async def check(self) -> None:
        if self.seating.number >= DECODED_TABLES:
            return
        frames = [[b64encode(frame).decode() for frame in each.frames] for each in self.viewers]
        decoder = await asyncio.create_subprocess_exec(
            "node", PEERS / "colyseus-mirror.js", stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
        states, complaint = await decoder.communicate(msgspec.json.encode(frames))
        if decoder.returncode or complaint:
            raise WrongServer(f"Colyseus's frames do not decode:\n{complaint.decode()[-2000:]}")
        self.check_states(msgspec.json.decode(states))


COLYSEUS = peer("Colyseus", "colyseus.js", ColyseusTable)
