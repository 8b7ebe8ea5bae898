"""What every screen and sheet does with Back, a double tap and a server that is away."""

import time

from playwright.async_api import expect

from tests.browser.tour import family


async def double_tap(user, control, then):
    """Two taps 150 ms apart by their own clock, however long the page takes to show `then`."""
    await control.wait_for()
    await control.scroll_into_view_if_needed()
    await user.until("() => !document.getAnimations().length")
    box = await control.bounding_box()
    mouse = await user.page.context.new_cdp_session(user.page)
    place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    start = time.time() + 1
    for moment in (start, start + 0.15):
        for phase in ("mousePressed", "mouseReleased"):
            click = {"type": phase, "timestamp": moment, "button": "left", "clickCount": 1}
            await mouse.send("Input.dispatchMouseEvent", place | click)
        await expect(user.page.locator(then)).to_be_visible()


async def test_back_closes_a_sheet_a_double_tap_chooses_once_and_a_switch_springs_back(
    visit, client
):
    mei, _ = await family(client, "safari")
    host = await visit()
    page, sheets = host.page, host.page.locator(".sheet")
    await host.open()
    await host.sit(mei)
    await double_tap(host, host.key("add-bot"), ".seats li:nth-child(3)")
    await host.press("add-bot")
    await expect(page.locator(".seats b")).to_have_text(["Mei", "Grandpa", "Beepbot", "Boltbot"])
    await host.press("start")
    await host.rest()

    await double_tap(host, host.key("menu"), ".sheet")
    await host.press("grown-ups")
    host.tolerate("ERR_FAILED")
    await page.route("**/api/matches/*", lambda route: route.abort())
    await host.press("setting.spectators")
    await host.hears("cannot be reached")
    await expect(host.key("setting.spectators")).to_be_checked()
    await host.key("setting.clock").select_option("60")
    await expect(host.key("setting.clock")).to_have_value("0")
    await page.unroute_all()

    await host.press("last_round")
    for left in (1, 0):
        await expect(sheets).to_have_count(left + 1)
        await page.go_back()
        await expect(sheets).to_have_count(left)
    await host.press("menu", "close")
    assert page.url.endswith(mei.match)
    await page.evaluate("history.back()")
    await page.wait_for_url(f"{host.url}/")
    await host.sees("What shall we play?")
