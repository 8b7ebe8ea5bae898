"""Alerts from two nodes to a stand-in push service on loopback."""

import asyncio
import secrets
from contextlib import asynccontextmanager

from loadtest.faults.stores import StoreServer
from tests.cli.command import output
from tests.rig.nodes import several_nodes
from tests.rig.push import PushService, claims_signed_by
from tests.rig.server import Server
from tests.rig.sockets import bare
from tests.rig.tables import eventually, refused
from zootable_protocol.client import Client


class Family:
    """Each scene has a table of its own, so that all of them wait for their alerts together."""

    def __init__(self, service, nodes, east, west):
        self.service, self.nodes, self.east, self.west = service, nodes, east, west

    async def subscribe(self, key, answers=(), language="en"):
        device = self.service.device()
        self.service.answers[device.endpoint] = list(answers)
        await self.west.request("PUT", "/api/me/alerts", dict, device.subscription(language), key)
        return device

    @asynccontextmanager
    async def table(self, key):
        """Mei's turn comes as the match starts, while a forgotten tab is open on the other node."""
        host = await self.east.create("safari", "Dad", first=1)
        mei = await self.east.join(host.match, "小美", token=key)
        async with bare(self.nodes[1], host.match, key) as tab:
            await self.east.start(host)
            yield host, mei, tab

    async def posts(self, device, count=1):
        async def arrived():
            return len(posts := self.service.posts_to(device)) >= count and posts

        return await eventually(arrived)

    async def a_turn_reaches_each_device_in_its_language(self):
        key = secrets.token_urlsafe()
        phone, tablet = await self.subscribe(key, language="zh"), await self.subscribe(key)
        async with self.table(key) as (host, _, _):
            (headers, body), *_ = await self.posts(phone)
            told = {"title": "Zootable", "body": "小美，輪到你了。", "match": host.match}
            assert phone.decrypt(body) == told
            assert tablet.decrypt((await self.posts(tablet))[0][1])["body"].endswith("your turn.")
        push_key = self.nodes[1].get("/api/alerts/key").json()["key"]
        assert claims_signed_by(push_key, headers["authorization"])["aud"] == self.service.origin
        assert headers["content-encoding"] == "aes128gcm"
        assert int(headers["ttl"]) > 0
        return {phone: 1, tablet: 1}

    async def someone_who_is_looking_gets_none(self):
        key = secrets.token_urlsafe()
        phone = await self.subscribe(key)
        async with self.table(key) as (_, _, tab):
            await tab.send({"type": "seen", "seq": (await tab.next("update", "snapshot"))["seq"]})
            await tab.ask({"type": "undo", "id": "so that the frame before was read", "seq": 0})
        return {phone: 0}

    async def a_busy_service_is_asked_again_and_no_other_answer_is_followed(self):
        key, elsewhere = secrets.token_urlsafe(), self.service.device()
        busy = await self.subscribe(key, [(429, {"retry-after": "1"})])
        moved = await self.subscribe(key, [(307, {"location": elsewhere.endpoint})])
        gone = await self.subscribe(key, [(410, {})])
        async with self.table(key):
            await self.posts(busy, 2)
        async with self.table(key):
            await self.posts(busy, 3)
            await self.posts(moved, 2)
        return {busy: 3, moved: 2, gone: 1, elsewhere: 0}

    async def a_seat_request_reaches_the_others(self):
        host = await self.east.create("safari", "Dad", first=1)
        await self.east.join(host.match, "Mei")
        await self.east.start(host)
        phone = await self.subscribe(host.token)
        path = f"/api/matches/{host.match}/requests"
        await self.west.request("POST", path, dict, {"seat": 1, "token": secrets.token_urlsafe()})
        assert "they are Mei" in phone.decrypt((await self.posts(phone))[0][1])["body"]
        return {phone: 1}


async def test_alerts_go_once_to_whom_they_should_and_outlast_a_backup(tmp_path):
    with PushService() as service, StoreServer(tmp_path) as store:
        with several_nodes(2, store.url, "--push-host", service.origin) as nodes:
            async with Client(nodes[0].url) as east, Client(nodes[1].url) as west:
                family, key = Family(service, nodes, east, west), secrets.token_urlsafe()
                for expected in await asyncio.gather(
                    family.a_turn_reaches_each_device_in_its_language(),
                    family.someone_who_is_looking_gets_none(),
                    family.a_busy_service_is_asked_again_and_no_other_answer_is_followed(),
                    family.a_seat_request_reaches_the_others(),
                ):
                    assert {each: len(service.posts_to(each)) for each in expected} == expected
                phone = await family.subscribe(key)
                broken = phone.subscription() | {"keys": {"p256dh": "AA", "auth": "AA"}}
                await refused("malformed", east.request("PUT", "/api/me/alerts", dict, broken, key))
            push_key = nodes[0].get("/api/alerts/key").json()["key"]
        output("backup", tmp_path / "backup", "--redis", store.url)
        output("restore", tmp_path / "backup", "--data", tmp_path / "home")
        with Server("--push-host", service.origin, data=tmp_path / "home") as home:
            async with Client(home.url) as client:
                family = Family(service, [home, home], client, client)
                async with family.table(key):
                    (headers, _), *_ = await family.posts(phone)
        assert claims_signed_by(push_key, headers["authorization"])
