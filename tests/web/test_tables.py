import asyncio
import json

import pytest

from tests.rig.sockets import bare
from tests.rig.tables import call, end_now, playing, refused, seat
from zootable_protocol.bodies import Seated, Summary
from zootable_protocol.terms import Settings


def test_the_games_are_listed_with_their_options(http):
    games = {game["id"]: game for game in http.get("/api/games").json()}
    assert {game: (g["min_players"], g["max_players"]) for game, g in games.items()} == {
        "takenoko": (2, 4),
        "safari": (2, 4),
        "touch": (3, 6),
    }
    assert games["safari"]["options"] == {"swap": {"default": False, "choices": [False, True]}}


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ('{"game": "chess", "name": "A"}', "no_such_game", "chess"),
        ('{"game": "safari", "name": ""}', "bad_name", "1 to 24"),
        ('{"game": "safari", "name": " \\u3000 "}', "bad_name", "1 to 24"),
        ('{"game": "safari", "name": "%s"}' % ("熊" * 25), "bad_name", "not 25"),
        ('{"game": "safari", "name": "a\\u001b[2J"}', "bad_name", "U+001B"),
        ('{"game": "safari", "name": "a\\ud83d"}', "malformed", "valid"),
        ('{"game": "safari", "name": "\\u200b"}', "bad_name", "can be seen"),
        ('{"game": "safari", "name": 7}', "malformed", "$.name"),
        ('{"game": "safari", "name": "A", "options": {"fly": true}}', "bad_option", "fly"),
        ('{"game": "safari", "name": "A", "options": {"swap": "yes"}}', "bad_option", "swap"),
        ('{"game": "safari", "name": "A", "options": {"swap": 1}}', "malformed", "options"),
        ('{"game": "safari", "name": "A", "first": 4}', "bad_first", "Seat 4"),
        ('{"game": "safari", "name": "A", "first": true}', "malformed", "$.first"),
        ('{"game": "safari", "name": "A", "token": "short"}', "malformed", "$.token"),
        ('{"game": "safari"', "malformed", "truncated"),
        ('{"x": %s}' % ("[" * 15000), "malformed", "valid"),
        ('{"x": "%s"}' % ("a" * 20000), "too_large", "16,384"),
    ],
    ids=range(17),
)
def test_a_bad_table_is_refused_with_its_cause(http, body, code, cause):
    response = http.post("/api/matches", content=body)
    assert response.is_client_error
    assert response.json()["code"] == code
    assert cause in response.json()["message"]


async def test_names_are_kept_as_text(client):
    name = "<b>小美</b>👨‍👩‍👧"
    host = await client.create("safari", f"  {name} ")
    assert (await client.view(host.match)).public["seats"]["0"]["name"] == name


async def test_a_code_works_however_it_is_typed(client):
    code = (await client.create("safari", "A")).match
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    alike = code.translate(str.maketrans("01528V", "OlSZBU"))
    for typed in (code.lower(), f" {code[:4]}-{code[4:]} ", wide, alike, "　".join(code)):
        assert (await client.summary(typed)).match == code
    await refused("no_such_match", client.summary(code[:-1]))


async def test_only_the_host_starts_and_only_once(client):
    host = await client.create("safari", "A")
    await refused("too_few_players", client.start(host))
    guest = await client.join(host.match, "B")
    await refused("not_host", client.start(guest))
    await refused("bad_token", client.start(Seated(host.match, 0, "x" * 32)))
    await refused("bad_token", client.start(Seated(host.match, 0)))
    await refused("bad_first", client.start(host, first=2))
    await asyncio.gather(client.start(host, first=1), client.start(host, first=1))
    view = await client.view(host.match)
    assert (view.seq, view.public["turn"]) == (3, 1)
    await refused("already_started", client.join(host.match, "C"))


