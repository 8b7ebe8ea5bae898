"""What Safari's board says, to a screen reader and to a beginner."""

import re

from playwright.async_api import expect

from tests.browser.zoo.playmates import LISTEN, board_says, play, seated
from tests.browser.zoo.recorded import recorded
from zootable.games.safari.legal import loads
from zootable.games.safari.ring import ahead
from zootable.games.zoo.animals import joined, without


def winning_turn(game):
    """The die, the load and the pointing that would win a face-up card of two animals."""
    for pips in game.dice or ():
        tile = ahead(game.mover.tile, pips)
        for verb, animal in loads(game.mover.car, herd := game.herds[tile]):
            after = without(herd, [animal]) if verb == "pick" else joined(herd, animal)
            for slot in game.row.face_up():
                if len(after) == 2 and game.row.card(slot) == "-".join((game.ring[tile], *after)):
                    return ("drive", pips), (verb, animal), ("point", slot, tile)
    return None


async def test_a_whole_turn_is_told_with_its_places_and_a_tap_on_the_log_shows_one(visit, client):
    async with recorded(client, "safari", winning_turn, players=2) as match:
        drive, load, point = winning_turn(match.game)
        name, (_, slot, tile) = (
            match.on_turn.public["seats"][str(match.on_turn.seat)]["name"],
            point,
        )
        place = f"the {match.game.ring[tile]} at sign {tile + 1}"
        kid = await seated(visit, match)
        await kid.page.evaluate(LISTEN)
        for action in (drive, load):
            await play(kid, match, action, keyboard=True)
        await kid.press("hint")
        await kid.until("() => said.some((line) => line.startsWith('Hint:'))")
        await match.settle(await kid.seq())
        await play(kid, match, point, keyboard=True)

        said = "\n".join(await kid.page.evaluate("said"))
        expected = [
            f"{name} drove {drive[1]} to {place}",
            rf"{name} (picked up|let out) a {load[1]} (from|at) {place}",
            rf"Hint: Try card {slot + 1}: .*, and point at {place}",
            rf"Yes! {name} won card {slot + 1} with .* at {place}, for 3 points",
        ]
        assert re.search(".*".join(expected), said, re.DOTALL), said
        assert "is new" not in said
        await expect(kid.page.locator(".prompt-aside")).to_contain_text(f"{name} won card")

        await kid.press("log")
        await kid.page.get_by_text(f"{name} won card {slot + 1}").last.click()
        await kid.until("() => document.querySelector('.stage').dataset.located")
        assert await board_says(kid, "located") == f"tile {tile},slot {slot}"


async def test_in_a_first_game_the_hand_shows_the_suggested_move_and_each_tip_is_on_time(
    visit, client
):
    kid = await visit(touch=True)
    await kid.open()
    await kid.page.click('[data-game="safari"] [data-key="computer"]')
    await kid.until("() => document.querySelector('.stage')?.dataset.pointing")
    assert await board_says(kid, "pointing") == "tile:0"
    await kid.sees("Start at either flag", ".tip")
    await kid.tap(kid.target("tile:0"))
    await kid.until("() => document.querySelector('.stage').dataset.pointing === 'roll'")
    await kid.sees("is your friend", ".tip")
    await kid.tap(kid.target("roll"))
    await kid.until("() => document.querySelector('.stage').dataset.pointing.startsWith('die')")
    await kid.sees("Use just one die", ".tip")
    dice = [action[1] for action in await kid.offered()]
    pointed = kid.target(await board_says(kid, "pointing"))
    assert await pointed.get_attribute("data-action") == f'["drive",{min(dice)}]'
