"""Awards, and one player's progress across their matches."""

import redis

from tests.rig.tables import Table, call, end_now, eventually, refused
from zootable.store import keys
from zootable.store.embedded import shared_store
from zootable_protocol.bodies import Imported, NewMatch, Seated
from zootable_protocol.client import new_token
from zootable_protocol.progress import Awards, MyProgress


async def started(client, key):
    body = NewMatch("safari", "Me", first=0, token=key)
    me = await client.request("POST", "/api/matches", Seated, body)
    other = await client.join(me.match, "Mei", token=key[::-1])
    await client.start(me)
    return me, other


async def played(client, key, moves=30):
    seats = await started(client, key)
    code = seats[0].match
    async with client.connect(code, key) as mine, client.connect(code, key[::-1]) as hers:
        table = Table(code, list(seats), [mine, hers])
        await table.play(moves)
        await refused("not_finished", call(client, seats[0], "GET", "/awards"))
        await end_now(client, table)
    return seats[0]


async def progress_of(client, key):
    async def whole():
        answer = await client.request("GET", "/api/me/progress", MyProgress, token=key)
        return not answer.pending and answer

    return await eventually(whole)


async def test_progress_has_my_own_whole_games_and_follows_their_fate(server, client):
    key = new_token()
    assert await progress_of(client, key) == MyProgress([])
    first, second = await played(client, key), await played(client, key)
    given = await call(client, first, "GET", "/awards", answer=Awards)
    assert [award.count > 0 for award in given.awards.values()] == [True, True]

    await call(client, first, "PUT", "/put-away", {"put_away": True})
    running, _ = await started(client, key)
    await call(client, running, "PUT", "/put-away", {"put_away": True})
    given_up, _ = await started(client, key)
    await call(client, given_up, "POST", "/end")
    await client.request("POST", "/api/records", Imported, await client.record(first.match))
    fork = await call(
        client, first, "POST", "/forks", {"at": 9, "name": "Me", "token": key}, Seated
    )
    await client.add_bot(fork, "easy")
    await client.start(fork)
    await call(client, fork, "POST", "/end")

    mine = await progress_of(client, key)
    [game] = mine.games
    assert [one.match for one in game.results] == [first.match, second.match]
    assert game.results[0].score == (await client.summary(first.match)).result.scores[0]
    assert [(one.name, one.ahead + one.level + one.behind) for one in game.rivals] == [("Mei", 2)]
    assert mine.left_out == 2

    with shared_store(server.data) as url, redis.Redis.from_url(url) as store:
        # What is kept is used, and not counted again.
        kept = keys.summary_key(second.match)
        store.hset(kept, "counts", store.hget(kept, "counts").replace(b"true", b"false"))
        assert (await progress_of(client, key)).left_out == 3
        store.delete(kept)
        assert await progress_of(client, key) == mine
        await call(client, second, "DELETE")
        assert not store.exists(kept)
    assert (await progress_of(client, key)).games[0].results == game.results[:1]
