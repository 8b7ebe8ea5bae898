"""Zootable: real matches, with moves drawn from `legal`."""

import random
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Raw

from loadtest import tape
from loadtest.contenders.contender import Contender
from loadtest.errors import LoadError, WrongServer
from loadtest.mirror import check_mirrors, offers_moves
from loadtest.table import Host, Seating, Table, Viewer
from loadtest.wire.address import Address
from zootable.bundles.registry import GAMES
from zootable_protocol.bodies import NewMatch, NewSeat, Start, ViewAt
from zootable_protocol.frames import Hello
from zootable_protocol.refusals import Code
from zootable_protocol.terms import PROTOCOL


class FrameHeader(msgspec.Struct, gc=False):
    """As much of a frame as must be read while the clock runs."""

    type: str
    seq: int = 0
    legal: Raw = Raw()


read_header = msgspec.json.Decoder(FrameHeader).decode
split_actions = msgspec.json.Decoder(list[Raw]).decode


class ZootableViewer(Viewer):
    def __init__(self, table: "ZootableTable", seat: int | None) -> None:
        super().__init__(table, seat)
        self.table = table

    def on_open(self) -> None:
        token = self.table.token(self.seat)
        advised = self.table.advice and bool(token)
        self.send(msgspec.json.encode(Hello(PROTOCOL, token, advice=advised, lean=advised)))

    def on_message(self, message: bytes) -> None:
        try:
            frame = read_header(message)
        except msgspec.DecodeError as error:
            raise WrongServer(f"match {self.table.match}: a frame is malformed: {error}") from None
        match frame.type:
            case "update" | "snapshot":
                self.frames.append(message)
                if offers_moves(frame.legal):
                    self.table.offer = self, frame
                    if self.table.advice and self is not self.table.mover:
                        self.send(b'{"type":"seen","seq":%d}' % frame.seq)
                if self.arrived.is_set():
                    self.table.saw(self, frame.seq)
                else:
                    self.seq = self.table.seq = frame.seq
                    self.arrived.set()
            case "ack":
                self.table.acked(frame.seq)
            case "refused":
                refusal = msgspec.json.decode(message)
                if refusal["code"] == Code.RATE_LIMITED:
                    raise LoadError("the server limits rates: start it with --no-rate-limits")
                raise LoadError(f"match {self.table.match} refused: {refusal['message']}")


class ZootableTable(Table):
    def __init__(
        self, host: Host, seating: Seating, games: Sequence[str], advice: bool = True
    ) -> None:
        self.game = GAMES[games[seating.number % len(games)]]
        players = min(max(seating.players, self.game.min_players), self.game.max_players)
        super().__init__(host, seating._replace(players=players))
        self.advice = advice
        """Whether players do as the browser does: ask for lean advice, and say they see a turn."""
        self.mover: Viewer | None = None
        self.match = ""
        self.tokens: list[str] = []
        self.offer: tuple[Viewer, FrameHeader] | None = None
        """Who was last sent legal moves, and in which frame."""
        self.chance = random.Random(f"{seating.number} {seating.generation}")
        if seating.progress:
            self.head_start = int(seating.progress * tape.usual_length(self.game.id, players))

    @property
    def path(self) -> str:
        return f"/api/matches/{self.match}"

    @property
    def finished(self) -> bool:
        return self.offer is None

    def token(self, seat: int | None) -> str | None:
        return None if seat is None else self.tokens[seat]

    async def open(self) -> None:
        http = self.host.http
        made = await http.post("/api/matches", NewMatch(self.game.id, "Player 1"))
        self.match, self.tokens = made["match"], [made["token"]]
        for seat in range(1, self.seating.players):
            seated = await http.post(f"{self.path}/seats", NewSeat(f"Player {seat + 1}"))
            self.tokens.append(seated["token"])
        await http.post(f"{self.path}/start", Start(), self.tokens[0])
        self.viewers = [ZootableViewer(self, seat) for seat in self.seats]
        for viewer in self.viewers:
            await viewer.connect(http.address, f"{self.path}/socket")

    def choose(self) -> bytes:
        assert self.offer is not None
        return bytes(self.chance.choice(split_actions(self.offer[1].legal)))

    def send_move(self) -> None:
        assert self.offer is not None
        self.mover, move = self.offer[0], (random.getrandbits(64), self.seq, self.choose())
        self.offer = None
        self.mover.send(b'{"type":"act","id":"%016x","seq":%d,"action":%b}' % move)

    async def check(self) -> None:
        await check_mirrors(self.match, self.viewers, self.fetch_view)

    async def fetch_view(self, seat: int | None, at: int | None) -> ViewAt:
        query = "" if at is None else f"?at={at}"
        answer = await self.host.http.get(f"{self.path}/view{query}", self.token(seat))
        return msgspec.convert(answer, ViewAt)


def serve(address: Address, folder: Path) -> list[str]:
    place = ["--host", address.host, "--port", str(address.port), "--data", str(folder / "data")]
    return [sys.executable, "-m", "zootable", "serve", *place, "--no-rate-limits"]


def zootable(games: Sequence[str] = (tape.GAME,), advice: bool = True) -> Contender:
    name = "Zootable" if advice else "Zootable, without advice"
    return Contender(name, serve, partial(ZootableTable, games=games, advice=advice))


ZOOTABLE = zootable()
