"""A walk through every screen, for the screenshots and for axe-core."""

import asyncio
from contextlib import asynccontextmanager
from functools import reduce
from operator import or_
from pathlib import Path
from random import Random

from msgspec import convert

from tests.rig.tables import Table, call, eventually
from zootable.bundles.registry import GAMES, bundle_of
from zootable.games.interface import Setup, Sight
from zootable_protocol.bodies import NewMatch, NewSeat, Seated
from zootable_protocol.client import new_token
from zootable_protocol.events import TABLE_EVENTS
from zootable_protocol.terms import Settings

NAMES = {
    "en": ("Mei", "Grandpa", "Mum", "Oliver", "Auntie Lin", "Dad"),
    "zh": ("小美", "阿公", "媽媽", "小寶", "林阿姨", "爸爸"),
}
CARELESS = Path(__file__).parents[1] / "fixtures/careless"
REVIEW_SECONDS = 120
"""A review runs at the lowest priority, so on a busy machine it waits long."""
FACES = ("rabbit", "panda", "sheep", "monkey", "chicken", "pig")


async def family(client, game, language="en", players=None, **table):
    """Seats at a new table, with names and faces."""
    names, people = NAMES[language], range(1, players or GAMES[game].min_players)
    body = NewMatch(game, names[0], first=0, avatar=FACES[0], **table)
    host = await client.request("POST", "/api/matches", Seated, body)
    path = f"/api/matches/{host.match}/seats"
    guests = [NewSeat(names[n], avatar=FACES[n]) for n in people]
    return [host] + [await client.request("POST", path, Seated, guest) for guest in guests]


@asynccontextmanager
async def under_way(client, game, language="en", players=None):
    seats = await family(client, game, language, players, settings=Settings(pace=0))
    await client.start(seats[0])
    sockets = [await client.connect(s.match, s.token).__aenter__() for s in seats]
    try:
        yield Table(seats[0].match, seats, sockets)
    finally:
        await asyncio.gather(*(socket.__aexit__(None, None, None) for socket in sockets))


async def play_well(table, moves):
    """Play as a bot would, and on to the first seat's turn."""
    first = table.players[0]
    rules = GAMES[first.public["game_id"]]
    setup = Setup(len(table.seats), 0, first.public["options"])
    any_event = reduce(or_, (*TABLE_EVENTS, *bundle_of(rules).wire.events))
    while not first.finished and (moves > 0 or not first.legal):
        player, moves = table.on_turn, moves - 1
        public = convert(player.public["game"], bundle_of(rules).wire.public, str_keys=True)
        private = convert(player.private["game"], bundle_of(rules).wire.private, str_keys=True)
        events = tuple(convert(event, any_event) for event in player.events)
        sight = Sight(setup, player.seat, public, private, player.legal, events)
        await table.act(bundle_of(rules).policy.choose("normal", sight, moves).action)


async def finish(client, table):
    """End a match soon: the host calls the last round."""
    host = table.seats[0]
    await client.request("POST", f"/api/matches/{host.match}/last-round", dict, {}, host.token)
    await table.settle((await client.summary(table.code)).seq)
    await table.play()


async def _sheet(user, *keys):
    await user.press(*keys)
    await user.page.wait_for_selector(".sheet")


async def lobby(user, client, game, language):
    """Yields the name of each screen before a match, while it shows."""
    page = user.page
    await user.open()
    await page.wait_for_selector(".games")
    yield "home"
    await user.click(f'[data-game="{game}"] [data-key="together"]')
    await page.wait_for_selector(".sheet")
    yield "who"
    await user.press("avatar.panda", "add-bot")
    await page.wait_for_selector(".seats li:nth-child(2)")
    await user.press("settings")
    await page.wait_for_selector(".qr canvas, .share-link:only-child")
    yield "room"
    host, *_ = await family(client, game, language, settings=Settings(listed=True))
    await user.open(f"?m={host.match}")
    await page.wait_for_selector(".join")
    yield "join"
    await user.click(".brand")
    await page.wait_for_selector(".match-list a")
    yield "home-again"
    user.tolerate("status of 404")
    await user.open("?m=AAAAAAAA")
    await page.wait_for_selector(".centred")
    yield "no-such-table"


