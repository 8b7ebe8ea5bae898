"""A club's routes, used as an organiser, a tablet, a phone and a stranger would."""

import asyncio
import csv
import io

import pytest

from tests.rig.clubs import Club
from tests.rig.sockets import bare
from tests.rig.tables import call, refused
from tests.scripts.test_schemas import check
from zootable.club import limits
from zootable_protocol.bodies import Seated
from zootable_protocol.client import new_token

PAIRS = [["Amy", "Ben"], ["Cy", "Dee"]]


@pytest.fixture
async def club(client):
    return await Club.make(client)


async def sit(client, match, seat, **body):
    path = f"/api/matches/{match}/seats"
    return await client.request("POST", path, Seated, {"seat": seat, **body})


async def public(client, match):
    return (await client.view(match)).public


def names(view):
    return [seat["name"] for seat in view["seats"].values()]


async def test_seats_are_named_and_vacant_and_a_full_table_starts(client, club):
    tables = [["Amy", "Amy", {"bot": "easy"}], ["Amy", "Ben"]]
    settings = {"listed": True, "clock": 60}
    first, second = await club.deal(tables, settings=settings, options={"swap": True})
    dealt = await public(client, first)
    assert names(dealt) == ["Amy", "Amy 2", "Bot"]
    assert [seat.get("vacant") for seat in dealt["seats"].values()] == [True, True, None]
    assert (dealt["options"], dealt["settings"]["clock"]) == ({"swap": True}, 60)
    assert list((await club.call("GET"))["members"].values()) == ["Amy", "Amy", "Amy", "Ben"]

    ben = await client.join(second, "Ben")
    assert ben.seat == 1
    await refused("table_full", sit(client, second, 1, name="Eve"))
    await refused("no_such_seat", sit(client, second, 2, name="Eve"))
    await call(client, ben, "DELETE", "/seats/1")
    assert (await public(client, second))["seats"]["1"]["vacant"]
    await sit(client, second, 1, name="A nickname")
    assert (await public(client, second))["status"] == "open"
    await sit(client, second, 0)
    started = await public(client, second)
    assert (started["status"], names(started)) == ("playing", ["Amy", "Ben"])
    listed = await client.request("GET", "/api/tables", list)
    assert not {first, second} & {table["match"] for table in listed}

    # The same names are the same members in the next round, and an id deals it once.
    again = await club.deal([["Amy", "Amy", "Amy", "Ben"]], id="two")
    assert await club.deal([["Amy", "Ben"]], id="two") == again
    assert len((await club.call("GET"))["members"]) == 4


async def test_a_bad_round_names_its_fault_and_changes_nothing(club):
    for code, words, tables in [
        ("too_few_players", "Table 2 has 1", [["A", "B"], ["C"]]),
        ("table_full", "Table 1 has 5", [list("ABCDE")]),
        ("bad_name", "Table 2", [["A", "B"], ["C", "x" * 25]]),
        ("too_few_players", "needs a person", [[{"bot": "easy"}] * 2]),
        ("malformed", "exactly one", [["A", {}]]),
        ("stale", "no member 9", [["A", {"member": 9}]]),
        ("malformed", "not 0", []),
        ("too_large", "250", [["A", "B"]] * (limits.MAX_TABLES_A_ROUND + 1)),
        ("too_large", "bytes", [["A" * limits.MAX_CLUB_BODY_BYTES]]),
    ]:
        assert words in await refused(code, club.deal(tables))
    await refused("bad_option", club.deal(PAIRS, helpers=["wings"]))
    await refused("no_such_game", club.deal(PAIRS, game="chess"))
    assert (await club.call("GET"))["seq"] == 1


async def test_a_pause_holds_every_table_even_one_that_starts_later(server, client, club):
    running, late = await club.deal(PAIRS, settings={"clock": 15})
    host = Seated(running, 0, (await club.claim())["tokens"][0])
    for _ in range(2):
        await club.call("POST", "/pause", {"paused": True})
        await club.call("POST", "/last-round")
    await refused("not_host", call(client, host, "POST", "/pause", {"paused": False}))
    await club.claim()
    for match in (running, late):
        view = await public(client, match)
        assert (view["status"], view["paused"], view["last_round"]) == ("playing", True, True)
    async with bare(server, running, host.token) as socket:
        move = {"type": "act", "id": "a", "seq": socket.first["seq"], "action": ["roll"]}
        assert (await socket.ask(move))["code"] == "paused"
    await club.call("POST", "/pause", {"paused": False})
    assert "paused" not in await public(client, late)


