"""My progress, on a phone."""

from playwright.async_api import expect

from tests.browser import tour
from tests.browser.test_access import inspect
from tests.rig.tables import my_games


async def test_progress_shows_my_results_and_record_and_leads_to_a_review(visit, client):
    player = await visit()
    page = player.page
    await inspect(player, tour.progress(player, client, "safari", "en"))
    key = await page.evaluate("JSON.parse(localStorage['zootable.players'])[0].key")
    games = (await my_games(client, key))[::-1]
    scores = [game.result.scores[0] for game in games]
    won = [
        0 in game.result.winners and score > 0 for game, score in zip(games, scores, strict=True)
    ]
    await expect(page.locator(".totals b")).to_have_text(["3", str(sum(won)), str(max(scores))])
    await expect(page.locator(".results-chart b")).to_have_text(
        [f"{'★' * is_won}{score}" for is_won, score in zip(won, scores, strict=True)]
    )
    rivals = page.locator(".tallies li:has(.record)")
    await expect(rivals).to_contain_text(["Robots: Easy", "Grandpa"])
    await player.sees("Peeked cards remembered and won")

    await player.press("game.touch")
    await player.sees("Finish a game")
    await player.press("language", "game.safari")
    await player.sees("記住並贏得的卡")
    await player.click(page.locator(".results-chart a").first)
    await page.wait_for_selector(".reviewing")
    assert games[0].match in page.url
    assert "seat=0" in page.url
    await player.open(f"?m={games[0].match}&at=0&seat=1&review=1")
    await expect(player.key("review.seat.1")).to_have_attribute(
        "aria-pressed", "true", timeout=tour.REVIEW_SECONDS * 1000
    )
