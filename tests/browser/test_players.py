"""People and their keys: old storage, lost storage, a new phone, and play over days."""

import asyncio
import json

from msgspec.json import decode
from playwright.async_api import expect

from tests.browser.tour import become, family, finish, under_way
from tests.rig.tables import call, eventually, refused
from zootable_protocol.bodies import Seated, Subscription
from zootable_protocol.client import new_token

WAKE = 'document.dispatchEvent(new Event("visibilitychange"))'

NO_PUSH_SERVICE = """{
  const endpoint = "https://push.invalid/1", keys = { p256dh: "key", auth: "secret" };
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }) };
  PushManager.prototype.getSubscription = async () => subscription;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    (window.serverKey = applicationServerKey, subscription);
}"""

SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ body, tag }) => [body, tag])[0]"""


async def started(client, game="safari", **table):
    seats = await family(client, game, **table)
    await client.start(seats[0])
    return seats


async def stored_players(user):
    return json.loads(await user.page.evaluate("localStorage['zootable.players']"))


async def offline(server, match):
    async def nobody():
        return not server.get(f"/api/matches/{match}").json().get("online")

    await eventually(nobody)


async def test_a_shared_device_keeps_its_games_from_the_first_release_to_a_new_phone(
    visit, client, server
):
    shared, waiting = await started(client), await started(client)
    others = [await started(client, "takenoko") for _ in range(2)]
    async with under_way(client, "safari") as table:
        await finish(client, table)
    first_release = {
        "me": {"name": "Grandpa", "avatar": "panda"},
        "matches": [
            *({"match": one.match, "tokens": [one.token]} for _, one in others),
            {"match": table.code, "tokens": []},
            {"match": waiting[1].match, "tokens": [waiting[1].token], "guided": False},
            {"match": shared[0].match, "tokens": [seat.token for seat in shared]},
        ],
    }
    stored = [{"name": f"zootable.{k}", "value": json.dumps(v)} for k, v in first_release.items()]
    origin = {"origin": server.url.rstrip("/"), "localStorage": stored}
    tablet = await visit(storage_state={"origins": [origin]})
    await tablet.open()
    await tablet.until("() => JSON.parse(localStorage['zootable.matches']).length === 1")
    scored = any((await client.summary(table.code)).result.scores)
    await expect(tablet.key(table.code)).to_contain_text("win" if scored else "Nobody scored")
    assert (await client.summary(shared[0].match, shared[0].token)).seat == 0

    # The oldest of four games waits for one of the two, and so comes first.
    urgent = tablet.page.locator(".match-list .urgent")
    await expect(tablet.page.locator(".match-list a").first).to_contain_text("Mei's turn")
    await expect(urgent).to_have_text(["Mei's turn"])
    async with client.connect(waiting[0].match, waiting[0].token) as mei:
        await mei.act(["park", 0])
    await expect(urgent).to_have_text(["Grandpa's turn", "Mei's turn"])

    players = await stored_players(tablet)
    assert [player["name"] for player in players] == ["Grandpa", "Mei"]
    await tablet.until("() => localStorage['zootable.cookie']?.includes('Mei')")
    await tablet.page.evaluate("localStorage.clear()")
    await tablet.open(f"?m={shared[0].match}")
    for _ in shared:
        await tablet.play(await tablet.any_move())
    assert await stored_players(tablet) == players
    assert await tablet.page.evaluate("document.cookie") == ""

    await tablet.press("menu", "home", "playing-as", "key.copy.0")
    await tablet.sees("It copies the key", ".backdrop:not([inert])")
    link = await tablet.key("link").input_value()
    await tablet.press("close", "close")
    phone, asked = await visit(), []
    phone.page.on("request", lambda request: asked.append(request.url))
    await phone.open()
    await phone.key("code").fill(link)
    await phone.press("submit")
    await phone.sees("Play as Grandpa here?")
    await phone.check_access()
    assert not any(players[0]["key"] in url for url in [phone.page.url, *asked])
    await phone.press("accept-alone")
    await expect(phone.page.locator('[data-key^="manage."]')).to_have_count(4)
    await tablet.page.evaluate(WAKE)
    await expect(tablet.key(waiting[0].match)).to_have_count(0)
    await expect(tablet.key(shared[0].match)).to_be_visible()
    assert (await client.summary(waiting[1].match, waiting[1].token)).seat is None

    aside, ended = (seats[0].match for seats in others)
    await phone.press(f"manage.{aside}", "put_away")
    await expect(phone.key(aside)).to_have_count(0)
    await phone.press("show_put_away", f"manage.{aside}", "bring_back")
    await phone.press(f"manage.{ended}", "end", "confirm")
    await expect(phone.key(ended)).to_contain_text("Nobody scored")
    await expect(phone.page.locator(".match-list").first.locator("a")).to_have_count(3)


async def test_two_people_play_without_ever_being_online_together(visit, home):
    mei, grandpa = await visit(home.address), await visit(home.address)
    await mei.open()
    await mei.click('[data-game="safari"] [data-key="together"]')
    await mei.press("avatar.rabbit", "add-bot")
    link = await mei.key("link").input_value()
    match = link.partition("m=")[2][:8]
    await mei.key("room.first").select_option(label="Rabbit")
    await mei.click(".brand")
    await offline(home, match)

    await grandpa.open(link)
    await grandpa.press("avatar.panda")
    await grandpa.sees("3 / 4")
    await grandpa.click(".brand")
    await expect(grandpa.key(match)).to_contain_text("Not started")
    await offline(home, match)

    await mei.press(match, "start")
    await mei.play(["park", 0])
    await mei.press("menu", "home")
    await expect(grandpa.key(match)).to_contain_text("Your turn")
    await expect(mei.key(match)).to_contain_text("Panda's turn")
    await offline(home, match)

    await grandpa.press(match)
    await grandpa.play(await grandpa.any_move())
    await grandpa.press("menu", "nudge", "copy")
    await grandpa.hears("Copied.")
    assert await grandpa.key("link").input_value() == f"Rabbit, it's your turn in Safari! {link}"
    await expect(mei.key(match)).to_contain_text("Your turn")
    await expect(mei.page).to_have_title("● Your turn · Zootable")


async def test_a_phone_that_lost_everything_asks_all_its_seats_back(visit, client):
    *lost, oliver = await started(client, players=4)
    match, phone = oliver.match, await visit()
    async with client.connect(match, oliver.token) as friend:

        async def requests(count):
            await friend.until(lambda: len(friend.presence.requests) == count)
            return friend.presence.requests

        await phone.open(f"?m={match}")
        await phone.press("ask.3")
        await phone.sees("Oliver has this game open in another tab", ".sheet")
        await phone.press("close", "ask.0")
        await requests(1)
        await phone.press("withdraw.0")
        await requests(0)
        await phone.press("ask.0")
        await phone.sees("let Mei back in")
        await phone.press("ask.1")
        first = next(one for one in await requests(2) if one.seat == 0)
        await phone.page.reload()
        await phone.sees("let Grandpa back in")
        await phone.check_access()
        answer = f"/api/matches/{match}/requests/{first.id}"
        await client.request("POST", answer, dict, {"allow": True}, oliver.token)

    await phone.sees("Is it really Grandpa?")
    await phone.press("allow")
    await phone.hears("let Grandpa back in")
    await phone.press("menu", "grown-ups")
    await phone.click(phone.page.get_by_role("button", name="Mum plays on this device"))
    await phone.press("confirm")
    await phone.sees("Is it really Mum?")
    await phone.press("allow")
    for _ in lost:
        await phone.play(await phone.any_move())
    assert [(await client.summary(match, seat.token)).seat for seat in lost] == [None] * 3

    alone = await client.create("safari", "Bo")
    await client.add_bot(alone, "easy")
    await client.start(alone)
    await phone.open(f"?m={alone.match}")
    await phone.press("ask.0")
    await phone.sees(f"zootable reseat {alone.match} 0", ".sheet")


async def test_alerts_are_turned_on_and_a_push_is_shown(visit, client, whole_browser):
    mei, _ = await started(client)
    player = await visit(
        browser=whole_browser, language="zh", script=NO_PUSH_SERVICE, permissions=["notifications"]
    )
    page, calls, frames = player.page, asyncio.Queue(), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda text: frames.append(text)))

    # The server is not told of this subscription, and so sends nothing to it.
    async def note(route):
        calls.put_nowait(route.request)
        await route.fulfill(json={})

    await page.route("**/api/me/alerts", note)
    chromium, workers = await page.context.new_cdp_session(page), []
    chromium.on(
        "ServiceWorker.workerRegistrationUpdated", lambda r: workers.extend(r["registrations"])
    )
    await chromium.send("ServiceWorker.enable")
    await player.sit(mei)
    await player.press("menu", "players.alerts")
    request = await calls.get()
    assert decode(request.post_data, type=Subscription).language == "zh"
    assert (await client.summary(mei.match, request.headers["zootable-token"])).seat == 0
    server_key = await client.request("GET", "/api/alerts/key", dict)
    assert await page.evaluate("serverKey") == server_key["key"]
    assert any(json.loads(frame)["type"] == "seen" for frame in frames)

    push = json.dumps({"title": "Safari", "body": "輪到你了", "match": mei.match})
    worker = {"origin": player.url, "registrationId": workers[-1]["registrationId"]}
    await chromium.send("ServiceWorker.deliverPushMessage", worker | {"data": push})
    assert await eventually(lambda: page.evaluate(SHOWN)) == ["輪到你了", mei.match]

    await player.press("players.alerts")
    assert (await calls.get()).method == "DELETE"


async def test_an_opened_record_is_listed_and_can_be_deleted(visit, client):
    async with under_way(client, "safari") as table:
        await finish(client, table)
    reader = await visit()
    await reader.open()
    record = {"name": "game.json", "mimeType": "", "buffer": await client.record(table.code)}
    await reader.page.set_input_files("[type=file]", record)
    await reader.rest()
    copy = reader.page.url.partition("m=")[2][:8]
    await reader.open()
    await reader.press(f"manage.{copy}", "delete", "confirm")
    await expect(reader.key(copy)).to_have_count(0)
    await refused("no_such_match", client.summary(copy))


async def test_my_games_shows_who_asks_for_a_seat_and_for_a_rematch(visit, client):
    async with under_way(client, "safari") as over:
        await finish(client, over)
    running = await client.create("safari", "Mei", first=1, token=over.seats[0].token)
    await client.join(running.match, "Grandpa")
    await client.start(running)
    mei = await visit()
    await become(mei, running.token, "en")
    await expect(mei.key(running.match)).to_contain_text("Grandpa's turn")

    asker = Seated(running.match, 1, new_token())
    await call(client, asker, "POST", "/requests", {"seat": 1, "token": asker.token})
    await call(client, over.seats[1], "POST", "/rematch")
    urgent = mei.page.locator(".match-list").first.locator(".urgent")
    await expect(urgent).to_have_text(["Grandpa asks for their seat", "Play again?"])
    await call(client, over.seats[0], "POST", "/rematch")
    await expect(mei.key(over.code)).not_to_contain_text("Play again?")
