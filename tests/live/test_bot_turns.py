import json

import pytest

from tests.rig.sockets import bare
from tests.rig.tables import call, playing, seat
from zootable.bundles.registry import GAMES
from zootable_protocol.terms import Settings


@pytest.mark.parametrize("game", GAMES)
async def test_bots_play_through_the_log(client, game):
    host = await client.create(game, "Parent", settings=Settings(pace=0), first=0)
    for level in ("easy", "normal", "hard"):
        await client.add_bot(host, level)
    await client.start(host)
    async with client.connect(host.match, host.token) as table:
        async for turn in table.turns():
            if turn.seq > 25:
                await call(client, host, "POST", "/last-round")
            await turn.act(turn.legal[-1])
    entries = json.loads(await client.record(host.match))["entries"]
    movers = {(entry["seat"], entry.get("by")) for entry in entries if entry["type"] == "act"}
    assert movers == {(0, None), (1, "bot"), (2, "bot"), (3, "bot")}


async def test_a_bot_finishes_only_the_turn_whose_clock_ran_out(client):
    async with playing(client, settings=Settings(clock=1, pace=0)) as table:
        other = table.players[1]
        await other.until(lambda: other.legal)
        await call(client, table.seats[0], "PATCH", body={"settings": {"clock": 0}})
        assert other.events[0] == {"type": "timed_out", "seat": 0}
        assert other.events.count({"type": "timed_out", "seat": 0}) == 1
        assert "bot" not in other.public["seats"]["0"]


async def test_the_clock_runs_only_while_a_player_is_connected(server, client):
    host, _ = await seat(client, settings=Settings(clock=3600))
    await client.start(host)
    async with bare(server, host.match) as spectator:
        assert await spectator.next("clock") == {"type": "clock"}
        async with client.connect(host.match, host.token):
            assert (await spectator.next("clock"))["remaining"] > 3_590_000
        assert await spectator.next("clock") == {"type": "clock"}
