"""Seats follow people, and no table depends on one of them being there."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from tests.browser.hands import CLOCK, Hand
from tests.browser.tour import family, finish, under_way
from tests.rig.tables import call, end_now, playing, refused, seat
from zootable_protocol.bodies import Seated
from zootable_protocol.client import Client


async def test_a_question_follows_the_person_who_is_meant(visit, client):
    mei, grandpa, mum, _ = await family(client, "takenoko", players=4)
    path, host = f"/api/matches/{mei.match}/seats", await visit()
    names = host.page.locator(".seats b")
    await host.sit(mei)
    await host.press("remove.2")
    await host.sees("Mum will lose this seat", ".sheet")
    await client.request("DELETE", f"{path}/1", dict, None, grandpa.token)
    await expect(names).to_have_text(["Mei", "Mum", "Oliver"])
    await host.press("confirm")
    await expect(names).to_have_text(["Mei", "Oliver"])

    await host.press("remove.1")
    await host.sees("Oliver will lose this seat", ".sheet")
    await client.request("DELETE", f"{path}/1", dict, None, mei.token)
    await expect(host.page.locator(".sheet")).to_have_count(0)
    assert (await client.summary(mum.match, mum.token)).seat is None

    await host.press("preset.article")
    await expect(host.key("preset.article")).to_have_attribute("aria-pressed", "true")
    await expect(host.key("preset.box")).to_have_attribute("aria-pressed", "false")

    await host.press("add-person")
    await host.key("name").fill("\u3164")
    await host.press("submit")
    await host.sees("Pick an animal or type a name first")

    await host.open(f"?m={mei.match}&watch=1")
    await expect(names).to_have_text(["Mei"])
    await expect(host.key("start")).to_have_count(0)


@pytest.mark.parametrize("touch", [False, True])
async def test_a_tap_is_for_the_button_it_landed_on_though_the_list_changes(visit, client, touch):
    mei, grandpa, mum, oliver = await family(client, "takenoko", players=4)
    path, host = f"/api/matches/{mei.match}/seats", await visit(touch=touch, script=CLOCK)
    names, hand, mouse = host.page.locator(".seats b"), await Hand.of(host), host.page.mouse

    async def tap_during(key, *leavers):
        await hand.wait(2000)
        x, y = await hand.middle(host.key(key))
        left = await names.count() - len(leavers)
        await mouse.move(x, y)
        await (hand.press(x, y) if touch else mouse.down())
        for leaver in leavers:
            await client.request("DELETE", f"{path}/1", dict, None, leaver.token)
        await expect(names).to_have_count(left)
        await (hand.lift() if touch else mouse.up())

    await host.sit(mei)
    await tap_during("remove.2", grandpa)
    await host.sees("Mum will lose this seat", ".sheet")
    await host.press("close")

    # This button goes for good, and what moves up under the finger was not meant.
    await host.page.evaluate(
        """() => addEventListener("click", ({ target }) =>
          window.firstClicked ??= target.closest("[data-key]")?.dataset.key ?? "elsewhere")"""
    )
    await tap_during("remove.2", mum, oliver)
    await host.press("rules")
    assert await host.page.evaluate("firstClicked") == "rules"


async def test_a_rematch_keeps_seats_and_host_and_a_television_finds_its_way_back(visit, client):
    async with under_way(client, "safari", players=3) as table:
        await finish(client, table)
    mei, grandpa, _ = table.seats
    guest, television = await visit(), await visit()
    television.tolerate("status of 404")
    await television.open(f"?m={table.code}&tv=1")
    await guest.sit(grandpa)
    await guest.press("rematch")
    await television.page.wait_for_selector(".tv-players .vacant")
    await guest.sees("Mei\nHost · Not here yet", ".seats")
    await guest.press("remove.1", "confirm")
    await television.page.wait_for_selector(".results")
    assert table.code in television.page.url

    path = f"/api/matches/{table.code}/rematch"
    await guest.open(f"?m={table.code}")
    await guest.press("rematch")
    await television.page.wait_for_selector(".tv-players .vacant")
    await television.page.close()
    rematch = (await client.request("POST", path, dict, {}, mei.token))["match"]
    host = await visit()
    await host.open(f"?m={rematch}#seat={mei.token}")
    await host.press("add-bot")
    await expect(host.page.locator(".seats b")).to_have_text(["Mei", "Grandpa", "Mum", "Beepbot"])
    await host.check_access()
    await host.press("stand-in.2", "confirm", "start")
    await guest.rest()
    summary = await client.summary(rematch)
    assert (summary.host, [seat.bot for seat in summary.seats.values()][2:]) == (0, ["easy"] * 2)

    # Pausing is the host's, until the host has gone.
    await host.press("menu", "pause")
    await guest.press("menu")
    await guest.key("grown-ups").wait_for()
    await expect(guest.key("resume")).to_have_count(0)
    assert (await client.summary(rematch)).paused
    await host.page.close()
    await guest.press("resume")
    await expect(guest.page.locator(".sheet")).to_have_count(0)
    assert not (await client.summary(rematch)).paused


async def test_a_host_who_still_reads_the_results_stays_in_charge_of_the_rematch(home):
    async with Client(home.url) as client, AsyncExitStack() as results:
        table = await results.enter_async_context(playing(client, game="safari"))
        await end_now(client, table)
        again = await call(client, table.seats[1], "POST", "/rematch", answer=Seated)
        async with client.connect(again.match, again.token) as child:
            # A later table, whose host is really away, shows that the wait is over.
            _, guest = await seat(client)
            async with client.connect(guest.match, guest.token) as later:
                await later.until(lambda: later.presence.host_gone)
            await refused("not_host", call(client, again, "POST", "/seats", {"bot": "easy"}))
            await results.aclose()
            await child.until(lambda: child.presence.leaders == (1,))


async def test_two_pandas_on_one_device_stay_two_players(visit, client):
    device, (mei, *_) = await visit(), await family(client, "takenoko")
    await device.open(f"?m={mei.match}")
    await device.press("avatar.pig", "add-person", "avatar.pig")
    await expect(device.page.locator(".seats li")).to_have_count(4)
    _, second = await device.page.evaluate("JSON.parse(localStorage['zootable.players'])")
    assert second["name"] == "Pig 2"

    # Namesakes may also come with keys from other devices.
    saved = "localStorage['zootable.players']"
    await device.page.evaluate(f"{saved} = {saved}.replace('Pig 2', 'Pig')")
    other, *_ = await family(client, "takenoko")
    await device.open(f"?m={other.match}")
    await device.press("player.0")
    await expect(device.page.locator(".seats li")).to_have_count(3)
    assert (await client.summary(other.match, second["key"])).seat == 2


async def test_a_shared_device_asks_before_it_removes_the_host(visit, client):
    device, seats = await visit(), await family(client, "takenoko", players=3)
    await device.sit(*seats[:2])
    await device.press("remove.0")
    await device.sees("Mei will lose this seat", ".sheet")
