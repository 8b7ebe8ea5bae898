"""A class and a game night, as the teacher, the tablets and the phones live them."""

import asyncio
import csv
import io
import re
from itertools import combinations
from pathlib import Path

from playwright.async_api import expect

from tests.browser import club_tour
from tests.browser.home_network import home_server
from tests.browser.test_access import inspect
from tests.browser.tour import family
from tests.browser.user import SIDEWAYS
from tests.rig.clubs import Club
from tests.rig.tables import call

NAMES = [*club_tour.CLASSES["zh"].split()[:22], "王小明", "=1+1"]
PASTE = "三年二班\t\n座號\t姓名\n" + "".join(f"{n}\t{x}\n" for n, x in enumerate(NAMES, 1))
LINES = """element => {
  const range = document.createRange();
  range.selectNodeContents(element.lastChild);
  return range.getClientRects().length;
}"""


async def names_at(tablet):
    return await tablet.page.locator(".chip-name").all_text_contents()


async def test_a_teacher_runs_two_rounds_for_24_children_across_a_restart(visit, tmp_path):
    server, url = home_server(data=tmp_path, rate_limits=True)
    with server:
        teacher = await visit(url, size=(1280, 720))
        tablets = [await visit(url, size=SIDEWAYS) for _ in range(6)]

        def cards(state):
            return expect(teacher.page.locator(f'.club-card[data-state="{state}"]'))

        await teacher.open()
        await teacher.press("club.new")
        await expect(teacher.key("roster")).to_be_focused()
        await teacher.page.keyboard.insert_text(PASTE)
        await teacher.sees("24 names")
        await teacher.press("submit", "game.safari", "start-round")
        link = await teacher.key("link").input_value()
        await asyncio.gather(*(tablet.open(link) for tablet in tablets))
        for tablet in tablets:
            await tablet.rest()
        await cards("playing").to_have_count(6)
        first_round = [await names_at(tablet) for tablet in tablets]
        everyone = sorted(name for table in first_round for name in table)
        assert everyone == sorted([*NAMES[:22], "王小明 2", "=1+1"])
        seq = await tablets[0].play(await tablets[0].any_move())

        await teacher.press("pause")
        await cards("paused").to_have_count(6)
        await tablets[0].sees("The organiser will start the games again")
        for user in (teacher, *tablets):
            user.tolerate("WebSocket connection", "ERR_CONNECTION")
        server.kill()
        await teacher.sees("Reconnecting")
        server.start()
        await tablets[0].open(link)
        await teacher.press("resume")
        await cards("playing").to_have_count(6)
        await tablets[0].reach(seq + 2)
        assert await names_at(tablets[0]) == first_round[0]

        await teacher.press("last-round", "confirm")
        await cards("last_round").to_have_count(6)
        await teacher.press("end", "confirm")
        await tablets[0].sees("the next round starts on this screen", ".results")
        await expect(tablets[0].key("rematch")).to_have_count(0)
        await teacher.press("next-round", "start-round")
        await cards("playing").to_have_count(6)
        for tablet, before in zip(tablets, first_round, strict=True):
            await expect(tablet.page.locator(".chip-name")).not_to_have_text(before)
            await tablet.rest()
        second_round = [await names_at(tablet) for tablet in tablets]
        pairs = [set(combinations(sorted(table), 2)) for table in first_round + second_round]
        assert len(set.union(*pairs)) == 12 * 6, "some children met twice"
        await tablets[0].play(await tablets[0].any_move())

        await teacher.press("end", "confirm", "tab.results")
        await expect(teacher.page.locator(".club-standings tbody tr")).to_have_count(24)
        async with teacher.page.expect_download() as download:
            await teacher.press("csv")
        file = Path(await (await download.value).path()).read_bytes()
        assert file.startswith(b"\xef\xbb\xbf")
        rows = list(csv.DictReader(io.StringIO(file.decode("utf-8-sig"))))
        for number in "12":
            played = [row["Name"] for row in rows if row["Round"] == number and row["Score"]]
            assert sorted(name.replace("'=", "=") for name in played) == everyone
        assert "'=1+1" in {row["Name"] for row in rows}

        await teacher.click(teacher.page.locator('[data-key^="replay."]').first)
        await teacher.page.wait_for_selector('.table[data-mode="replay"]')
        await teacher.press("back")
        await teacher.click(teacher.page.locator('[data-key^="review."]').first)
        await teacher.page.wait_for_selector(".review")
        for user in (teacher, *tablets):
            await user.page.close()


