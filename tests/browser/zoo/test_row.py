"""The mission row, which both games have: peeks, verdicts, and the helper that remembers."""

import pytest
from playwright.async_api import expect

from tests.browser.zoo.playmates import (
    board_says,
    elapse,
    help_with,
    open_to,
    pixels,
    play,
    position,
    seated,
)


def may_peek(player):
    return open_to(player, "peek")


@pytest.mark.parametrize("game", ["safari", "touch"])
async def test_a_peeked_card_shows_and_turns_back_unless_the_helper_keeps_it(visit, client, game):
    async with position(client, game, may_peek) as match:
        player = match.on_turn
        kid = await seated(visit, match, touch=True)
        peek = open_to(player, "peek")[-1]
        card = f"card:{peek[1]}"
        await elapse(kid)
        await play(kid, match, peek)
        animal = player.private["game"]["peek"]["card"].split("-")[1]
        await elapse(kid, 1500)
        face = await pixels(kid, card)
        await expect(kid.page.locator("[data-whisper]")).to_contain_text(animal)

        await elapse(kid, 1600)
        back = await pixels(kid, card)
        assert back != face
        assert await board_says(kid, "peeking") is None
        assert await kid.page.text_content("[data-whisper]") == ""
        assert animal not in await kid.target(card).get_attribute("aria-label")

        await help_with(client, match, kid, "keep_peeks")
        assert animal in await kid.target(card).get_attribute("aria-label")
        assert await pixels(kid, card) != back


async def test_a_look_back_never_shows_a_peek_again(visit, client):
    async with position(client, "touch", may_peek) as match:
        kid = await seated(visit, match)
        await help_with(client, match, kid, "keep_peeks")
        await elapse(kid)
        await play(kid, match, ["peek", 3])
        await elapse(kid, 3100)

        await kid.press("menu", "look_back")
        await kid.page.wait_for_selector(".table[data-mode=review]")
        await kid.rest()
        assert await kid.seq() == match.on_turn.seq
        assert await board_says(kid, "peeking") is None
        assert await kid.target("card:3").get_attribute("aria-label") == "card 4, face down"

        await kid.press("leave")
        await kid.page.wait_for_selector(".table[data-mode=live]")
        await kid.rest()
        assert await board_says(kid, "peeking") is None


async def test_on_a_shared_device_lumps_and_a_peek_wait_behind_the_curtain(visit, client):
    async with position(client, "touch", may_peek) as match:
        family = await visit()
        await family.sit(*match.seats[:2])
        await play(family, match, ["reach"])
        assert await family.offered() == []
        assert await board_says(family, "lump") is None
        await family.press("lift")
        assert (await family.any_move())[0] == "grab"
        for action in (["grab", 0], ["place", "food"], ["skip"]):
            await match.act(action)

        await family.page.wait_for_selector(".table[data-seat='1']")
        await play(family, match, ["peek", 0])
        assert await board_says(family, "peeking") is None
        await family.press("lift")
        await family.page.wait_for_selector(".stage[data-peeking]")


async def test_a_challenge_is_answered_with_yes_or_not_yet(visit, client):
    async with position(client, "touch", may_peek) as match:
        player = match.on_turn
        kid = await seated(visit, match)
        await elapse(kid)
        await match.act(["peek", 0])
        await kid.reach(player.seq)
        await kid.tap(kid.target("card:0"))
        await kid.rest()
        assert await board_says(kid, "peeking") is None
        assert await kid.seq() == player.seq, "a tap on the held-up card only puts it down"
        await elapse(kid, 600)
        await play(kid, match, ["flip", 0])
        await elapse(kid, 600)
        assert await board_says(kid, "verdict") == "no"
        await elapse(kid, 1200)
        assert await board_says(kid, "verdict") == ""

        while not any(one["score"] for one in player.public["game"]["players"].values()):
            await match.act((await match.on_turn.hint()).action)
        await kid.reach(player.seq)
        await elapse(kid, 600)
        assert await board_says(kid, "verdict") == "yes"
