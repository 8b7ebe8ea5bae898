"""axe-core on every screen, and no screen wider than a phone."""

import pytest

from tests.browser import tour
from tests.browser.user import DESKTOP, PHONE
from zootable.bundles.registry import GAMES

LOOKS = [("en", False, PHONE), ("zh", True, DESKTOP), ("zh", False, PHONE)]

SPILLS = """() => [document.documentElement, ...document.querySelectorAll(".sheet-body, .tools")]
  .filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.className)"""


async def inspect(user, screens):
    async for screen in screens:
        await user.check_access()
        assert await user.page.evaluate(SPILLS) == [], screen


@pytest.mark.parametrize(
    ("walk", "language", "dark"),
    [(tour.lobby, "en", False), (tour.lobby, "zh", True), (tour.interruptions, "en", True)],
)
async def test_the_screens_around_a_match(visit, client, walk, language, dark):
    user = await visit(language=language, dark=dark)
    await inspect(user, walk(user, client, "takenoko", language))


@pytest.mark.parametrize(("number", "game"), list(enumerate(GAMES)))
async def test_the_screens_of_a_match(visit, client, number, game):
    language, dark, size = LOOKS[number % len(LOOKS)]
    user = await visit(language=language, dark=dark, size=size)
    await inspect(user, tour.match(user, client, game, language))


async def test_axe_notices_a_button_with_no_name(visit):
    user = await visit()
    await user.open()
    await user.key("device").evaluate("(button) => button.ariaLabel = button.title = ''")
    with pytest.raises(AssertionError, match="button-name"):
        await user.check_access()


async def test_a_sheet_keeps_the_keyboard_and_gives_it_back(visit):
    user = await visit()
    await user.open()
    await user.type_to(user.key("device"))
    await user.page.wait_for_selector(".sheet")
    for key in ["Tab"] * 8 + ["Shift+Tab"] * 8:
        await user.page.keyboard.press(key)
        assert await user.page.evaluate("!!document.activeElement.closest('.sheet')")
    await user.page.keyboard.press("Escape")
    assert await user.page.evaluate("document.activeElement.dataset.key") == "device"
