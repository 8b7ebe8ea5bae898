"""Getting the client's code: from the cache, amid an upgrade, and over a connection that fails."""

import itertools

from playwright.async_api import expect

from tests.browser.slow_link import SlowLink
from tests.browser.tour import family

PACKS = "**/packs/**"


async def test_a_return_to_a_table_fetches_only_the_page_and_the_match(visit, client, server):
    host, _ = await family(client, "takenoko")
    await client.start(host)
    async with SlowLink(server.port, round_trip=0, bits_a_second=10**9) as link:
        player = await visit(link.url)
        await player.sit(host)
        for _ in range(2):  # The first of these adds the link's token to the player's key.
            await player.rest()
            await player.page.goto("about:blank")
            link.requests.clear()
            await player.open(f"?m={host.match}")
        await player.any_move()
        await player.page.close()
    match = f"/api/matches/{host.match}"
    paths = {path.partition("?")[0] for path in link.requests}
    assert paths - {f"{match}/events"} == {"/", match, f"{match}/socket"}


async def test_a_page_lives_through_an_upgrade(visit):
    player = await visit()
    player.tolerate("status of 404")
    loads, nodes = [], itertools.cycle(["new", "new", "old"])
    player.page.on("load", loads.append)

    def balance(route):
        return route.continue_() if next(nodes) == "old" else route.fulfill(status=404)

    await player.page.route(PACKS, balance)
    await player.open()
    await player.press("device", "close")
    assert len(loads) == 1

    # The last node of the page's build has gone, and a reload brings the new build.
    nodes = itertools.chain(["new"] * 8, itertools.repeat("old"))
    async with player.page.expect_event("load"):
        await player.click('[data-game="safari"] [data-key="rules"]')
    await player.click('[data-game="safari"] [data-key="rules"]')
    await player.page.wait_for_selector(".rules h3")
    assert len(loads) == 2

    # As a page of the first release would ask for its next screen.
    async with player.page.expect_event("load"):
        await player.page.evaluate("void import('./screens/match.js')")


async def test_code_that_cannot_be_fetched_is_said_so_and_tried_again(visit):
    player = await visit()
    player.tolerate("status of 404", "ERR_FAILED", "could not be loaded")
    loads = []
    player.page.on("load", loads.append)
    await player.page.route(PACKS, lambda route: route.fulfill(status=404))
    await player.open()
    await expect(player.page.locator("#unloaded")).to_be_visible()
    assert len(loads) == 2

    await player.page.unroute(PACKS)
    await player.page.reload()
    await player.key("device").wait_for()
    await player.page.route(PACKS, lambda route: route.abort())
    await player.press("device")
    await player.hears("went wrong")
    await player.page.unroute(PACKS)
    await player.press("device", "close")
