"""Life at a table."""

import re

from playwright.async_api import expect

from tests.browser.tour import family, finish, under_way
from tests.rig.tables import refused
from zootable_protocol.terms import Settings


async def started(client, game, **table):
    seats = await family(client, game, **table)
    await client.start(seats[0])
    return seats


async def channels(client, seat):
    return (await client.view(seat.match)).public["game"]["players"]["0"].get("channels", 0)


async def test_undo_takes_back_a_move_or_the_turn_and_says_why_it_cannot(visit, client):
    mei, _ = await started(client, "takenoko")
    player = await visit()
    await player.sit(mei)
    await player.tap(player.key("undo"))
    await player.hears("You have not moved yet")
    for button in ("undo", "restart"):
        seq = await player.play(["take_channel"])
        assert await channels(client, mei) == 1
        await player.press(button)
        await player.reach(seq + 1)
        assert await channels(client, mei) == 0
    await player.play(["draw_card", "panda"])
    await player.tap(player.key("undo"))
    await player.hears("so that move stands")


async def test_a_hint_a_reaction_and_a_spectator_are_seen_by_the_table(visit, client):
    mei, _ = await started(client, "safari")
    player, onlooker = await visit(), await visit(size=(1440, 900))
    await player.sit(mei)
    await onlooker.watch(mei.match)
    await player.sees("watching", ".badges")
    before = await player.page.inner_text(".prompt-line")
    await player.press("hint")
    await expect(player.page.locator(".prompt-line")).not_to_have_text(before)
    await onlooker.sees("Mei took a hint", ".log")
    await player.press("react", "wow")
    await onlooker.hears("Wow!")
    await expect(onlooker.page.locator(".chip.offline")).to_contain_text("Grandpa")


async def test_one_device_is_passed_round_behind_a_curtain(visit, client):
    device = await visit()
    await device.open()
    await device.page.click('[data-game="takenoko"] [data-key="together"]')
    await device.press("avatar.panda", "add-person", "avatar.pig")
    await device.key("room.first").select_option(label="Pig")
    await device.sees("2 / 4")
    await device.press("start")
    for name, seat in (("Pig", "1"), ("Panda", "0")):
        await device.sees(f"Pass to {name}")
        assert await device.page.get_attribute(".table", "data-seat") == ""
        assert await device.offered() == []
        await expect(device.page.locator(".board")).to_be_hidden()
        await device.press("lift")
        assert await device.page.get_attribute(".table", "data-seat") == seat
        for action in (["take_channel"], ["draw_card", "panda"], ["end_turn"]):
            await device.play(action)
    await device.page.reload()
    await device.sees("Pass to Pig")


async def test_lumps_need_no_curtain(visit, client):
    async with under_way(client, "touch") as table:
        await table.act(["reach"])
        device = await visit()
        await device.sit(*table.seats)
        await device.until("() => document.querySelector('.table').dataset.seat === '0'")
        await expect(device.page.locator(".curtain")).to_be_hidden()


async def test_a_seat_moves_to_another_device_with_its_token_in_no_request(visit, client):
    mei, _ = await started(client, "safari")
    phone, tablet = await visit(), await visit()
    await phone.sit(mei)
    await phone.press("menu", "grown-ups", "move")
    link = await phone.key("link").input_value()
    asked = []
    tablet.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    await tablet.open(link)
    await phone.reach(await tablet.play(["park", 0]))
    assert mei.token in link.partition("#")[2]
    assert not any(mei.token in url for url in [tablet.page.url, *asked])


async def test_someone_without_a_token_asks_for_their_seat_back(visit, client):
    mei, grandpa = await started(client, "safari")
    seated, returning = await visit(), await visit()
    await seated.sit(grandpa)
    await returning.open(f"?m={mei.match}")
    await returning.press("ask.0")
    await seated.press("refuse")
    await returning.hears("Nobody let you in")
    await returning.press("ask.0")
    await seated.sees("Is it really Mei?")
    await seated.press("allow")
    await seated.hears("Grandpa let Mei back in")
    await seated.reach(await returning.play(["park", 0]))
    assert (await client.summary(mei.match, mei.token)).seat is None


async def test_a_seat_is_handed_to_a_bot_and_taken_back(visit, client):
    mei, _ = await started(client, "safari", settings=Settings(pace=0))
    player = await visit()
    await player.sit(mei)
    await player.press("menu", "grown-ups", "hand_over", "confirm")
    await player.sees("Grandpa's turn", ".prompt")
    await player.press("take-back")
    await player.hears("Mei is back")
    await player.press("menu", "grown-ups", "replace", "confirm")
    await player.until("() => document.querySelector('.my-turn')")
    seats = (await client.summary(mei.match)).seats
    assert [seats[0].away, seats[1].away] == [False, True]


async def test_the_clock_counts_down_and_a_bot_finishes_the_turn(visit, client):
    mei, _ = await started(client, "safari")
    player = await visit()
    await player.sit(mei)
    await player.press("menu", "grown-ups")
    await player.key("setting.clock").select_option("300")
    await player.press("close")
    await expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^4:\d\d$"))
    change = {"settings": {"clock": 1, "pace": 0}}
    await client.request("PATCH", f"/api/matches/{mei.match}", dict, change, mei.token)
    await player.press("log")
    await player.sees("Mei ran out of time", ".sheet")


async def test_a_last_round_ends_in_a_rematch_that_the_next_player_begins(visit, client):
    async with under_way(client, "safari") as table:
        host, guest = await visit(), await visit()
        await host.sit(table.seats[0])
        await guest.sit(table.seats[1])
        await host.press("menu", "grown-ups", "last_round", "confirm")
        await guest.sees("Last round", ".badges")
        await table.settle(await guest.seq())
        await table.play()
    scores = (await client.summary(table.code)).result.scores
    totals = [re.compile(f"^{score} point") for score in sorted(scores, reverse=True)]
    await expect(guest.page.locator(".results .total")).to_have_text(totals)
    await host.press("rematch")
    await host.sees("Waiting for 1 more player")
    await guest.sees("Someone wants to play again")
    await guest.press("rematch")
    await guest.until("() => document.querySelector('.my-turn')")
    await host.sees("Grandpa's turn", ".prompt")
    assert host.page.url == guest.page.url and table.code not in host.page.url


async def test_the_host_deletes_a_finished_match(visit, client):
    async with under_way(client, "safari") as table:
        await finish(client, table)
    host = await visit()
    await host.sit(table.seats[0])
    await host.press("home", table.code, "close", "menu", "grown-ups", "delete", "confirm")
    await host.sees("What shall we play?")
    await expect(host.key(table.code)).to_have_count(0)
    await refused("no_such_match", client.summary(table.code))
