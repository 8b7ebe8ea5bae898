"""One key for all of a player's games."""

import json

import redis

from tests.cli.command import output
from tests.rig.server import Server, wait_until
from tests.rig.sockets import bare
from tests.rig.tables import call, end_now, eventually, my_games, playing, refused, seat
from zootable.service.players import PAGE_SIZE
from zootable.store.embedded import shared_store
from zootable_protocol.bodies import Imported, Seated
from zootable_protocol.client import Client, new_token
from zootable_protocol.terms import Settings


async def game_of(client, key, first, pace=5000):
    """The key has seat 1, and a person or, as seat 2, a bot begins."""
    host = await client.create("safari", "Host", first=first, settings=Settings(pace=pace))
    me = await client.join(host.match, "Me", token=key)
    await client.add_bot(host, "random")
    await client.start(host)
    return me


async def test_the_games_that_wait_for_me_come_first_however_old_and_pages_miss_none(client):
    key = new_token()
    assert await my_games(client, key) == []
    waiting, over = await game_of(client, key, first=1), await game_of(client, key, first=0)
    others = [(await game_of(client, key, first=0)).match for _ in range(PAGE_SIZE)]
    await call(client, over, "POST", "/end")
    games = await my_games(client, key)
    assert [game.match for game in games[:: len(games) - 1]] == [waiting.match, over.match]
    assert sorted(game.match for game in games[1:-1]) == sorted(others)
    assert [(game.seat, game.turn, game.waits) for game in games[:2]] == [
        (1, 1, True),
        (1, 0, False),
    ]


async def test_a_game_waits_for_me_only_while_i_can_move_in_it(client):
    key = new_token()
    me = await game_of(client, key, first=1)

    async def waits():
        return [game.waits for game in await my_games(client, key)]

    for path, on, off in [
        ("/seats/1/hand-over", {"bot": "easy"}, {}),
        ("/pause", {"paused": True}, {"paused": False}),
    ]:
        await call(client, me, "POST", path, on)
        assert await waits() == [False]
        await call(client, me, "POST", path, off)
        assert await waits() == [True]
    async with client.connect(me.match, key) as table:
        while table.legal:
            await table.act(table.legal[0])
    assert await waits() == [False]
    await call(client, me, "PUT", "/put-away", {"put_away": True})
    assert await waits() == []
    assert len(await my_games(client, key, "put_away=1")) == 1


async def test_a_table_that_i_left_or_that_was_deleted_is_not_mine(client):
    key, (host, _), (other, _) = new_token(), await seat(client), await seat(client)
    me = await client.join(host.match, "Me", token=key)
    await client.join(other.match, "Me", token=key)
    assert len(await my_games(client, key)) == 2
    await call(client, me, "DELETE", "/seats/2")
    await call(client, other, "DELETE")
    assert await my_games(client, key) == []


async def test_a_new_key_shuts_the_old_one_out_of_every_game_and_changes_no_record(server, client):
    key, new = new_token(), new_token()
    running = await game_of(client, key, first=1)
    async with playing(client, game="safari") as old:
        await end_now(client, old)
    record = await client.record(old.code)
    rematch = await call(client, old.seats[1], "POST", "/rematch")
    await call(client, old.seats[0], "POST", "/keys", {"token": key})
    async with bare(server, running.match, key) as other_device:
        for _ in range(2):
            await client.request("POST", "/api/me/key", dict, {"token": new}, key)
        assert (await other_device.next("refused"))["code"] == "bad_token"
    assert await my_games(client, key) == []
    assert [game.match for game in await my_games(client, new)] == [running.match, old.code]
    await refused("bad_token", client.view(old.code, old.seats[0].token))
    assert await client.record(old.code) == record
    assert await client.join(rematch["match"], "Me", token=new) == Seated(rematch["match"], 0, new)


