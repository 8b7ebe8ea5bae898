import pytest
from playwright.async_api import expect

from tests.browser.user import PHONE, SIDEWAYS
from tests.rig.tables import playing

STATE = "[data-state] li"


@pytest.mark.parametrize(
    ("game", "size", "language"), [("safari", SIDEWAYS, "zh"), ("touch", PHONE, "en")]
)
async def test_a_match_can_be_watched_and_then_replayed(visit, client, game, size, language):
    async with playing(client, game=game, players=3) as match:
        player = match.players[0]
        watcher = await visit(size=size, language=language, dark=True, motion=True)
        await watcher.watch(match.code)
        start = await watcher.page.locator(STATE).all_text_contents()
        while await watcher.page.locator(STATE).all_text_contents() == start:
            await match.play(12, seed=player.seq)
            await watcher.reach(player.seq)
        assert await watcher.offered() == []
        await watcher.check_access()
        seq, seen = player.seq, await watcher.page.locator(STATE).all_text_contents()

        await watcher.page.goto("about:blank")
        await match.play()
        await watcher.open(f"?m={match.code}&at={seq}&seat=all")
        await watcher.page.wait_for_selector(".table[data-mode=replay]")
        await expect(watcher.page.locator(STATE)).to_have_text(seen)
        for step in range(1, 4):
            await watcher.press("move_on")
            await watcher.reach(seq + step)
        assert await watcher.offered() == []


@pytest.mark.parametrize("game", ["safari", "touch"])
async def test_the_rules_mark_rulings_and_show_every_card(visit, client, game):
    async with playing(client, game=game, players=3) as match:
        reader = await visit(language="zh")
        await reader.sit(match.seats[0])
        await reader.press("rules")
        await expect(reader.page.locator(".ruling").first).to_contain_text("補充規則")
        await reader.check_access()
        await reader.page.get_by_text("卡牌一覽").click()
        # Beside the 22 missions: five friend cards, or five shapes.
        await expect(reader.page.locator(".card-grid figure")).to_have_count(27)
