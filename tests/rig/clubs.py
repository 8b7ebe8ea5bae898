"""A club on a real server, and a mirror of its socket."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from websockets.asyncio.client import connect

from tests.rig.sockets import BareSocket
from zootable_protocol.client import Client, new_token
from zootable_protocol.patch import merge


@dataclass
class Club:
    client: Client
    club: str
    token: str
    join: str

    @classmethod
    async def make(cls, client, roster=(), name="Class 3B"):
        body = {"name": name, "roster": list(roster)}
        return cls(client, **await client.request("POST", "/api/clubs", dict, body))

    @property
    def guest(self):
        """The same club, as someone with only its join code has it."""
        return replace(self, token=self.join)

    def on(self, client):
        return replace(self, client=client)

    async def call(self, method, path="", body=None):
        path = f"/api/clubs/{self.club}{path}"
        return await self.client.request(method, path, dict, body, self.token)

    async def deal(self, tables, game="safari", **choices):
        body = {"game": game, "tables": tables, **choices}
        return (await self.call("POST", "/rounds", body))["matches"]

    async def claim(self, token=None, **wish):
        return await self.guest.call("POST", "/seats", {"token": token or new_token(), **wish})

    @asynccontextmanager
    async def follow(self):
        url = f"ws{self.client.url.removeprefix('http')}/api/clubs/{self.club}/socket"
        async with connect(url, max_queue=None) as socket:
            mirror = ClubMirror(socket)
            await mirror.send({"type": "hello", "protocol": 1, "token": self.token})
            mirror.first = await mirror.next("snapshot", "refused")
            mirror.view = mirror.first.get("view")
            yield mirror


class ClubMirror(BareSocket):
    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition(self.view):
                self.view = merge(self.view, (await self.next("update"))["view"])
        return self.view

    @property
    def text(self):
        return json.dumps(self.heard)
