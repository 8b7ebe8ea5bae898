"""The review, trying a turn again and the awards, on a phone."""

import json

import pytest
from playwright.async_api import expect

from tests.browser import tour
from tests.browser.hands import CLOCK, Hand
from tests.browser.test_access import inspect
from tests.rig.tables import call, eventually
from zootable_protocol.bodies import Seated
from zootable_protocol.progress import Awards
from zootable_protocol.review import PastHint, Review

CARD_TURNS = "(cards) => cards.map((card) => Number(card.dataset.first))"


async def review_of(client, code):
    async def made():
        answer = await call(client, Seated(code, 0), "GET", "/review")
        return "turns" in answer

    await eventually(made, tour.REVIEW_SECONDS)
    return await call(client, Seated(code, 0), "GET", "/review", answer=Review)


async def test_a_costly_turn_is_shown_tried_again_and_judged_and_nothing_is_kept(visit, client):
    player = await visit(touch=True)
    page = player.page
    code = await tour.open_record(player, client, "takenoko", query="")
    await player.rest()
    posts = []
    page.on("request", lambda request: request.method != "GET" and posts.append(request.url))

    # The first two answers say how far it has come, and that the server is busy.
    player.tolerate("status of 503")
    answers = [(202, {"done": 0.4}), (503, {"code": "server_full", "message": ""})]

    async def slowly(route):
        status, body = answers.pop(0)
        if status == 503:
            await expect(page.locator("progress")).to_have_js_property("value", 0.4)
        await route.fulfill(status=status, json=body)

    await page.route("**/review", slowly, times=2)
    await player.press("review", "retry")
    review = await review_of(client, code)
    seat = review.seats[0]
    named = [review.turns[index] for index in (*seat.costliest, seat.best)]
    await expect(page.locator(".turn-card")).to_have_count(len(named))
    assert await page.locator(".turn-card").evaluate_all(CARD_TURNS) == [one.first for one in named]
    await player.sees(f"{round(100 * named[0].loss)}% chance", ".turn-card")
    await player.sees(f"Luck {round(100 * seat.luck_share)}%", ".luck-shares")
    await expect(page.get_by_role("img", name="chance to win began at")).to_be_visible()
    await expect(page.locator(".turn-card .better li").first).to_be_visible()
    await player.check_access()

    await player.press("review.try.1")
    await page.wait_for_selector(".practice")
    await player.play(named[0].played[0])
    await player.press("undo")
    await expect(page.locator(".table")).to_have_attribute("data-seq", str(named[0].first - 1))
    for move in named[0].played:
        await player.play(move)
    await player.sees("About as good as the turn that was played", ".verdict")
    await player.press("show")
    await expect(page.locator(".verdict")).to_have_count(0)
    for move in named[0].better[named[0].shared :]:
        await expect(player.key("next")).to_be_visible()
        await player.play(move)
    while await player.key("next").is_visible():
        await player.press("next")
        await player.rest()
    await player.sees("Better!", ".verdict")
    await player.check_access()

    await player.press("back")
    await expect(player.key("review.try.1")).to_be_focused()
    await player.press("review.watch.best")
    await player.reach(named[-1].last)
    await expect(player.key("play")).to_have_attribute("aria-label", "Play")
    assert await player.seq() == named[-1].last
    assert posts and all("/review/" in url for url in posts)
    assert await page.evaluate("localStorage['zootable.matches']") is None


@pytest.mark.parametrize(("game", "language"), [("safari", "zh"), ("touch", "en")])
async def test_a_childs_review_leads_with_what_went_well_and_shows_no_figures(
    visit, client, game, language
):
    child = await visit(language=language, dark=language == "en")
    screens = tour.review(child, client, game)
    await anext(screens)
    seats = (await review_of(client, child.page.url.partition("m=")[2][:8])).seats
    assert any(seat.best is not None for seat in seats) and not all(s.costliest for s in seats)
    parts = child.page.locator(".review :is(.award, .turn-card, .nothing)")
    for number, seat in reversed(list(enumerate(seats))):
        await child.press(f"review.seat.{number}")
        praise = ["turn-card best"] * (seat.best is not None)
        ideas = ["turn-card"] * len(seat.costliest) or ["reason nothing"]
        await expect(parts).to_have_class(["award", *praise, *ideas])
        assert "%" not in await child.page.inner_text(".review")
    await inspect(child, screens)
    assert "%" not in await child.page.inner_text(".verdict")