async def interruptions(user, client, game, language):
    """Yields the name of each thing that can come over a table, while it shows."""
    page = user.page
    await user.open()
    await user.click(f'[data-game="{game}"] [data-key="computer"]')
    await page.wait_for_selector(".tip p")
    yield "tip"
    await user.press("menu", "invite")
    await page.wait_for_selector(".qr canvas, .share-link:only-child")
    yield "invitation"
    await user.open()
    await page.wait_for_selector('[data-key="level"]')
    yield "home-after-a-game"
    await _sheet(user, "device", "players")
    await user.key("add-player").wait_for()
    yield "players"
    async with under_way(client, game, language, GAMES[game].max_players) as table:
        await table.play(6)
    (host, guest, *_), path = table.seats, f"/api/matches/{table.code}"
    await user.sit(host)
    await client.request("PATCH", path, dict, {"settings": {"clock": 300}}, host.token)
    await client.request("POST", f"{path}/last-round", dict, {}, host.token)
    async with client.connect(table.code), client.connect(table.code, guest.token) as chatty:
        await user.page.wait_for_selector(".clock")
        await user.page.evaluate("document.querySelector('.notice')?.remove()")
        await chatty.react("well_done")
        await user.until("() => heard.some((line) => /Well done|好棒/.test(line))")
        yield "busy"

    async def gone():
        return 2 not in (await client.summary(table.code)).online

    await eventually(gone)
    await client.request("POST", f"{path}/requests", dict, {"seat": 2, "token": new_token()})
    await page.wait_for_selector('[data-key="allow"]')
    yield "request"
    await user.press("refuse")
    await user.key("log").dispatch_event("click")
    yield "log"
    # The curtain is for whoever is on turn, once a second seat is at the device.
    await user.sit(table.seats[(await client.summary(table.code)).turn or 1])
    await page.wait_for_selector(".curtain")
    yield "curtain"


async def match(user, client, game, language, players=None, length=6):
    """Yields the name of each screen of a match, while it shows."""
    page = user.page
    async with under_way(client, game, language, players) as table:
        await user.sit(table.seats[0])
        await user.reach(table.players[0].seq)
        yield "early"
        await play_well(table, length)
        await user.reach(table.players[0].seq)
        if not table.players[0].finished:
            yield "late"
            for name in ("menu", "rules", "react"):
                await _sheet(user, name)
                yield name
                if name != "react":
                    await user.press({"menu": "grown-ups", "rules": "tab.cards"}[name])
                    yield f"{name}-more"
                await user.press("close")
            await _sheet(user, "menu", "grown-ups", "last_round")
            await page.wait_for_selector('[data-key="confirm"]')
            yield "confirmation"
            await user.sit(table.seats[0])
            await user.click(page.locator(".chip").last)
            await page.wait_for_selector(".sheet")
            yield "player"
            await user.open(f"?m={table.code}&tv=1")
            await user.rest()
            yield "television"
            await user.sit(table.seats[0])
            await finish(client, table)
        await page.wait_for_selector(".results .award b")
        yield "results"
        await user.press("watch-replay", "slider")
        await user.rest()
        yield "replay"
        await _sheet(user, "more")
        yield "replay-more"
        await user.press("close", "move_on", "more", "fork")
        await page.wait_for_selector('[data-key="submit"]')
        yield "fork"


async def open_record(user, client, game, query="&review=1"):
    """A short match in which the first seat has costly turns. Returns its code."""
    code = await client.import_record((CARELESS / f"{game}.json").read_bytes())
    await user.open(f"?m={code}&at=0{query}")
    return code


async def review(user, client, game):
    """Yields the name of each screen of a review, while it shows."""
    page = user.page
    await open_record(user, client, game)
    await page.wait_for_selector(".turn-card", timeout=REVIEW_SECONDS * 1000)
    await user.until("() => !document.querySelector('.steps ol:empty')")
    yield "review"
    if await user.key("review.grown-ups").count():
        await user.press("review.grown-ups")
    await page.locator(".luck-bar").scroll_into_view_if_needed()
    yield "review-luck"
    await user.press("review.show.1")
    await page.wait_for_selector(".practice")
    await user.rest()
    yield "better-turn"
    while await user.key("next").is_visible():
        await user.press("next")
        await user.rest()
    await page.wait_for_selector(".verdict")
    yield "verdict"


async def played_by(client, key, game, language, moves):
    """A short match of the key's against Grandpa and a robot. Returns its code."""
    names = NAMES[language]
    body = NewMatch(game, names[0], first=0, token=key, avatar=FACES[0], settings=Settings(pace=0))
    host = await client.request("POST", "/api/matches", Seated, body)
    guest = NewSeat(names[1], avatar=FACES[1], token=key[::-1])
    await client.request("POST", f"/api/matches/{host.match}/seats", Seated, guest)
    await client.add_bot(host, "easy")
    await client.start(host)

    async def play(token):
        async with client.connect(host.match, token) as player:
            luck = Random(moves)
            while True:
                await player.until(lambda: player.legal or player.finished)
                if player.finished:
                    return
                if player.seq > moves and not player.public.get("last_round"):
                    await call(client, host, "POST", "/last-round", {})
                await player.act(luck.choice(player.legal))

    await asyncio.gather(play(key), play(key[::-1]))
    return host.match


async def become(user, key, language="en"):
    await user.open(f"#key={key}&name={NAMES[language][0]}&avatar={FACES[0]}")
    await user.press("accept")
    await user.page.wait_for_selector(".games")


async def progress(user, client, game, language):
    """Yields the name of each screen of a player's progress, while it shows."""
    await user.open("?progress")
    await user.page.wait_for_selector(".nothing-yet")
    yield "progress-none"
    key = new_token()
    for moves in (40, 80, 60):
        await played_by(client, key, game, language, moves)
    await become(user, key, language)
    await user.press("progress")
    await user.page.wait_for_selector(".results-chart li:nth-child(3)")
    yield "progress"
