"""The floor: what the sockets alone cost."""

import sys
from functools import partial
from pathlib import Path

import msgspec

from loadtest.contenders.contender import Contender
from loadtest.contenders.peer import PEERS
from loadtest.errors import WrongServer
from loadtest.table import Table, Viewer
from loadtest.wire.address import Address
from zootable_protocol.frames import Ack, Act, Update
from zootable_protocol.terms import JsonObject

# About the size of an average move and its update.
ACT = msgspec.json.encode(Act("0000012c", 300, ("gardener", 1, -1)))
ACK = msgspec.json.encode(Ack("0000012c", 301))
PATCH: JsonObject = {"game": {"padding": "." * 170}}
UPDATE = msgspec.json.encode(Update(301, PATCH, []))


class FloorViewer(Viewer):
    def __init__(self, table: Table, seat: int | None) -> None:
        super().__init__(table, seat)
        self.table = table

    def on_open(self) -> None:
        self.arrived.set()

    def on_message(self, message: bytes) -> None:
        if message == UPDATE:
            self.table.saw(self, self.seq + 1)
        elif message == ACK:
            self.table.acked(self.seq)
        else:
            raise WrongServer(f"the floor sent {message!r}")


class FloorTable(Table):
    @property
    def finished(self) -> bool:
        return False

    async def open(self) -> None:
        self.viewers = [FloorViewer(self, seat) for seat in self.seats]
        for viewer in self.viewers:
            await viewer.connect(self.host.http.address, f"/{self.seating.number}")

    def send_move(self) -> None:
        self.viewers[self.seq % self.seating.players].send(ACT)

    async def check(self) -> None:
        if any(viewer.seq != self.seq for viewer in self.viewers):
            raise WrongServer("the floor left out a socket")


def command(script: str, address: Address, _folder: Path) -> list[str]:
    frames = UPDATE.decode(), ACK.decode()
    return [sys.executable, str(PEERS / script), address.host, str(address.port), *frames]


FLOOR = Contender("the floor", partial(command, "floor.py"), FloorTable)
ASGI_FLOOR = Contender("the floor, on ASGI", partial(command, "asgi_floor.py"), FloorTable)
