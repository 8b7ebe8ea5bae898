import hashlib
import json

import pytest

from tests.rig.tables import call, end_now, playing, refused
from zootable.match.parsing import read_record
from zootable.match.verify import MAX_RECORD_BYTES, verify
from zootable_protocol.bodies import History, Seated
from zootable_protocol.patch import merge
from zootable_protocol.terms import Settings


@pytest.fixture
async def finished(client):
    async with playing(client) as table:
        await table.play(20)
        await end_now(client, table)
    return table


async def test_a_live_match_keeps_its_secrets_even_from_the_host(client):
    async with playing(client) as table:
        await table.play(10)
        for who in (table.seats[0], Seated(table.code, 0)):
            for path in ("/record", "/view?seat=1", "/view?at=3&seat=1", "/history?seat=1"):
                await refused("not_finished", call(client, who, "GET", path))
            await refused("not_finished", call(client, who, "GET", "/history?seat=all"))
            fork = {"at": 5, "name": "Spy", "seat": 1}
            await refused("not_finished", call(client, who, "POST", "/forks", fork))
        paths = ("", "/view", "/view?at=3", "/events", "/history")
        seen = json.dumps(
            [await call(client, table.seats[0], "GET", p, answer=object) for p in paths]
        )
        own, other = (set(player.private["game"]["hand"]) for player in table.players)
        await end_now(client, table)
    seed = json.loads(await client.record(table.code))["entries"][0]["seed"]
    assert seed not in seen
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() in seen
    assert all(card in seen for card in own)
    assert other - own
    assert not any(f'"{card}"' in seen for card in other - own)


async def test_a_finished_match_shows_any_seat_or_all_at_once(client, finished):
    anyone = Seated(finished.code, 0)
    steps = (await call(client, anyone, "GET", "/history?seat=all", answer=History)).steps
    for seat in finished.seats:
        own = await client.view(finished.code, seat.token, at=10)
        assert await client.view(finished.code, at=10, seat=seat.seat) == own
        private = {}
        for step in steps[:10]:
            private = merge(private, step.privates[seat.seat])
        assert private == own.private
    assert list(steps[-1].scores) == finished.players[0].public["result"]["scores"]
    await refused("no_such_seat", client.view(finished.code, seat=2))
    for at in (0, len(steps) + 1):
        await refused("bad_seq", client.view(finished.code, at=at))
    await refused("malformed", client.view(finished.code, at=-1))


async def test_a_history_tells_how_near_each_card_was_as_its_seat_was_told(client):
    async with playing(client) as table:
        await table.play(25)
        async with client.connect(table.code, table.seats[1].token, advice=True) as advised:
            await advised.until(lambda: advised.advice)
    history = await call(client, table.seats[1], "GET", "/history?advice=1", answer=History)
    advice = {}
    for step in history.steps:
        advice = merge(advice, step.advice or {})
    assert list(advice) == [1]
    assert advice[1]["cards"] == advised.advice.game["cards"] != []


async def test_missed_events_are_the_ones_that_were_sent_live(client, finished):
    missed = await client.events(finished.code, finished.seats[1].token, after=3)
    assert [event for entry in missed for event in entry.events] == finished.players[1].events


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_an_imported_record_is_the_same_match_without_its_tokens(client, finished, encoding):
    record = await client.record(finished.code)
    resaved = json.dumps(json.loads(record), indent=2).replace("\n", "\r\n").encode(encoding)
    code = await client.import_record(resaved)
    assert code != finished.code
    assert await client.record(code) == record
    await refused("bad_token", client.view(code, finished.seats[0].token))
    await refused("already_started", client.join(code, "Late"))


async def test_the_record_of_a_table_that_barred_spectators_can_be_opened(client):
    async with playing(client, settings=Settings(spectators=False)) as table:
        await end_now(client, table)
    await refused("no_spectators", client.record(table.code))
    record = await client.record(table.code, table.seats[0].token)
    code = await client.import_record(record)
    assert (await client.summary(code)).settings.spectators
    assert await client.record(code) == record
    async with client.connect(code) as spectator:
        assert spectator.finished


async def test_a_bad_record_is_refused_with_its_cause_and_entry(http, client, finished):
    def problem(content):
        return http.post("/api/records", content=content).json()

    record = json.loads(await client.record(finished.code))
    assert (
        problem(json.dumps(record | {"entries": record["entries"][:-1]}))["cause"] == "unfinished"
    )
    record["entries"][2]["chance"][0] ^= 1
    altered = problem(json.dumps(record))
    assert (altered["code"], altered["cause"], altered["entry"]) == ("bad_record", "altered", 3)
    assert problem(b" " * (MAX_RECORD_BYTES + 1))["code"] == "too_large"


async def test_a_fork_is_a_new_match_whose_record_verifies(client, finished):
    anyone, body = Seated(finished.code, 0), {"at": 12, "name": "Again", "seat": 1}
    last = {"at": finished.players[0].seq}
    await refused("bad_seq", call(client, anyone, "POST", "/forks", body | last))
    await refused("no_such_seat", call(client, anyone, "POST", "/forks", body | {"seat": 2}))
    host = await call(client, anyone, "POST", "/forks", body, Seated)
    await refused("bad_token", client.view(host.match, finished.seats[0].token))
    await refused("seats_vacant", client.start(host))
    await call(client, host, "PATCH", body={"settings": {"pace": 0}})
    assert await client.add_bot(host, "random") == 0
    await client.start(host)
    await call(client, host, "POST", "/last-round")
    async with client.connect(host.match, host.token) as table:
        async for turn in table.turns():
            await turn.act(turn.legal[-1])
    old, new = [read_record(await client.record(code)) for code in (finished.code, host.match)]
    assert new.entries[:12] == old.entries[:12]
    assert verify(new).table.seed != verify(old).table.seed