async def test_phones_find_their_names_and_the_organiser_mends_a_table(visit, client):
    club = await Club.make(client, ["Amy", "Ben", "Cy", "Dee"])
    organiser, phone, other = await visit(), await visit(), await visit()
    for user in (phone, other):
        user.tolerate("status of 409", "status of 404")
    await organiser.open(f"?club={club.club}#organiser={club.token}")
    await organiser.key("club.devices").select_option("phones")
    # The round waits for the game that was tapped last, however slowly that loads.
    held = []
    await organiser.page.route(re.compile("safari"), lambda route: held.append(route))
    await organiser.press("absent.4", "game.safari", "start-round")
    await organiser.page.unroute_all()
    await organiser.sees("Safari", ".club-status")
    assert held
    assert club.token not in organiser.page.url

    await phone.open()
    await phone.key("code").fill(f"{club.club[:4]} {club.club[4:]} {club.join}".lower())
    await phone.press("submit", "member.2", "not-me", "member.1")
    await other.open(f"?club={club.club}#join={club.join}")
    await expect(other.key("member.1")).to_be_disabled()

    async def seat_of(member):
        seats = (await club.call("GET"))["tables"]["0"]["seats"]
        return next(n for n, seat in seats.items() if seat.get("member") == member)

    amy, ben, cy = [await seat_of(member) for member in (1, 2, 3)]
    await organiser.press("table.0", f"latecomer.{ben}", "member.4")
    await other.press("member.4")
    await organiser.press(f"robot.{cy}")
    await phone.rest()
    assert {"Amy", "Dee"} < set(await names_at(phone))

    await organiser.press(f"release.{amy}", "confirm")
    await phone.press("member.1")
    await phone.rest()
    await phone.page.reload()
    await phone.rest()
    assert await phone.page.get_attribute(".table", "data-seat") == amy

    await organiser.press("club-menu", "delete-club", "confirm")
    await organiser.sees("What shall we play?")
    await phone.sees("There is no such club")
    assert "Amy" not in await phone.page.evaluate("JSON.stringify(localStorage)")


async def test_a_school_device_asks_whose_it_is_when_it_is_scanned_for_a_new_round(visit, client):
    club, device = await Club.make(client), await visit()
    link, pair = f"?club={club.club}#join={club.join}", [["Amy", "Ben"]]
    await club.deal(pair, devices="phones")
    await device.open(link)
    await device.press("member.1")
    await club.claim(member=2)
    await device.rest()
    await device.press("menu", "grown-ups")
    await expect(device.key("hand_over")).to_be_visible()
    await expect(device.key("move")).to_have_count(0)
    await device.open()
    await device.open(link)
    await device.rest()

    await device.open()
    await club.call("POST", "/end")
    await club.deal(pair, devices="phones")
    await device.open(link)
    await device.press("member.2")
    await device.key("not-me").wait_for()

    # Nor does a child's own phone take a whole table unasked.
    await club.call("POST", "/end")
    await club.deal(pair, devices="tablets")
    await expect(device.key("table.0")).to_be_enabled()
    assert (await club.claim())["table"] == 0


async def test_an_organisers_edits_outlast_a_reload_and_another_organisers(visit, client):
    club, organiser = await Club.make(client, ["Amy", "Ben", "Cy", "Dee"]), await visit()
    await organiser.open(f"?club={club.club}#organiser={club.token}")
    await organiser.press("absent.4")
    await organiser.page.reload()
    await expect(organiser.page.locator(".club-absent")).to_contain_text("Dee")

    await organiser.press("edit-roster", "remove.3")
    await organiser.key("roster").fill("Eve")
    theirs = [{"id": 1, "name": "Aimee"}, {"id": 3, "name": "Cy"}, {"id": 4, "name": "Dee"}]
    await club.call("PUT", "/roster", {"members": [*theirs, {"name": "Flo"}]})
    await expect(organiser.page.locator(".club-plan")).to_contain_text("Flo")
    await organiser.press("submit")
    await expect(organiser.page.locator(".sheet")).to_have_count(0)
    assert [*(await club.call("GET"))["members"].values()] == ["Aimee", "Dee", "Flo", "Eve"]


async def test_a_television_fits_a_full_table_of_long_names(visit, client):
    names = [
        "Grandmother",
        "Christopher",
        "Alexandria Featherstoneh",
        "歐陽娜娜的外婆",
        "Bo",
        "W" * 24,
    ]
    host = await client.create("touch", names[0])
    for name in names[1:]:
        await client.join(host.match, name)
    television = await visit(size=(1920, 1080))
    await television.open(f"?m={host.match}&tv=1")
    for name in names[:2]:
        word = television.page.locator(".tv-players").get_by_text(name)
        assert await word.evaluate(LINES) == 1
    await expect(television.key("full-screen")).to_be_in_viewport(ratio=1)


async def test_a_clubs_screens(visit, client):
    user = await visit(language="zh", dark=True)
    await inspect(user, club_tour.club(user, client, "safari", "zh"))


async def test_a_television_waits_is_barred_comes_back_and_shows_cheers(visit, client):
    host, _ = await family(client, "safari")
    awake = "navigator.wakeLock.request = async () => (window.awake = true, { release() {} })"
    television, fan = await visit(size=(1280, 720), script=awake), await visit()
    await television.open(f"?m={host.match}&tv=1")
    await television.sees(f"{host.match[:4]} {host.match[4:]}", ".tv-invitation")
    await television.until("() => window.awake")
    await television.press("full-screen")
    await television.until("() => document.fullscreenElement")
    await client.start(host)
    await television.rest()

    await call(client, host, "PATCH", body={"settings": {"spectators": False}})
    await fan.open(f"?m={host.match}&watch=1")
    for user in (television, fan):
        await user.sees("comes back by itself")
    await call(client, host, "PATCH", body={"settings": {"spectators": True}})
    await television.rest()
    await fan.press("react", "wow")
    await television.hears("Wow!")

    player = await visit()
    await player.sit(host)
    await player.press("menu", "grown-ups", "setting.cheers")
    await expect(fan.key("react")).to_be_hidden()
