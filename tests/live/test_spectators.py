from contextlib import AsyncExitStack

from tests.rig.sockets import bare
from tests.rig.tables import playing


async def test_a_crowd_that_arrives_during_play_gets_each_update_once(server, client):
    async with playing(client) as table, AsyncExitStack() as stack:
        crowd = []
        for arrival in range(180):
            crowd.append(await stack.enter_async_context(bare(server, table.code)))
            if arrival % 3 == 0:
                await table.play(1)
        await table.play(5)
        last = table.players[0].seq
        for spectator in crowd:
            expected = list(range(spectator.first["seq"] + 1, last + 1))
            assert [(await spectator.next("update"))["seq"] for _ in expected] == expected