async def test_the_host_changes_options_until_the_start_and_settings_after(client):
    host, guest = await seat(client, "safari")
    change = {"options": {"swap": True}, "first": None, "settings": {"hints": False}}
    await refused("not_host", call(client, guest, "PATCH", body=change))
    await call(client, host, "PATCH", body=change)
    public = (await client.view(host.match)).public
    assert (public["options"], public["settings"]["hints"]) == ({"swap": True}, False)
    assert "first" not in public
    await client.start(host)
    await refused("already_started", call(client, host, "PATCH", body={"options": {"swap": False}}))
    await call(client, host, "PATCH", body={"settings": {"clock": 60}})
    settings = (await client.summary(host.match)).settings
    assert settings == Settings(hints=False, clock=60)


async def test_a_table_is_listed_only_while_its_host_wants(client):
    async def listed():
        return [table.match for table in await client.request("GET", "/api/tables", list[Summary])]

    host = await client.create("safari", "A")
    assert host.match not in await listed()
    await call(client, host, "PATCH", body={"settings": {"listed": True}})
    assert host.match in await listed()
    await call(client, host, "PATCH", body={"settings": {"listed": False}})
    assert host.match not in await listed()


async def test_barring_spectators_sends_away_those_who_watch(server, client):
    host = await client.create("safari", "A")
    async with bare(server, host.match) as spectator:
        await call(client, host, "PATCH", body={"settings": {"spectators": False}})
        assert (await spectator.next("refused", "update"))["code"] == "no_spectators"
        assert await spectator.close_code() == 1008
    for path in ("/view", "/events", "/history", "/record"):
        await refused("no_spectators", call(client, Seated(host.match, 0), "GET", path))
    assert (await client.join(host.match, "B")).seat == 1


async def test_only_a_match_that_is_not_running_can_be_deleted(server, client):
    async with playing(client, game="safari") as table:
        host, guest = table.seats
        await refused("not_finished", call(client, host, "DELETE"))
        await end_now(client, table)
    await refused("not_host", call(client, guest, "DELETE"))
    async with bare(server, table.code) as spectator:
        await call(client, host, "DELETE")
        assert (await spectator.next("refused"))["code"] == "no_such_match"
    await refused("no_such_match", client.view(table.code))


async def test_a_rematch_waits_for_each_person_and_the_next_seat_begins(client):
    async with playing(client, game="safari", options={"swap": True}) as table:
        first, second = table.seats
        await refused("not_finished", call(client, second, "POST", "/rematch"))
        await end_now(client, table)
        again = await call(client, second, "POST", "/rematch", answer=Seated)
        assert again == await call(client, second, "POST", "/rematch", answer=Seated)
        await table.players[0].until(lambda: table.players[0].presence.rematch == again.match)
    waiting = await client.summary(again.match)
    assert (waiting.status, waiting.host, waiting.seats[0].vacant) == ("open", 0, True)
    assert (await call(client, first, "POST", "/rematch", answer=Seated)).match == again.match
    public = (await client.view(again.match, first.token)).public
    assert (public["status"], public["turn"], public["options"]) == ("playing", 1, {"swap": True})


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/api/nothing", 404), ("PUT", "/api/games", 405), ("GET", "/%2e%2e/LICENSE", 404)],
)
def test_an_unknown_route_gets_a_problem(http, method, path, status):
    response = http.request(method, path)
    assert (response.status_code, response.json()["code"]) == (status, "not_found")


@pytest.mark.parametrize("cut", ["Mei \ud83d", "\ud83d Mei", "\udc3c"], ids=range(3))
def test_a_name_cut_inside_an_emoji_is_refused_for_that(http, cut):
    def message(**body):
        return http.post("/api/matches", content=json.dumps(body)).json()["message"]

    assert "half a character" in message(game="safari", name=cut)
    assert "`game`" in message(name="Mei 🐼")


def test_a_request_that_offers_http_2_keeps_its_body(http):
    offer = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": ""}
    response = http.post("/api/matches", json={"game": "safari", "name": "A"}, headers=offer)
    assert response.status_code == 201
