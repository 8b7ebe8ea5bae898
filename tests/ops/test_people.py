"""Seats follow people: a seeded mix of all that happens at a table, on two nodes at once."""

import asyncio
import random
from contextlib import AsyncExitStack, suppress

import pytest

from tests.rig.tables import eventually, my_games
from zootable_protocol.client import Refusal, new_token

STEPS = 70


class Evening:
    """Drives one family at random, and keeps its own account of who sits at the table."""

    def __init__(self, clients, seed):
        self.clients, self.luck = clients, random.Random(seed)
        self.keys = {name: new_token() for name in ("Ann", "Bo", "Cy", "Di", "Ed")}
        self.seated, self.void_keys, self.sockets, self.delayed = set(), [], {}, []
        self.before = None
        """At a rematch: the code of the match before, and the colour that each had."""
        self.done = set()

    async def send(self, key, method, path="", body=None, code=None):
        """The answer, or None for a refusal. It goes to either node."""
        with suppress(Refusal):
            url = f"/api/matches/{code or self.code}{path}"
            return await self.luck.choice(self.clients).request(method, url, dict, body, key)

    async def twice(self, *request, **more):
        """As a proxy resends it, maybe while the first is still under way."""
        answers = await asyncio.gather(*(self.send(*request, **more) for _ in range(2)))
        return answers[0] or answers[1]

    async def look(self):
        return await self.send(None, "GET")

    async def open(self):
        body = {"game": "safari", "name": "Ann", "token": self.keys["Ann"]}
        self.code = (await self.clients[0].request("POST", "/api/matches", dict, body))["match"]
        self.seated, self.before = {"Ann"}, None

    def anyone(self, names=None):
        return self.luck.choice(sorted(names or self.keys))

    async def join(self, table):
        name = self.anyone()
        if await self.twice(None, "POST", "/seats", {"name": name, "token": self.keys[name]}):
            self.seated.add(name)

    async def choose_to_remove(self, table):
        """A dialog is opened now, and confirmed some steps later."""
        number, seat = self.luck.choice(list(table["seats"].items()))
        host = table["seats"][str(table["host"])]["name"]
        asker, code = self.luck.choice([host, seat["name"]]), self.code

        async def confirm():
            path = f"/seats/{number}?seq={table['seq']}"
            if code == self.code and await self.twice(self.keys[asker], "DELETE", path):
                self.seated.discard(seat["name"])
                self.done.add("removal")
                if self.before:
                    self.before[1].pop(seat["name"], None)

        self.delayed.append(confirm)

    async def lose_key(self, table):
        """A request is made now, and answered some steps later."""
        number, seat = self.luck.choice(list(table["seats"].items()))
        name, key, code = seat["name"], new_token(), self.code
        path, body = f"/requests?seq={table['seq']}", {"seat": int(number), "token": key}
        asked = await self.twice(None, "POST", path, body)

        async def allow():
            by = self.keys[self.anyone(self.seated)]
            path = f"/requests/{asked['id']}"
            if code == self.code and await self.twice(by, "POST", path, {"allow": True}):
                self.void_keys.append((code, self.keys[name]))
                self.keys[name] = key
                self.done.add("request")

        if asked:
            self.delayed.append(allow)

    async def answer_late(self, table):
        if self.delayed:
            await self.delayed.pop(self.luck.randrange(len(self.delayed)))()

    async def come_or_go(self, table):
        name = self.anyone(self.seated)
        if name in self.sockets:
            await self.sockets.pop(name).aclose()
        else:
            self.sockets[name] = AsyncExitStack()
            socket = self.luck.choice(self.clients).connect(self.code, self.keys[name])
            await self.sockets[name].enter_async_context(socket)

    async def start(self, table):
        if self.luck.random() < 0.3:
            await self.twice(self.keys[self.anyone(self.seated)], "POST", "/start")

    async def play_again(self, table):
        if table["status"] == "playing":
            # Whoever is left can go on: here, by ending the game once the others have gone.
            await self.all_go()
            key = self.keys[self.anyone(self.seated)]
            await eventually(lambda: self.send(key, "POST", "/end"))
            colours = {seat["name"]: seat["colour"] for seat in table["seats"].values()}
            self.before, self.seated = (self.code, colours), set()
        if self.before:
            name = self.anyone(self.before[1])
            again = await self.twice(self.keys[name], "POST", "/rematch", code=self.before[0])
            if again:
                self.code = again["match"]
                self.seated.add(name)
                self.done.add("rematch")

    async def all_go(self):
        while self.sockets:
            await self.sockets.popitem()[1].aclose()

    async def check(self):
        table = await self.look()
        if table is None:
            assert not self.seated
            await self.open()
            return await self.look()
        taken = [seat for seat in table["seats"].values() if not seat.get("vacant")]
        assert sorted(seat["name"] for seat in taken) == sorted(self.seated)
        for name, key in self.keys.items():
            number = (await self.send(key, "GET")).get("seat")
            held = None if number is None else table["seats"][str(number)]["name"]
            assert held == (name if name in self.seated else None)
        for seat in taken if self.before else ():
            assert seat["colour"] == self.before[1].get(seat["name"], seat["colour"])
        return table

    async def run(self):
        await self.open()
        steps = [self.join, self.choose_to_remove, self.lose_key, self.answer_late] * 2
        steps += [self.answer_late, self.come_or_go, self.start, self.start, self.play_again]
        for _ in range(STEPS):
            await self.luck.choice(steps)(await self.check())
        await self.check()
        await self.all_go()
        for code, key in self.void_keys:
            assert "seat" not in (await self.send(key, "GET", code=code) or {})
        for name, key in self.keys.items():
            mine = {game.match for game in await my_games(self.luck.choice(self.clients), key)}
            assert (self.code in mine) == (name in self.seated)


async def test_nobody_gets_anothers_seat_holds_two_or_loses_theirs(east, west):
    evenings = [Evening([east, west], seed) for seed in range(4)]
    await asyncio.gather(*(evening.run() for evening in evenings))
    assert set().union(*(evening.done for evening in evenings)) == {"removal", "request", "rematch"}


async def test_guests_on_one_node_go_on_through_another_once_the_host_has_gone(east, west):
    host = await east.create("safari", "Host")
    guest = await east.join(host.match, "Guest")
    async with west.connect(host.match, guest.token) as table:
        async with east.connect(host.match, host.token):
            await table.until(lambda: table.presence.online == [0, 1])
            assert table.presence.leaders == (0,)
        with pytest.raises(Refusal, match="Only the host"):
            await east.start(guest)
        await table.until(lambda: table.presence.leaders == (0, 1))
        await east.start(guest)
        await table.until(lambda: table.public["status"] == "playing")