async def test_a_hint_in_the_middle_of_a_turn_can_be_played_by_keyboard(visit, client):
    reader = await visit()
    code = await tour.open_record(reader, client, "touch", query="")
    entries = json.loads(await client.record(code))["entries"]
    at = [entry.get("action", [""])[0] for entry in entries].index("place")
    hint = await call(client, Seated(code, 0), "GET", f"/review/hint?at={at}", answer=PastHint)
    await reader.open(f"?m={code}&at={at}")
    await reader.type_to(reader.key("hint"))
    await reader.page.wait_for_selector(".practice")
    await expect(reader.page.locator(":focus")).to_have_attribute(
        "data-action", json.dumps(hint.action, separators=(",", ":"))
    )
    await reader.page.keyboard.press("Enter")
    await reader.reach(at + 1)
    await reader.page.keyboard.press("End")
    await reader.press("back")
    await reader.page.wait_for_selector(".replay")
    assert await reader.seq() == at
    await reader.page.keyboard.press("End")
    await reader.press("hint")
    await reader.hears("The game is over here")


async def test_everyone_gets_an_award_and_nobody_is_crowned_for_no_points(visit, client):
    async with tour.under_way(client, "touch") as table:
        for move in (["peek", 0], ["skip"]):
            await table.act(move)
    host = table.seats[0]

    async def alone():
        return not (await client.summary(host.match)).online

    await eventually(alone)
    await call(client, host, "POST", "/end")
    given = await call(client, host, "GET", "/awards", answer=Awards)
    assert [award.name for award in given.awards.values()] == ["peeks", "took_part", "took_part"]
    player = await visit()
    await player.sit(host)
    titles = player.page.locator(".results .award b")
    await expect(titles).to_have_text(["Little detective", "Good company", "Good company"])
    await expect(player.page.locator(".podium, .won, .winner")).to_have_count(0)
    assert "win" not in await player.page.inner_text("body")
    await player.press("review")
    await player.page.wait_for_url("**review=1")
    await player.page.reload()
    await player.press("review.seat.1")
    await player.sees("Grandpa chose no turns", ".review")


async def test_back_goes_one_step_from_a_practice_turn_and_from_a_replay(visit, client):
    player = await visit()
    await tour.open_record(player, client, "safari", query="")
    page = player.page
    await player.press("leave", "menu", "look_back", "review")
    await page.wait_for_selector(".turn-card", timeout=tour.REVIEW_SECONDS * 1000)
    await player.press("review.try.1")
    await page.wait_for_selector(".practice")
    for shown in (".reviewing", "#app:not([inert]) .replay", ".table:not(.replay)"):
        await page.go_back()
        await page.wait_for_selector(shown)


async def test_a_guided_turn_takes_a_double_tap_as_one_and_is_not_offered_again(visit, client):
    player = await visit(touch=True, script=CLOCK)
    code = await tour.open_record(player, client, "takenoko")
    page, review = player.page, await review_of(client, code)
    turn = review.turns[review.seats[0].costliest[0]]

    async def with_a_slip(route):
        tried = await (await route.fetch()).json()
        if "verdict" in tried:
            tried["verdict"]["loss"] = 0.05
        await route.fulfill(json=tried)

    await page.route("**/review/try", with_a_slip)
    await player.press("review.show.1")
    await page.wait_for_selector(".practice")
    await player.rest()
    # The turn's reason is about a later move than this first one.
    assert len(turn.better) > turn.shared + 1
    await expect(page.locator(".prompt-line")).not_to_contain_text("draws plots")
    hand, before = await Hand.of(player), await player.seq()
    await hand.wait(1000)
    place = await hand.middle(player.key("next"))
    for _ in range(2):
        await hand.tap(*place)
        await player.reach(before + 1)
        await player.rest()
    assert await player.seq() == before + 1
    while await player.key("next").is_visible():
        await player.press("next")
        await player.rest()
    await player.sees("Better!", ".verdict")
    await expect(page.locator(".verdict-more, .verdict [data-key=show]")).to_have_count(0)
