import asyncio

from tests.rig.sockets import bare
from tests.rig.tables import call, playing, refused, seat
from zootable_protocol.bodies import Seated
from zootable_protocol.client import Refusal, new_token
from zootable_protocol.terms import Settings


async def test_of_many_who_want_the_last_seat_one_gets_it(client):
    code = (await seat(client, "safari", 3))[0].match
    joins = (client.join(code, f"Late {n}") for n in range(8))
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert [o.seat for o in outcomes if isinstance(o, Seated)] == [3]
    assert [o.code for o in outcomes if isinstance(o, Refusal)] == ["table_full"] * 7


async def test_a_join_repeated_with_its_token_gets_the_same_seat(client):
    host, token = await client.create("safari", "A"), new_token()
    first = await client.join(host.match, "B", token=token)
    await client.start(host)
    assert await client.join(host.match, "B", token=token) == first == Seated(host.match, 1, token)
    assert (await client.summary(host.match)).seq == 3


async def test_only_the_host_adds_and_removes_bots(client):
    host, guest = await seat(client)
    await refused("not_host", client.add_bot(guest, "easy"))
    assert [await client.add_bot(host, level) for level in ("easy", "hard")] == [2, 3]
    await refused("not_host", call(client, guest, "DELETE", "/seats/2"))
    await call(client, host, "DELETE", "/seats/2")
    seats = (await client.summary(host.match)).seats
    assert [(s.name, s.bot) for s in seats.values()][1:] == [("Player 1", None), ("Bot 2", "hard")]


async def test_a_removed_player_is_sent_away_and_the_next_is_renumbered(server, client):
    host, removed, third = await seat(client, players=3)
    async with (
        bare(server, host.match, removed.token) as leaving,
        bare(server, host.match, third.token) as staying,
    ):
        await call(client, host, "DELETE", "/seats/1")
        assert (await leaving.next("refused", "update"))["code"] == "bad_token"
        assert await leaving.close_code() == 1008
        assert (await staying.next("snapshot"))["seat"] == 1
    await refused("bad_token", client.view(host.match, removed.token))


async def test_the_next_person_hosts_and_the_last_closes_the_table(client):
    host, guest = await seat(client)
    await call(client, host, "DELETE", "/seats/0")
    assert await client.add_bot(guest, "easy") == 1
    await call(client, guest, "DELETE", "/seats/0")
    await refused("no_such_match", client.summary(host.match))


async def test_players_choose_their_own_colours_and_helpers(client):
    host, guest = await seat(client, "safari")
    helper = next(game for game in await client.games() if game.id == "safari").helpers[0]
    await refused("colour_taken", call(client, guest, "PATCH", "/seats/1", {"colour": "red"}))
    await refused("not_your_seat", call(client, host, "PATCH", "/seats/1", {"colour": "green"}))
    await call(client, guest, "PATCH", "/seats/1", {"colour": "green"})
    await client.start(host)
    await refused("already_started", call(client, guest, "PATCH", "/seats/1", {"name": "New"}))
    await refused("bad_option", call(client, guest, "PATCH", "/seats/1", {"helpers": ["x_ray"]}))
    await call(client, guest, "PATCH", "/seats/1", {"helpers": [helper]})
    mine = (await client.summary(host.match)).seats[1]
    assert (mine.colour, mine.helpers) == ("green", (helper,))


async def test_a_bot_plays_a_seat_until_it_is_taken_back(client):
    async with playing(client, settings=Settings(pace=0)) as table:
        host, (mine, other) = table.seats[0], table.players
        await call(client, host, "POST", "/seats/0/hand-over", {"bot": "random"})
        await other.until(lambda: other.legal)
        await table.settle((await call(client, host, "POST", "/seats/0/hand-over", {}))["seq"])
        assert "bot" not in mine.public["seats"]["0"]
        while not mine.legal:
            await table.play(1)
        await table.play(1)
        assert {"handed_over", "taken_back"} <= {event["type"] for event in other.events}


async def test_an_offline_seat_is_handed_over_by_the_host_or_without_one_by_anyone(client):
    host, second, third = await seat(client, players=3)
    await client.start(host)
    bot = {"bot": "easy"}
    async with client.connect(host.match, second.token) as watching:
        async with client.connect(host.match, host.token):
            await refused("seat_online", call(client, host, "POST", "/seats/1/hand-over", bot))
            await refused("not_host", call(client, second, "POST", "/seats/2/hand-over", bot))
            await refused("not_host", call(client, second, "POST", "/last-round"))
            await call(client, host, "POST", "/seats/2/hand-over", bot)
            await refused("not_your_seat", call(client, host, "POST", "/seats/2/hand-over", {}))
        await watching.until(lambda: watching.presence.online == [1])
        await call(client, second, "POST", "/seats/0/hand-over", bot)
    seats = (await client.summary(third.match)).seats
    assert [s.away for s in seats.values()] == [True, False, True]


async def test_an_offline_seat_is_given_back_in_front_of_everyone(client):
    host, lost = await seat(client)
    await client.start(host)
    hand = (await client.view(host.match, lost.token)).private
    nobody, token = Seated(host.match, 0), new_token()
    async with client.connect(host.match, host.token) as table:
        ask = {"seat": 0, "token": token}
        await refused("seat_online", call(client, nobody, "POST", "/requests", ask))
        await call(client, nobody, "POST", "/requests", ask | {"seat": 1})
        await table.until(lambda: table.presence.requests)
        path, allow = f"/requests/{table.presence.requests[0].id}", {"allow": True}
        await refused("bad_token", client.view(host.match, token))
        await refused("bad_token", call(client, Seated(host.match, 1, token), "POST", path, allow))
        await call(client, host, "POST", path, allow)
        await table.until(lambda: {"type": "reseated", "seat": 1, "by": 0} in table.events)
        await refused("no_such_request", call(client, host, "POST", path, allow))
    assert (await client.view(host.match, token)).private == hand
    await refused("bad_token", client.view(host.match, lost.token))


async def test_a_request_that_is_turned_down_changes_nothing(client):
    host, lost = await seat(client)
    token = new_token()
    asked = await call(
        client, Seated(host.match, 0), "POST", "/requests", {"seat": 1, "token": token}
    )
    assert (await client.summary(host.match, token)).asking
    await call(client, host, "POST", f"/requests/{asked['id']}", {"allow": False})
    answered = await client.summary(host.match, token)
    assert (answered.seat, answered.asking) == (None, False)
    assert (await client.summary(host.match, lost.token)).seat == 1
