"""What the board of Touch the Animals says to a screen reader."""

import re

from tests.browser.zoo.playmates import LISTEN, board_says, play, seated
from tests.browser.zoo.recorded import recorded


def winnable(game):
    """The slot and habitat of a face-up card whose animals are there as a turn begins."""
    for slot in game.row.face_up() if game.pending == "action" and game.bag else ():
        habitat, *animals = game.row.card(slot).split("-")
        if set(animals) <= set(game.herds[habitat]):
            return slot, habitat
    return None


async def test_a_whole_turn_is_told_with_its_places_and_a_tap_on_the_log_shows_one(visit, client):
    async with recorded(client, "touch", winnable, players=4) as match:
        player, (slot, habitat) = match.on_turn, winnable(match.game)
        name = player.public["seats"][str(player.seat)]["name"]
        kid = await seated(visit, match)
        await kid.page.evaluate(LISTEN)
        for action in (["reach"], ["grab", 0]):
            await play(kid, match, action, keyboard=True)
        animal = player.public["game"]["held"]
        for action in (["place", "water"], ["claim", slot]):
            await play(kid, match, action, keyboard=True)

        said = "\n".join(await kid.page.evaluate("said"))
        expected = [
            f"{name} is feeling in the bag",
            "Rub to feel",
            f"{name} pulled out a {animal}",
            f"{name} put a {animal} .* water",
            f"{name} won card {slot + 1}, with .* {habitat}",
        ]
        assert re.search(".*".join(expected), said, re.DOTALL), said
        assert "is new" not in said

        await kid.press("log")
        await kid.page.get_by_text(f"{name} won card {slot + 1}").last.click()
        await kid.until("() => document.querySelector('.stage').dataset.located")
        assert await board_says(kid, "located") == f"slot {slot},{habitat}"
