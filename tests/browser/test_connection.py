"""The page against a socket that drops, stalls and goes silent."""

import asyncio
import json
import time

import pytest
from playwright.async_api import expect

from tests.browser.tour import under_way
from tests.rig.server import Server
from tests.rig.tables import eventually

PARK = "[data-action='[\"park\",0]']"

WAKE = """() => {
  const sent = [], { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) { sent.push(text); send.call(this, text); };
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  return sent;
}"""


class Line:
    """Stands between the page and the server. A hook returns the frame to pass on, or None."""

    def __init__(self):
        self.sockets, self.acts = [], []
        self.up = self.down = lambda frame: frame

    async def tap(self, user):
        await user.page.route_web_socket("**/socket", self._connect)
        return self

    def _connect(self, page):
        server = page.connect_to_server()
        self.sockets.append(page)

        def up(text):
            frame = json.loads(text)
            self.acts += [frame] if frame["type"] == "act" else []
            if frame := self.up(frame):
                server.send(json.dumps(frame))

        page.on_message(up)
        server.on_message(
            lambda text: (f := self.down(json.loads(text))) and page.send(json.dumps(f))
        )

    def mend(self):
        self.up = self.down = lambda frame: frame


async def true(condition):
    async def look():
        return condition()

    await eventually(look)


@pytest.mark.parametrize("lost", ["up", "down"])
async def test_a_move_or_its_answer_is_lost_and_it_is_played_once(visit, client, lost):
    async with under_way(client, "safari") as table:
        player = await visit()
        line = await Line().tap(player)
        await player.sit(table.seats[0])
        before = await player.seq()
        setattr(line, lost, lambda frame: None)
        await player.tap(player.page.locator(PARK))
        await true(lambda: line.acts)
        if lost == "down":
            await table.settle(before + 1)
        await line.sockets[0].close(code=1012)
        await player.sees("Reconnecting")
        line.mend()
        await line.sockets[-1].close(code=1012)
        await player.reach(before + 1)
        await expect(player.page.locator(".trouble")).to_be_empty()
        assert len(line.acts) >= 2 and all(act == line.acts[0] for act in line.acts)
        assert (await client.summary(table.code)).seq == before + 1


async def test_a_move_is_sent_again_while_the_store_is_unavailable(visit, client):
    async with under_way(client, "safari") as table:
        player = await visit()
        line = await Line().tap(player)
        await player.sit(table.seats[0])
        before = await player.seq()

        def refuse(frame):
            if frame["type"] != "act":
                return frame
            answer = {"type": "refused", "id": frame["id"], "code": "unavailable", "message": ""}
            return line.sockets[-1].send(json.dumps(answer))

        line.up = refuse
        await player.tap(player.page.locator(PARK))
        await player.sees("cannot save your move yet")
        line.mend()
        await player.reach(before + 1)
        await expect(player.page.locator(".trouble")).to_be_empty()
        assert len({act["id"] for act in line.acts}) == 1


async def test_a_woken_phone_notices_a_dead_socket_and_tells_what_was_missed(visit, client):
    async with under_way(client, "safari") as table:
        player = await visit(size=(1440, 900))
        line = await Line().tap(player)
        await player.sit(table.seats[1])
        line.down = lambda frame: frame if len(line.sockets) > 1 else None
        await table.play(2)
        assert '{"type":"ping"}' in await player.page.evaluate(WAKE)
        await expect(player.page.locator(".log .turn")).to_have_count(3)
        await player.reach(table.players[0].seq)


async def test_play_goes_on_across_a_crash_of_the_server(visit, tmp_path):
    with Server(data=tmp_path) as fragile:
        player = await visit(fragile.url)
        player.tolerate("WebSocket connection", "Failed to load resource")
        await player.open()
        await player.click('[data-game="safari"] [data-key="computer"]')
        await player.rest()
        before = await player.seq()
        fragile.kill(store_too=True)
        await player.sees("Reconnecting")
        await player.tap(player.page.locator(PARK))
        await asyncio.to_thread(fragile.start)
        await player.page.evaluate("dispatchEvent(new Event('online'))")
        await player.reach(before + 1)
        await expect(player.page.locator(".trouble")).to_be_empty()
        await player.page.close()


async def test_an_outdated_page_reloads_once(visit, client):
    async with under_way(client, "safari") as table:
        player = await visit()
        line = await Line().tap(player)
        await player.sit(table.seats[0])
        loads = []
        player.page.on("load", loads.append)
        line.down = lambda frame: frame | {"build": "newer"}
        async with player.page.expect_event("load"):
            await line.sockets[0].close(code=1012)
        await player.play(["park", 0])
        assert len(loads) == 1


async def test_a_double_tap_plays_once_however_fast_or_slow_the_answer(visit, client):
    async with under_way(client, "takenoko") as table:
        player = await visit()
        line = await Line().tap(player)
        await player.sit(table.seats[0])
        box = await player.page.locator("[data-action='[\"take_channel\"]']").bounding_box()
        mouse, start = await player.page.context.new_cdp_session(player.page), time.time()
        click = {"x": box["x"] + 20, "y": box["y"] + 20, "button": "left", "clickCount": 1}

        async def click_at(seconds):
            for phase in ("mousePressed", "mouseReleased"):
                timed = {"type": phase, "timestamp": start + seconds}
                await mouse.send("Input.dispatchMouseEvent", click | timed)

        await click_at(0)
        await table.players[0].until(lambda: table.players[0].private.get("undo"))
        seq = await table.players[0].undo()
        await player.reach(seq)
        await click_at(0.1)
        await player.rest()
        assert await player.seq() == seq

        line.down = lambda frame: None
        await click_at(1)
        await click_at(2)
        await table.settle(seq + 1)
        assert len({act["id"] for act in line.acts}) == 2