async def test_no_child_settles_a_game_while_the_others_phones_lock_in_a_break(client, club):
    (match,) = await club.deal([["Amy", "Ben"]])
    amy, _ = [await sit(client, match, seat) for seat in (0, 1)]
    await club.call("POST", "/pause", {"paused": True})
    for path, body in (("/end", {}), ("/last-round", {}), ("/seats/1/hand-over", {"bot": "easy"})):
        await refused("not_host", call(client, amy, "POST", path, body))
    await club.call("POST", "/pause", {"paused": False})
    await call(client, amy, "POST", "/end", {})


async def test_of_two_organisers_who_deal_at_once_one_is_refused(client, club):
    deals = (club.deal(PAIRS, after=0, id=name) for name in "ab")
    answers = await asyncio.gather(*deals, return_exceptions=True)
    codes = [getattr(answer, "code", None) for answer in answers]
    assert set(codes) == {None, "stale"}
    assert await club.deal(PAIRS, after=0, id="ab"[codes.index(None)]) in answers
    assert (await club.call("GET"))["round"]["number"] == 1


async def test_a_child_cannot_list_copy_or_delete_the_clubs_match(client, club):
    (match,) = await club.deal([["Amy", "Ben"]])
    host = await sit(client, match, 0)
    await refused("not_host", call(client, host, "PATCH", "", {"settings": {"listed": True}}))
    await refused("not_host", call(client, host, "PATCH", "/seats/0", {"name": "Ben"}))
    await sit(client, match, 1)
    await club.call("POST", "/end")
    await refused("not_host", call(client, host, "DELETE"))
    await refused("not_host", call(client, host, "POST", "/rematch"))
    await refused("not_host", call(client, host, "POST", "/forks", {"at": 4, "name": "X"}))


async def test_tablets_that_scan_at_once_get_a_table_each_and_keep_it(server, client, club):
    tables = [[f"{row}{n}" for n in range(3)] for row in "ABCDEF"]
    matches, secrets = await club.deal(tables), [new_token() for _ in range(6)]
    claims = await asyncio.gather(*map(club.claim, secrets))
    assert sorted(claim["match"] for claim in claims) == sorted(matches)
    assert {len(claim["tokens"]) for claim in claims} == {3}
    assert await club.claim(secrets[2]) == claims[2]
    await refused("table_full", club.claim())

    table, match, (token, *_) = (claims[0][key] for key in ("table", "match", "tokens"))
    async with bare(server, match, token) as old:
        await refused("seat_online", club.claim(table=table, take="offline"))
        await club.call("POST", f"/tables/{match}/release")
        assert (await old.next("refused"))["code"] == "bad_token"
    await refused("table_full", club.claim(secrets[0], take="own"))
    assert (await club.claim())["match"] == match
    # A tablet that has lost its storage comes back as a stranger.
    assert (await club.claim(table=table, take="offline"))["match"] == match

    await club.deal(tables)
    assert (await club.claim(secrets[3], table=4))["table"] == 4


async def test_robots_and_latecomers_and_the_record_that_they_leave(client):
    club = await Club.make(client, ["Amy", "Ben", "Cy", "Dee"])
    (match,) = await club.deal([["Amy", "Ben"]], settings={"pace": 5000})

    def put(seat, **who):
        return club.call("PUT", f"/tables/{match}/seats/{seat}", who)

    await club.claim(phone := new_token(), member=1)
    await refused("table_full", club.claim(member=1))
    await refused("no_such_seat", club.claim(member=3))
    await refused("table_full", put(0, name="Eve"))
    await refused("already_seated", put(2, member=1))
    await put(2, member=3)
    await club.claim(member=3)
    await put(1, bot="easy")
    assert (await public(client, match))["status"] == "playing"
    await refused("already_started", put(3, member=4))
    await put(1, name="Eve")
    assert list((await club.call("GET"))["members"].values())[3:] == ["Dee", "Eve"]
    await club.claim(member=5)
    await put(0, bot="easy")
    assert (await public(client, match))["seats"]["0"]["away"]
    await put(0, member=1)
    await club.call("POST", f"/tables/{match}/release?seat=0")
    await refused("table_full", club.claim(phone, member=1, take="own"))

    await club.call("POST", "/end")
    rows = (await club.guest.call("GET", "/results"))["standings"]
    assert {row["name"]: row["played"] for row in rows} == {"Amy": 1, "Eve": 1, "Cy": 1}
    copy = await client.import_record(await client.record(match))
    assert names(await public(client, copy)) == ["Amy", "Eve", "Cy"]


