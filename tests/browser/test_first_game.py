import pytest
from playwright.async_api import expect

from zootable.bundles.registry import GAMES


def code_of(user):
    return user.page.url.partition("m=")[2][:8]


@pytest.mark.parametrize("game", GAMES)
async def test_a_guided_first_move_is_three_taps_from_the_home_page(visit, client, game):
    child = await visit(touch=True, ratio=2.625)
    await child.open()
    await child.page.locator(f'[data-game="{game}"] [data-key="computer"]').tap()
    first_move = await child.any_move()
    await expect(child.page.locator(".tip p")).to_be_visible()
    assert (await child.page.title()).startswith("● Your turn")
    await child.page.evaluate("taps = 1, addEventListener('pointerup', () => taps++, true)")
    await child.play(first_move)
    assert await child.page.evaluate("taps") <= 3
    seats = (await client.summary(code_of(child))).seats.values()
    assert [seat.bot for seat in seats] == [None] + ["easy"] * (GAMES[game].min_players - 1)


async def test_a_hosts_choices_are_remembered_and_travel_in_a_set_up_link(visit, client):
    teacher = await visit()
    await teacher.open()
    await teacher.click('[data-game="safari"] [data-key="together"]')
    await teacher.press("avatar.sheep", "option.swap", "settings", "setting.hints")
    await teacher.until("() => localStorage['zootable.safari.choices'].includes('hints\":false')")
    first = code_of(teacher)
    await teacher.click(".brand")
    await expect(teacher.key(first)).to_contain_text("Not started")
    await teacher.click('[data-game="safari"] [data-key="together"]')
    await expect(teacher.key("option.swap")).to_be_checked()
    await teacher.press("add-person", "avatar.pig", "add-bot")
    await teacher.sees("3 / 4")
    await teacher.key("room.first").select_option("1")
    await teacher.press("settings", "setting.listed", "helper.keep_peeks")
    async with client.connect(code_of(teacher)) as watcher:
        await watcher.until(lambda: all("helpers" in watcher.public["seats"][n] for n in "01"))
    await teacher.press("setup")
    link = await teacher.page.input_value('.sheet [data-key="link"]')

    await teacher.press("close")
    tablet, codes = await visit(), {first, code_of(teacher)}
    for _ in range(2):
        await tablet.open(link)
        await tablet.rest()
        codes.add(code_of(tablet))
    assert len(codes) == 4
    table = (await client.view(code_of(tablet))).public
    assert (table["status"], table["options"]["swap"]) == ("playing", True)
    assert not table["settings"]["hints"]
    summary = await client.summary(code_of(tablet))
    assert [seat.bot for seat in summary.seats.values()] == [None, None, "easy"]
    assert (table["first"], table["settings"]["listed"]) == (1, True)
    people = [(seat.name, seat.helpers) for seat in summary.seats.values() if not seat.bot]
    assert people == [("Player 1", ("keep_peeks",)), ("Player 2", ("keep_peeks",))]

    # A game alone takes the options, but not what was set for friends.
    await teacher.page.evaluate("localStorage['zootable.safari.played'] = true")
    await teacher.click(".brand")
    await teacher.click('[data-game="safari"] [data-key="computer"]')
    await teacher.rest()
    table = (await client.view(code_of(teacher))).public
    assert table["options"]["swap"] and table["settings"]["hints"]

    await teacher.press("menu", "grown-ups", "end", "confirm", "home")
    await expect(teacher.page.locator('[data-key="level"]')).to_have_count(len(GAMES))


async def test_the_language_follows_the_browser_until_it_is_switched(visit):
    user = await visit(language="zh")
    await user.open()
    await user.sees("熊貓竹園")
    await user.press("language")
    await user.sees("What shall we play?")
    await user.page.reload()
    await user.sees("Takenoko")
    assert await user.page.get_attribute("html", "lang") == "en"
