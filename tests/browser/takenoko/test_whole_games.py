import pytest
from playwright.async_api import expect

from tests.browser.takenoko.positions import against_a_bot, garden, sound_move
from tests.browser.visitor import PHONE, SIDEWAYS
from tests.rig.tables import playing


async def assert_offers_every_legal_move(visitor, player):
    assert set(map(tuple, await visitor.offered())) == set(map(tuple, player.legal))


async def assert_shows_the_scores(visitor, player):
    for score in player.public["result"]["scores"]:
        await visitor.sees(str(score), within=".results")


async def test_two_people_click_through_a_match_that_is_watched_and_replayed(visit, client):
    async with playing(client, options={"short": True}) as table:
        people = [await visit(size=SIDEWAYS), await visit(size=PHONE, language="zh")]
        for person, seat in zip(people, table.seats, strict=True):
            await person.sit(seat)
        spectator = await visit()
        await spectator.watch(table.code)
        plots_at = {}
        while not table.players[0].finished:
            player = table.on_turn
            person = people[player.seat]
            if player.seq == 30:
                await person.page.reload()
            await person.reach(player.seq)
            await assert_offers_every_legal_move(person, player)
            await table.settle(await person.play(sound_move(player)))
            plots_at[player.seq] = len(garden(player)["plots"])
            if player.seq == 20:
                await spectator.reach(20)
                assert not await spectator.offered()
                await expect(spectator.page.locator('[data-target^="card:"]')).to_have_count(0)

    assert player.seq > 30
    for viewer in (*people, spectator):
        await assert_shows_the_scores(viewer, player)
    await people[0].press("watch-replay")
    plots = people[0].page.locator(".board li").filter(has_text=" plot", has_not_text="Places")
    for _ in range(12):
        await people[0].press("turn_on")
        await expect(plots).to_have_count(plots_at[await people[0].seq()])
        if await people[0].seq() == player.seq:
            break
    await people[0].key("eyes").select_option(label="All hands")
    await people[0].rest()
    await people[0].tap(people[0].target("seat:1"))
    hand = (await client.view(table.code, at=await people[0].seq(), seat=1)).private["game"]["hand"]
    await expect(people[0].page.locator(".garden-cards.backs")).to_have_count(0)
    assert await people[0].page.locator(".garden-cards figure").count() >= len(hand)


@pytest.mark.parametrize("means", ["touch", "keyboard"])
async def test_a_game_is_finished_on_a_phone_by(visit, client, means):
    async with against_a_bot(client) as (seat, player):
        person = await visit(touch=means == "touch")
        await person.sit(seat)
        async for _ in player.turns():
            await person.reach(player.seq)
            await assert_offers_every_legal_move(person, player)
            seq = await person.play(sound_move(player), keyboard=means == "keyboard")
            await player.until(lambda seq=seq: player.seq >= seq)
        await assert_shows_the_scores(person, player)
