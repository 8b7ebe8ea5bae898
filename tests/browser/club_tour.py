"""A walk through a club's screens and the television's, for the screenshots and for axe-core."""

from contextlib import AsyncExitStack

from tests.browser.tour import family, play_well
from tests.rig.clubs import Club
from tests.rig.tables import Table
from zootable_protocol.bodies import Seated

CLASSES = {
    "en": "Amy Ben Chloe Dev Ella Finn Grace Hugo Isla Jack Kai Lily Mateo Nora Oscar Priya "
    "Quinn Rosa Sam Tara Umar Violet Wei Zoë",
    "zh": "王小明 李小華 陳美美 林大同 張雅婷 黃冠宇 吳宜蓁 劉承恩 蔡詠晴 楊子豪 許芷涵 鄭宥廷 "
    "謝品妍 郭柏翰 洪語彤 邱宇翔 曾思妤 廖家豪 賴心怡 周彥廷 葉欣妤 蘇俊傑 莊采潔 歐陽安安",
}


async def saved_club(user, client):
    """The club that this user organises."""
    saved, *_ = await user.page.evaluate("JSON.parse(localStorage['zootable.clubs'])")
    club = Club(client, saved["club"], saved["token"], "")
    club.join = (await club.call("GET"))["join"]
    return club


async def take_table(stack, club, number):
    """Play a table as its tablet would."""
    claim = await club.claim(table=number)
    seats = [Seated(claim["match"], n, token) for n, token in enumerate(claim["tokens"])]
    connect = club.client.connect
    sockets = [await stack.enter_async_context(connect(s.match, s.token)) for s in seats]
    return Table(claim["match"], seats, sockets)


async def club(user, client, game, language, moves=0):
    """Yields the name of each screen of a club, while it shows."""
    page, names = user.page, CLASSES[language].split()
    await user.open("?club=new")
    await user.key("roster").fill("\n".join([*names[:-1], names[0]]))
    yield "roster"
    await user.press("submit", f"game.{game}", "member.3")
    await page.evaluate("scrollTo(0, 0)")
    yield "round"
    await user.press("member.3", "start-round")
    await page.wait_for_selector(".qr canvas, .share-link:only-child")
    yield "joining"
    made = await saved_club(user, client)
    async with AsyncExitStack() as stack:
        tables = [await take_table(stack, made, number) for number in range(5)]
        for table in tables:
            await play_well(table, moves)
        await made.claim(table=5)
        await page.wait_for_selector('[data-state="offline"] canvas[width]')
        yield "overview"
        await user.press("table.5")
        yield "seats"
        await user.press("close", "watch.0")
        await user.rest()
        yield "watching"
        await made.call("POST", "/end")
    await user.press("back", "tab.results")
    await page.wait_for_selector(".club-standings")
    yield "results"
    await made.deal([names[n::6] for n in range(6)], game, devices="phones")
    await user.open(f"?club={made.club}#join={made.join}")
    await user.key("member.2").wait_for()
    yield "names"
    await user.press("member.2")
    await user.key("not-me").wait_for()
    yield "waiting"
    host, *_ = await family(client, game, language, players=3)
    await user.open(f"?m={host.match}&tv=1")
    await page.wait_for_selector(".tv-players li")
    yield "television"
