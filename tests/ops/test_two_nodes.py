"""A table whose players are on different nodes is one table."""

import asyncio
import json

from tests.rig.nodes import move
from tests.rig.sockets import bare
from tests.rig.tables import call, end_now, eventually, playing, refused, seat
from zootable_protocol.bodies import Seated
from zootable_protocol.client import Refusal, new_token
from zootable_protocol.terms import Settings


async def test_one_of_many_takes_the_last_seat(east, west):
    host, *_ = await seat(east, players=3)
    joins = [node.join(host.match, f"Racer {n}") for n, node in enumerate([east, west] * 4)]
    outcomes = await asyncio.gather(*joins, return_exceptions=True)
    assert [o.seat for o in outcomes if isinstance(o, Seated)] == [3]
    assert [o.code for o in outcomes if isinstance(o, Refusal)] == ["table_full"] * 7


async def test_of_two_moves_for_one_turn_one_is_stored(nodes, east):
    for _ in range(5):
        host, _ = await seat(east)
        await east.start(host)
        async with (
            bare(nodes[0], host.match, host.token) as here,
            bare(nodes[1], host.match, host.token) as there,
        ):
            answers = await asyncio.gather(
                here.ask(move(here.first, "a", 0)), there.ask(move(there.first, "b", -1))
            )
        assert sorted(answer.get("code", "ack") for answer in answers) == ["ack", "stale"]
        assert (await east.summary(host.match)).seq == here.first["seq"] + 1


async def test_one_move_sent_to_both_is_acknowledged_twice_and_stored_once(nodes, east):
    host, _ = await seat(east)
    await east.start(host)
    async with (
        bare(nodes[0], host.match, host.token) as here,
        bare(nodes[1], host.match, host.token) as there,
    ):
        answers = await asyncio.gather(here.ask(move(here.first)), there.ask(move(here.first)))
    seq = here.first["seq"] + 1
    assert answers == [{"type": "ack", "id": "m", "seq": seq}] * 2
    assert (await east.summary(host.match)).seq == seq


async def test_presence_counts_both_nodes(east, west):
    host, guest = await seat(east)
    async with east.connect(host.match, host.token) as here, east.connect(host.match):
        async with west.connect(host.match, guest.token) as there, west.connect(host.match):
            for viewer in (here, there):
                await viewer.until(lambda v=viewer: v.presence.online == [0, 1])
                await viewer.until(lambda v=viewer: v.presence.watching == 2)
        await here.until(lambda: (here.presence.online, here.presence.watching) == ([0], 1))


async def test_a_reaction_reaches_each_node_once(nodes, east):
    host, guest = await seat(east)
    async with (
        bare(nodes[0], host.match, host.token) as here,
        bare(nodes[1], host.match, guest.token) as there,
    ):
        for socket in (here, there):
            while (await socket.next("presence"))["online"] != [0, 1]:
                pass
        for sender, emote in ((here, "wow"), (there, "thanks"), (here, "oops")):
            await sender.send({"type": "react", "emote": emote})
            assert [(await s.next("reaction"))["emote"] for s in (here, there)] == [emote] * 2


async def test_a_node_that_comes_in_mid_turn_shows_the_time_that_is_really_left(nodes, east):
    host, guest = await seat(east, settings=Settings(clock=3600))
    await east.start(host)
    async with bare(nodes[0], host.match, guest.token):

        async def two_seconds_are_gone():
            async with bare(nodes[0], host.match) as spectator:
                return (await spectator.next("clock")).get("remaining", 3_600_000) < 3_598_000

        await eventually(two_seconds_are_gone)
        async with bare(nodes[1], host.match, host.token) as late:
            while (await late.next("clock")).get("remaining", 3_600_000) >= 3_598_000:
                pass


