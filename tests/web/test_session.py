import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.rig.sockets import bare
from tests.rig.tables import call, playing, refused, seat
from zootable.node import limits
from zootable_protocol.frames import Reaction

TAKE = {"type": "act", "id": "one", "seq": 3, "action": ["take_channel"]}


@pytest.fixture
async def seats(client):
    seated = await seat(client)
    await client.start(seated[0])
    return seated


@pytest.fixture
async def mine(server, seats):
    async with bare(server, seats[0].match, seats[0].token) as socket:
        yield socket


async def test_a_spectator_gets_no_seat_and_no_say(server, seats):
    async with bare(server, seats[0].match) as spectator:
        assert not {"seat", "private", "legal"} & spectator.first.keys()
        assert (await spectator.ask(TAKE))["code"] == "spectator"


async def test_a_resent_move_gets_the_same_ack_on_any_socket(server, client, seats, mine):
    ack = await mine.ask(TAKE)
    assert ack == {"type": "ack", "id": "one", "seq": 4}
    await mine.ask({"type": "undo", "id": "two", "seq": 4})
    async with bare(server, seats[0].match, seats[0].token) as other_tab:
        assert await other_tab.ask(TAKE) == ack
        for changed in ({"seq": 5}, {"action": ["draw_plots"]}, {"type": "undo"}):
            assert (await other_tab.ask(TAKE | changed))["code"] == "id_reused"
    assert (await client.summary(seats[0].match)).seq == 5


async def test_an_id_belongs_to_its_seat(server, seats, mine):
    await mine.ask(TAKE)
    async with bare(server, seats[1].match, seats[1].token) as other:
        assert (await other.ask(TAKE | {"seq": 4}))["code"] == "not_your_turn"


async def test_a_double_tap_plays_once(mine):
    await mine.send(TAKE)
    await mine.send(TAKE | {"id": "two"})
    answers = [await mine.next("ack", "refused") for _ in range(2)]
    assert [answer.get("code") for answer in answers] == [None, "stale"]
    for move_id in ("three", "four"):
        await mine.send({"type": "undo", "id": move_id, "seq": 4})
    answers = [await mine.next("ack", "refused") for _ in range(2)]
    assert [answer.get("code") for answer in answers] == [None, "stale"]


async def test_a_change_at_the_table_makes_no_move_stale(client, seats, mine):
    await call(client, seats[0], "PATCH", body={"settings": {"hints": False}})
    assert (await mine.ask(TAKE))["seq"] == 5


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        (TAKE | {"seq": 2}, "stale"),
        (TAKE | {"seq": 4}, "stale"),
        (TAKE | {"action": ["end_turn"]}, "illegal"),
        (TAKE | {"action": ["panda", True, 0]}, "malformed"),
        (TAKE | {"action": ["panda", 1.0, 0]}, "malformed"),
        (TAKE | {"action": "take_channel"}, "malformed"),
        (TAKE | {"seq": True}, "malformed"),
        (TAKE | {"type": "dance"}, "malformed"),
        ({"type": "undo", "id": "one", "seq": 3}, "cannot_undo"),
        ({"type": "hello", "protocol": 1}, "malformed"),
        ("{", "malformed"),
        ('{"type": "ping", "x": ' + "[" * 15_000, "malformed"),
        (b"\x00", "malformed"),
    ],
    ids=range(13),
)
async def test_a_bad_frame_is_refused_and_nobody_else_notices(server, seats, mine, frame, code):
    async with bare(server, seats[0].match) as spectator:
        refusal = await mine.ask(frame)
        assert refusal["code"] == code
        assert refusal.get("id") == (frame.get("id") if isinstance(frame, dict) else None)
        assert (await mine.ask(TAKE | {"later": "field"}))["seq"] == 4
        assert (await spectator.next("update", "snapshot", "refused"))["seq"] == 4


async def test_a_frame_may_come_in_fragments(mine):
    text = json.dumps(TAKE)
    await mine.socket.send([text[:10], text[10:]])
    assert (await mine.next("ack", "refused"))["seq"] == 4


async def test_an_oversized_frame_closes_the_socket(mine):
    await mine.send("x" * (limits.MAX_FRAME_BYTES + 1))
    assert await mine.close_code() == 1009


@pytest.mark.parametrize(
    ("hello", "match", "code"),
    [
        ({"protocol": 2}, None, "bad_protocol"),
        ({"token": "wrong"}, None, "bad_token"),
        ({}, "00000000", "no_such_match"),
        (TAKE, None, "malformed"),
    ],
)
async def test_a_bad_hello_is_refused_and_closed(server, seats, hello, match, code):
    async with bare(server, match or seats[0].match, hello=False) as socket:
        assert (await socket.ask({"type": "hello", "protocol": 1} | hello))["code"] == code
        assert await socket.close_code() == 1008


async def test_another_sites_page_gets_no_socket(server, seats):
    async with bare(server, seats[0].match, origin=server.url) as own:
        assert own.first["type"] == "snapshot"
    with pytest.raises(InvalidStatus, match="403"):
        async with bare(server, seats[0].match, origin="https://elsewhere.example"):
            pass


async def test_restarting_a_turn_takes_back_every_move_that_can_be(client):
    async with playing(client) as table:
        for action in (["draw_plots"], ["place_plot", 0, 1, 0], ["take_channel"]):
            await table.act(action)
        while table.players[0].legal:
            await table.act(table.on_turn.legal[-1])
        floor = [(p.public, p.private, p.legal) for p in table.players]
        await table.act(["take_channel"])
        await table.act(["gardener", 1, 0])
        assert table.on_turn.private["undo"] == 2
        await refused("cannot_undo", table.waiting.undo())
        await table.settle(await table.on_turn.undo(all=True))
        assert [(p.public, p.private, p.legal) for p in table.players] == floor


async def test_a_hint_is_legal_and_the_table_sees_that_it_was_taken(client):
    async with playing(client) as table:
        asker, other = table.players
        await refused("not_your_turn", other.hint())
        hints = [await asker.hint(), await asker.hint()]
        assert all(hint.action in asker.legal and hint.reason for hint in hints)
        await table.settle()
        assert other.events == [{"type": "hint_taken", "seat": 0}]
        await call(client, table.seats[0], "PATCH", body={"settings": {"hints": False}})
        await refused("hints_off", asker.hint())


async def test_advice_follows_each_move_for_those_who_ask(client):
    async with (
        playing(client) as table,
        client.connect(table.code, table.seats[0].token, advice=True) as advised,
    ):
        await table.play(1)
        await advised.until(lambda: advised.advice and advised.advice.seq == 4)
        assert advised.advice.game
        assert table.players[0].advice is None


async def test_a_seat_is_online_until_its_last_tab_closes(client, seats):
    code, token = seats[0].match, seats[0].token
    async with client.connect(code) as spectator:
        async with client.connect(code, token):
            async with client.connect(code, token):
                await spectator.until(lambda: spectator.presence.online == [0])
            assert (await client.summary(code)).online == (0,)
        await spectator.until(lambda: spectator.presence.online == [])
        assert spectator.presence.watching == 1


async def test_a_reaction_reaches_the_table_once_and_is_not_logged(client):
    async with playing(client) as table:
        heard = []
        table.players[1].on_frame = heard.append
        await table.players[0].react("wow")
        await table.play(1)
        assert [frame for frame in heard if isinstance(frame, Reaction)] == [Reaction(0, "wow")]
        assert table.players[1].seq == 4
