"""What the board tells a player before they move."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.takenoko.positions import (
    garden,
    moves,
    play_on,
    position,
    take_the_turn,
    with_most,
)

CAPTION = ".garden-caption"


def meals(player):
    plots = garden(player)["plots"]
    reached = {move: plots.get(f"{move[1]},{move[2]}", {}) for move in moves(player, "panda")}
    return {
        move: plot["colour"]
        for move, plot in reached.items()
        if plot.get("bamboo") and plot.get("improvement") != "enclosure"
    }


def target_of(person, move):
    return person.target(",".join(map(str, move)))


async def test_a_first_tap_previews_and_a_second_plays(visit, client):
    async with position(client, meals) as table:
        player = table.on_turn
        (move, colour), seq = next(iter(meals(player).items())), player.seq
        person = await take_the_turn(visit, table, touch=True)
        await person.tap(person.target("panda"))
        await person.tap(target_of(person, move))
        await person.sees(f"The panda eats one {colour} section", within=CAPTION)
        assert await person.seq() == seq
        await person.check_access()
        await person.tap(target_of(person, move))
        await table.settle(seq + 1)
        assert garden(player)["players"][str(player.seat)]["eaten"][colour] >= 1
        assert garden(player)["panda"] == list(move[1:])


async def test_a_keyboard_previews_the_move_in_focus_and_escape_puts_the_panda_down(visit, client):
    async with position(client, meals) as table:
        move, colour = next(iter(meals(table.on_turn).items()))
        person = await take_the_turn(visit, table)
        await person.type_to(person.target("panda"))
        await expect(person.page.locator('[data-target^="panda,"]').first).to_be_focused()
        await target_of(person, move).focus()
        await person.sees(f"eats one {colour}", within=CAPTION)
        await expect(target_of(person, move)).to_have_accessible_name(re.compile(f"one {colour}"))
        await person.page.keyboard.press("Escape")
        await expect(target_of(person, move)).to_have_count(0)


async def test_a_closed_action_and_an_unmet_card_say_why(visit, client):
    async with position(client, lambda player: True) as table:
        person = await take_the_turn(visit, table, touch=True)
        await person.tap(person.page.locator('[data-target^="card:plot"]'))
        await person.sees(re.compile(r"needs [34] more plots.*may be turned"), within=CAPTION)
        await person.play(["take_channel"])
        for name, why in {
            "panda": "nowhere to walk",
            "take_channel": "Only wind",
            "lay_channel": "between two plots",
            "end_turn": "Take two actions",
        }.items():
            await expect(person.target(name)).to_have_accessible_name(re.compile(why))
            await person.tap(person.target(name))
            await person.sees(why, within="#notices")


async def test_a_hint_is_laid_out_on_the_garden_ready_to_confirm(visit, client):
    async with position(client, lambda player: moves(player, "place_plot")) as table:
        player = table.on_turn
        person = await take_the_turn(visit, table, touch=True)
        await person.press("hint")
        await person.sees("Lay the plot here", within=CAPTION)
        await person.tap(person.page.locator(f"{CAPTION} button"))
        await player.until(lambda: garden(player)["plots"])


async def test_a_hint_gives_way_to_another_action_and_comes_back_when_asked(visit, client):
    async with position(client, lambda player: True) as table:
        person = await take_the_turn(visit, table, touch=True)
        line = person.page.locator(".prompt-line")
        await person.tap(person.target("draw_plots"))
        await expect(line).to_contain_text("Pick one of your plots")
        await person.press("hint")
        await person.sees("Lay the plot here", within=CAPTION)
        reason = await line.text_content()
        assert "Pick one" not in reason
        hinted = await person.page.get_attribute(f"{CAPTION} button", "data-action")
        await person.rest()
        await person.tap(person.page.locator('[data-target^="drawn:"][aria-pressed=false]').first)
        await expect(line).to_contain_text("Pick one of your plots")
        await person.press("hint")
        await expect(line).to_have_text(reason)
        await expect(person.page.locator(f"{CAPTION} button")).to_have_attribute(
            "data-action", hinted
        )


async def test_a_large_garden_fits_a_phone_and_can_be_zoomed(visit, client):
    person = await visit(touch=True, language="zh", dark=True)
    await person.sit(await play_on(client, with_most("place_plot")))
    await person.rest()
    seq = await person.seq()
    spaces = person.page.locator('[data-target^="place_plot"]')
    hidden = "(all) => all.filter((one) => one.style.pointerEvents === 'none').length"
    assert await spaces.count() > 0
    assert await spaces.evaluate_all(hidden) == 0
    await person.check_access()
    width = "(space) => parseFloat(space.style.width)"
    fitted = await spaces.first.evaluate(width)
    await spread_two_fingers(person)
    assert await spaces.first.evaluate(width) > fitted * 1.3
    assert await person.seq() == seq
    await person.tap(person.target("zoom"))
    await person.rest()
    assert await spaces.first.evaluate(width) == pytest.approx(fitted)


async def spread_two_fingers(person):
    screen = await person.page.context.new_cdp_session(person.page)
    for step, apart in enumerate(range(20, 100, 16)):
        fingers = [{"id": n, "x": 180 + side * apart, "y": 260} for n, side in enumerate((-1, 1))]
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": fingers}
        await screen.send("Input.dispatchTouchEvent", touch)
    await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await person.rest()