async def test_a_clock_that_runs_out_on_both_nodes_ends_one_turn(east, west):
    async with playing(east, west, settings=Settings(clock=1, pace=0)) as table:
        other = table.players[1]
        await other.until(lambda: other.legal)
        await call(east, table.seats[0], "PATCH", body={"settings": {"clock": 0}})
        assert other.events.count({"type": "timed_out", "seat": 0}) == 1


async def test_bots_that_both_nodes_drive_make_one_match(east, west):
    host = await east.create("safari", "Host", settings=Settings(pace=0))
    await west.add_bot(host, "random")
    async with east.connect(host.match) as here, west.connect(host.match) as there:
        await east.start(host)
        await call(west, host, "POST", "/seats/0/hand-over", {"bot": "random"})
        for viewer in (here, there):
            await viewer.until(lambda viewer=viewer: viewer.finished)
    assert (here.public, here.events) == (there.public, there.events)
    record = await west.record(host.match)
    assert len(json.loads(record)["entries"]) == here.seq
    await east.import_record(record)


async def test_the_list_of_tables_follows_changes_made_on_either_node(east, west):
    async def seats_listed(node):
        tables = await node.request("GET", "/api/tables", list)
        return [len(table["seats"]) for table in tables if table["match"] == host.match]

    async def listed_as(node, expected):
        return await seats_listed(node) == expected

    host = await east.create("takenoko", "Host", settings=Settings(listed=True))
    assert await seats_listed(west) == [1]
    await west.join(host.match, "Guest")
    await eventually(lambda: listed_as(east, [2]))
    await call(west, host, "PATCH", body={"settings": {"listed": False}})
    await eventually(lambda: listed_as(east, []))


async def test_a_rematch_asked_for_on_both_nodes_is_one(east, west):
    async with playing(east, west, game="safari") as table:
        await end_now(east, table)
        asks = zip((east, west), table.seats, strict=True)
        again = await asyncio.gather(*(call(node, who, "POST", "/rematch") for node, who in asks))
        assert [(a["match"], a["seat"]) for a in again] == [(again[0]["match"], n) for n in (0, 1)]
        assert (await west.summary(again[0]["match"])).status == "playing"
        for player in table.players:
            await player.until(lambda p=player: p.presence.rematch == again[0]["match"])


async def test_a_seat_is_asked_for_on_one_node_and_given_on_the_other(east, west):
    host, guest = await seat(east)
    await east.start(host)
    asker = Seated(host.match, 1, new_token())
    async with east.connect(host.match, host.token) as here:
        await call(west, asker, "POST", "/requests", {"seat": 1, "token": asker.token})
        await here.until(lambda: here.presence.requests)
        await call(east, host, "POST", f"/requests/{here.presence.requests[0].id}", {"allow": True})
    assert (await west.summary(host.match, asker.token)).seat == 1
    await refused("bad_token", west.view(host.match, guest.token))


async def test_a_seat_that_is_online_elsewhere_cannot_be_taken_over(east, west):
    async with playing(east, west) as table:
        host = table.players[0]
        await host.until(lambda: host.presence.online == [0, 1])
        handing = call(east, table.seats[0], "POST", "/seats/1/hand-over", {"bot": "easy"})
        await refused("seat_online", handing)


async def test_a_token_voided_on_one_node_closes_its_socket_on_the_other(nodes, east):
    host, guest, last = await seat(east, players=3)
    async with (
        bare(nodes[1], host.match, guest.token) as removed,
        bare(nodes[1], host.match, last.token) as moved_up,
    ):
        await call(east, host, "DELETE", "/seats/1")
        assert (await removed.next("refused"))["code"] == "bad_token"
        assert await removed.close_code() == 1008
        assert (await moved_up.next("snapshot"))["seat"] == 1


async def test_a_table_deleted_on_one_node_is_gone_on_the_other(nodes, east):
    host, guest = await seat(east)
    async with bare(nodes[1], host.match, guest.token) as there:
        await call(east, host, "DELETE")
        assert (await there.next("refused"))["code"] == "no_such_match"