async def test_the_spreadsheet_has_a_row_for_each_player(http, club):
    await club.deal([["=1+1", "王小明"], ['a,"b"', "007"]])
    await club.claim()
    await club.call("POST", "/end")
    await club.deal([["王小明", {"bot": "easy"}]])
    path, key = f"/api/clubs/{club.club}/results.csv", {"zootable-token": club.token}
    answer = http.get(path, headers=key)
    assert (
        answer.content.startswith(b"\xef\xbb\xbf") and "text/csv" in answer.headers["content-type"]
    )
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert [(row["Round"], row["Member"], row["Name"], row["Finished"]) for row in rows] == [
        ("1", "1", "'=1+1", "1"),
        ("1", "2", "王小明", "1"),
        ("2", "2", "王小明", "0"),
        ("2", "", "Bot", "0"),
    ]
    assert "姓名" in http.get(f"{path}?language=zh", headers=key).text


async def test_only_its_keys_open_a_club_and_deleting_it_leaves_nothing(server, http, client, club):
    match, _ = await club.deal(PAIRS)
    seat = (await club.claim())["tokens"][0]
    other = await Club.make(client)
    for token in (None, seat, other.token, other.join, club.club):
        headers = {"zootable-token": token} if token else {}
        for path in ("", "/results", "/results.csv"):
            answer = http.get(f"/api/clubs/{club.club}{path}", headers=headers)
            assert answer.status_code == 401 and "Amy" not in answer.text
    for route in ("POST /end", "POST /rounds", "PUT /roster", "DELETE ", "PATCH "):
        await refused("not_host", club.guest.call(*route.split(" ")))
    await refused("no_such_match", other.call("POST", f"/tables/{match}/release"))

    async with club.guest.follow() as device, club.follow() as projector:
        await club.call("PATCH", "", {"token": (token := new_token()), "new_join": True})
        for socket in (device, projector):
            assert (await socket.next("refused"))["code"] == "bad_token"
    await refused("bad_token", club.call("GET"))
    club.token = token
    async with club.follow() as projector, bare(server, match, seat) as player:
        await club.call("DELETE")
        assert (await projector.next("refused"))["code"] == "not_found"
        assert (await player.next("refused"))["code"] == "no_such_match"
    await refused("not_found", club.call("GET"))
    assert (await client.request("GET", "/api/me/matches", dict, None, seat))["matches"] == []


async def test_the_overview_follows_play_and_a_device_gets_no_board(server, client, club):
    async with club.follow() as projector, club.guest.follow() as device:
        match, _ = await club.deal(PAIRS, game="takenoko")
        tokens = (await club.claim())["tokens"]
        async with client.connect(match, tokens[0]) as amy, client.connect(match, tokens[1]) as ben:
            mover = amy if amy.legal else ben
            seq = await mover.act(mover.legal[0])
            await projector.until(lambda view: view["boards"].get("0", {}).get("seq") == seq)
            assert projector.view["boards"]["0"]["public"] == await public(client, match)
            await device.until(
                lambda view: "online" in view["tables"].get("0", {"seats": {"1": {}}})["seats"]["1"]
            )
        await device.until(lambda view: "online" not in view["tables"]["0"]["seats"]["1"])
        await club.call("POST", "/end")
        await projector.until(lambda view: list(view["tables"]) == list(view["boards"]) == ["0"])
        await device.send({"type": "ping"})
        await device.next("pong")
    assert "seed_hash" not in device.text and tokens[0] not in projector.text
    for frame in projector.heard + device.heard:
        check("ClubFrame", frame)
    check("ClubView", projector.view)
