from playwright.async_api import expect

from tests.browser.takenoko.positions import garden, sound_move
from tests.browser.user import PHONE, SIDEWAYS
from tests.rig.tables import playing


async def assert_offers_every_legal_move(user, player):
    assert set(map(tuple, await user.offered())) == set(map(tuple, player.legal))


async def assert_shows_the_scores(user, player):
    for score in player.public["result"]["scores"]:
        await user.sees(str(score), within=".results")


async def test_a_match_is_played_by_keyboard_mouse_and_finger_then_replayed(visit, client):
    """Seat 0 uses only the keyboard. Seat 1 uses a mouse and, after both reload, a finger."""
    async with playing(client, options={"short": True}) as table:
        people = [
            await visit(size=SIDEWAYS),
            await visit(size=PHONE, language="zh", touch=True),
        ]
        for person, seat in zip(people, table.seats, strict=True):
            await person.sit(seat)
        spectator = await visit()
        await spectator.watch(table.code)
        plots_at = {}
        while not table.players[0].finished:
            player = table.on_turn
            person = people[player.seat]
            if player.seq == 30:
                await people[1].page.mouse.move(0, 0)
                for one in people:
                    await one.page.reload()
            people[1].touch = player.seq >= 30
            await person.reach(player.seq)
            await assert_offers_every_legal_move(person, player)
            await table.settle(await person.play(sound_move(player), keyboard=player.seat == 0))
            plots_at[player.seq] = len(garden(player)["plots"])
            if player.seq == 20:
                await spectator.reach(20)
                assert not await spectator.offered()
                await expect(spectator.page.locator('[data-target^="card:"]')).to_have_count(0)
                await spectator.page.goto("about:blank")

    assert player.seq > 30
    await spectator.watch(table.code)
    for viewer in (*people, spectator):
        await assert_shows_the_scores(viewer, player)
    await people[0].press("watch-replay")
    await people[0].page.wait_for_selector(".table[data-mode=replay][data-seq]")
    plots = people[0].page.locator(".board li").filter(has_text=" plot", has_not_text="Places")
    plots = plots.filter(has_not_text="edge of")
    for _ in range(12):
        before = await people[0].seq()
        await people[0].press("turn_on")
        await people[0].reach(before + 1)
        await expect(plots).to_have_count(plots_at[await people[0].seq()])
        if await people[0].seq() == player.seq:
            break
    await people[0].key("eyes").select_option(label="All hands")
    await people[0].rest()
    await people[0].tap(people[0].target("seat:1"))
    hand = (await client.view(table.code, at=await people[0].seq(), seat=1)).private["game"]["hand"]
    await expect(people[0].page.locator(".garden-cards.backs")).to_have_count(0)
    assert await people[0].page.locator(".garden-cards figure").count() >= len(hand)
