import re

from playwright.async_api import expect

from tests.browser.zoo.playmates import (
    board_says,
    help_with,
    open_to,
    play,
    position,
    seated,
)


def matching(player):
    """The legal `point`s that would win, worked out here so as not to trust the advice."""
    game = player.public["game"]
    return [
        [verb, slot, tile]
        for verb, slot, tile in open_to(player, "point")
        if game["row"][str(slot)].split("-")[1:] == game["tiles"][str(tile)].get("animals")
    ]


async def test_each_die_names_the_tile_that_it_reaches_and_either_drives_there(visit, client):
    async with position(client, "safari", lambda one: len(open_to(one, "drive")) == 2) as match:
        player = match.on_turn
        kid = await seated(visit, match, touch=True)
        game = player.public["game"]
        stops = [(game["players"][str(player.seat)]["tile"] + pips) % 17 for pips in game["dice"]]
        for index, tile in enumerate(stops):
            for target in (f"die:{index}", f"tile:{tile}"):
                assert re.search(
                    rf"at sign {tile + 1}\b", await kid.target(target).get_attribute("aria-label")
                )
        await kid.check_access()

        await kid.tap(kid.target(f"tile:{stops[1]}"))
        await player.until(lambda: "dice" not in player.public["game"])
        assert player.public["game"]["players"][str(player.seat)]["tile"] == stops[1]


async def test_a_swap_takes_a_tap_on_each_animal(visit, client):
    def may_swap(player):
        return open_to(player, "swap")

    async with position(client, "safari", may_swap, 4, options={"swap": True}) as match:
        player = match.on_turn
        kid = await seated(visit, match, touch=True)
        swap = may_swap(player)[-1]
        await kid.check_access()
        await play(kid, match, swap)
        [swapped] = [event for event in player.events if event["type"] == "swap"]
        assert ["swap", swapped["other"], swapped["gave"], swapped["took"]] == list(swap)


async def test_the_helper_lights_up_matches_and_the_hand_leads_to_one(visit, client):
    async with position(client, "safari", matching) as match:
        player = match.on_turn
        kid = await seated(visit, match, touch=True)
        wins = matching(player)
        assert await board_says(kid, "lit") == ""

        await help_with(client, match, kid, "light_matches")
        await kid.until("() => document.querySelector('.stage').dataset.lit")
        assert set((await board_says(kid, "lit")).split(",")) == {str(win[2]) for win in wins}
        before = player.public["game"]["players"][str(player.seat)]["score"]
        while player.legal:
            await kid.until("() => document.querySelector('.stage').dataset.pointing")
            first_stop, *_ = (await board_says(kid, "pointing")).split(",")
            await kid.tap(kid.target(first_stop))
            await kid.rest()
            await match.settle(await kid.seq())
        assert player.public["game"]["players"][str(player.seat)]["score"] > before


async def test_a_hint_is_pointed_at_with_its_reason(visit, client):
    async with position(client, "safari", lambda player: open_to(player, "draw")) as match:
        kid = await seated(visit, match)
        assert await board_says(kid, "pointing") == "roll,draw"
        await kid.press("hint")
        await kid.until("() => !document.querySelector('.stage').dataset.pointing.includes(',')")
        reasons = {"roll": "Roll, and see where", "draw": "Another animal on board"}
        await kid.sees(reasons[await board_says(kid, "pointing")], ".prompt")


async def test_a_low_bag_is_announced_and_a_full_car_says_why_it_cannot_draw(visit, client):
    def full_and_late(player):
        game = player.public["game"]
        full = len(game["players"][str(player.seat)]["car"]) == 3
        return game["pending"] == "move" and full and game["bag"] < 3

    async with position(client, "safari", full_and_late) as match:
        kid = await seated(visit, match, touch=True)
        await expect(kid.target("bag")).to_have_accessible_name(re.compile("soon run out|is empty"))
        await kid.tap(kid.target("draw"))
        await kid.sees("Your car is full.")