async def test_my_games_and_the_bots_turns_come_back_from_the_logs_alone(tmp_path):
    key, first, second = new_token(), tmp_path / "first", tmp_path / "second"
    with Server(data=first) as server:
        async with Client(server.url) as client:
            away, waiting = [await game_of(client, key, first=n) for n in (0, 1)]
            await call(client, away, "PUT", "/put-away", {"put_away": True})
            host = await client.create("safari", "Me", first=1, settings=Settings(pace=1000))
            await client.add_bot(host, "random")
            await call(client, host, "POST", "/keys", {"token": key})
            await client.start(host)
        server.stop()
        output("backup", tmp_path / "backup", "--data", first)
    output("restore", tmp_path / "backup", "--data", second)
    with shared_store(second) as url, redis.Redis.from_url(url) as store:
        for derived in {*store.scan_iter()} - {*store.scan_iter("*:log")}:
            store.delete(derived)

        def moves():
            return store.xlen(f"zootable:{{{host.match}}}:log")

        before = moves()
        with Server(redis=url) as server:
            wait_until(lambda: moves() > before)
            async with Client(server.url) as client:

                async def both_wait():
                    games = await my_games(client, key)
                    return len(games) == 2 and all(game.waits for game in games) and games

                games = await eventually(both_wait)
    assert [game.match for game in games] == [host.match, waiting.match]


async def test_a_rematch_that_its_only_player_leaves_is_no_longer_offered(client):
    async with playing(client, game="safari") as table:
        await end_now(client, table)
        other = table.players[0]
        again = await call(client, table.seats[1], "POST", "/rematch", answer=Seated)
        await other.until(lambda: other.presence.rematch)
        await call(client, again, "DELETE", "/seats/1")
        await other.until(lambda: not other.presence.rematch)


async def test_a_request_is_withdrawn_by_its_asker_alone(client):
    host, _ = await seat(client)
    asker = Seated(host.match, 1, new_token())
    asked = await call(client, asker, "POST", "/requests", {"seat": 1, "token": asker.token})
    assert (await client.summary(host.match, asker.token)).request == asked["id"]
    path = f"/requests/{asked['id']}"
    await refused("bad_token", call(client, Seated(host.match, 1, new_token()), "DELETE", path))
    for _ in range(2):
        await call(client, asker, "DELETE", path)
    await refused("no_such_request", call(client, host, "POST", path, {"allow": True}))


async def test_whoever_opened_a_record_can_delete_it(client):
    async with playing(client, game="safari") as table:
        await call(client, table.seats[0], "POST", "/pause", {"paused": True})
    await eventually(lambda: ended(client, table.seats[0]))
    record = await client.record(table.code)
    assert [entry["type"] for entry in json.loads(record)["entries"][-2:]] == ["pause", "end"]
    opened = await client.request("POST", "/api/records", Imported, record)
    await refused("bad_token", call(client, Seated(opened.match, 0, new_token()), "DELETE"))
    await call(client, opened, "DELETE")
    await refused("no_such_match", client.summary(opened.match))


async def ended(client, who):
    return not (await client.summary(who.match)).online and await call(client, who, "POST", "/end")


def test_the_cookie_gives_the_keys_back_to_our_own_page_and_opens_nothing(server):
    players = {"players": [{"key": new_token(), "name": "熊" * 24} for _ in range(16)]}
    with server.http(headers={"origin": server.url}) as page:
        cookie = page.put("/api/device/players", json=players).headers["set-cookie"]
        assert {"HttpOnly", "SameSite=strict"} <= set(cookie.split("; "))
        assert page.post("/api/device/restore").json() == players
        carried = {"cookie": cookie.partition(";")[0]}
        assert page.get("/api/me/matches", headers=carried).status_code == 401
        damaged = {"cookie": carried["cookie"][:-9]}
        assert page.post("/api/device/restore", headers=damaged).json() == {"players": []}
    with server.http(headers=carried) as elsewhere:
        for origin in ({}, {"origin": "http://127.0.0.1:1"}, {"origin": "null"}):
            assert elsewhere.post("/api/device/restore", headers=origin).status_code == 403
