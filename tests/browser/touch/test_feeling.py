from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.touch.finger import ZIGZAG, Finger
from tests.browser.zoo.playmates import (
    board_says,
    elapse,
    help_with,
    open_to,
    position,
    seated,
)


@asynccontextmanager
async def feeling(visit, client):
    async with position(client, "touch", lambda player: open_to(player, "grab")) as match:
        kid = await seated(visit, match, touch=True)
        await elapse(kid)
        yield match, kid, await Finger.of(kid)


async def test_rubbing_uncovers_the_lump_above_the_finger_and_it_fades(visit, client):
    async with feeling(visit, client) as (_, kid, finger):
        await kid.check_access()
        await kid.page.evaluate("window.buzzes = 0, navigator.vibrate = () => buzzes++, null")
        await finger.slide((0, 0))
        _, y, size = await finger.lump()
        window = await finger.uncovered()
        assert window
        assert max(window) < y
        assert max(window) - min(window) < size * 0.36
        await finger.lift()

        await finger.slide(*ZIGZAG, (0.58, 0.25))
        await finger.lift()
        assert len(await finger.uncovered()) > len(window)
        assert await kid.page.evaluate("buzzes") > 1
        await elapse(kid, 820)
        assert await finger.uncovered() == []


async def test_each_help_level_shows_more(visit, client):
    async with feeling(visit, client) as (match, kid, finger):

        async def rub(helper, wait):
            await help_with(client, match, kid, helper)
            await finger.slide((-0.05, 0), (0.05, 0))
            await finger.lift()
            await elapse(kid, wait)
            shown = len(await finger.uncovered())
            await elapse(kid, 3000)
            return shown

        usual = await rub("keep_peeks", 0)
        wide = await rub("wide_window", 0)
        assert await rub("slow_fade", 900) > 0
        assert await finger.uncovered() == []
        assert await rub("whole_outline", 5000) > wide > usual > 0


async def test_a_keyboard_feels_one_part_at_a_time(visit, client):
    async with feeling(visit, client) as (match, kid, _):
        player = match.on_turn
        await kid.type_to(await kid.target("lump:1").element_handle())
        parts = []
        for _ in player.private["game"]["lumps"][1]["feel"]:
            parts.append(await kid.page.text_content("[data-whisper]"))
            await kid.page.keyboard.press("Enter")
        assert len(set(parts)) == 4
        assert all(part.startswith("Lump 2: ") for part in parts)

        await match.settle(await kid.play(["grab", 1], keyboard=True))
        telltale = {
            "chicken": "a pointed beak",
            "monkey": "a long tail",
            "pig": "a curly tail",
            "rabbit": "long ears",
            "sheep": "a woolly back",
        }
        assert f"Lump 2: {telltale[player.public['game']['held']]}" in parts


async def test_keys_quicker_than_a_frame_each_feel_a_new_part(visit, client):
    async with feeling(visit, client) as (_, kid, _):
        await kid.page.keyboard.press("Tab")
        parts = await kid.target("lump:1").evaluate(
            """(lump) => Array.from({ length: 4 }, () => {
              lump.click();
              return document.querySelector("[data-whisper]").textContent;
            })"""
        )
        assert len(set(parts)) == 4
        assert all(part.startswith("Lump 2: ") for part in parts)


async def test_a_screen_reader_can_feel_and_anyone_can_just_grab_one(visit, client):
    async with feeling(visit, client) as (match, kid, _):
        await kid.target("feel").dispatch_event("click")
        await expect(kid.page.locator("[data-whisper]")).to_contain_text("Lump 1: ")
        await kid.tap(kid.target("any"))
        await kid.until("() => !document.querySelector('.stage').dataset.lump")
        await match.settle(await kid.seq())
        assert len(open_to(match.on_turn, "place")) == 3


async def test_the_helper_lights_up_the_habitat_of_a_card_that_can_be_won(visit, client):
    def winnable(player):
        game = player.public["game"]
        cards = [game["row"][str(slot)].split("-") for _, slot in open_to(player, "claim")]
        return {kind for kind, *herd in cards if set(herd) <= set(game["habitats"][kind])}

    async with position(client, "touch", winnable) as match:
        kid = await seated(visit, match)
        assert await board_says(kid, "lit") == ""
        await help_with(client, match, kid, "light_matches")
        await kid.until("() => document.querySelector('.stage').dataset.lit")
        assert set((await board_says(kid, "lit")).split(",")) == winnable(match.on_turn)


async def test_a_hint_puts_its_lump_under_the_hand_and_does_so_again_when_asked(visit, client):
    async with feeling(visit, client) as (match, kid, _):
        _, lump = (await match.on_turn.hint()).action
        other = int(lump == 0)
        for _ in range(2):
            await kid.target(f"lump:{other}").dispatch_event("click")
            await expect(kid.page.locator(".prompt-line")).to_contain_text("Rub to feel")
            await elapse(kid, 600)
            await kid.press("hint")
            await kid.until("() => document.querySelector('.stage').dataset.pointing === 'grab'")
            await expect(kid.target(f"lump:{lump}")).to_have_attribute("aria-pressed", "true")
            await expect(kid.page.locator(".prompt-line")).not_to_contain_text("Rub to feel")
            await expect(kid.page.locator("[aria-live] p").last).to_have_text(
                f"Hint: Grab lump {lump + 1}."
            )
