import json

import msgspec
import pytest
import redis

from tests.rig.reviews import careless_file, careless_review
from tests.rig.tables import call, end_now, eventually, playing, refused
from zootable.store import keys
from zootable.store.connect import connect
from zootable.store.embedded import shared_store
from zootable.store.reviews import FAILURE_SECONDS
from zootable_protocol.bodies import Seated
from zootable_protocol.review import PastHint, Tried, TriedLine
from zootable_protocol.terms import Settings

GAME = "touch"
ROUTES = [
    ("GET", "/review", None),
    ("GET", "/review/hint?at=3", None),
    ("POST", "/review/try", {"at": 3}),
    ("POST", "/review/line", {"at": 3}),
]


@pytest.fixture
def imported(http):
    return http.post("/api/records", content=careless_file(GAME).read_bytes()).json()


@pytest.fixture
def opened(imported):
    return Seated(imported["match"], 0)


@pytest.fixture
def costly():
    _, review = careless_review(GAME)
    return review.turns[review.seats[0].costliest[0]]


async def test_nothing_is_given_for_a_live_match_or_to_those_who_may_not_watch(client):
    async with playing(client, settings=Settings(spectators=False)) as table:
        await table.play(3)
        for route in ROUTES:
            await refused("not_finished", call(client, table.seats[0], *route))
        await end_now(client, table)
    for route in ROUTES:
        await refused("no_spectators", call(client, Seated(table.code, 0), *route))
        assert await call(client, table.seats[1], *route)


async def test_a_review_shows_its_progress_is_kept_and_goes_with_its_match(
    server, http, client, opened, imported
):
    progress = []

    async def made():
        answer = http.get(f"/api/matches/{opened.match}/review")
        if answer.status_code == 202:
            return progress.append(answer.json()["done"])
        return answer.raise_for_status().content

    expected = msgspec.json.encode(careless_review(GAME)[1])
    assert await eventually(made) == expected
    assert progress == sorted(progress)
    assert 0 == progress[0] < progress[-1] < 1
    assert await made() == expected
    key = keys.review_key(opened.match)
    with shared_store(server.data) as url, redis.Redis.from_url(url) as store:
        assert store.ttl(key) == -1
        # As if it were left by another match that had this code.
        store.hset(key, mapping={"stamp": "other", "review": "{}"})
        assert await eventually(made) == expected
        await call(client, Seated(**imported, seat=0), "DELETE")
        assert not store.exists(key)


async def test_a_turn_tried_again_gets_a_verdict_and_leaves_nothing(client, opened, costly):
    async def attempt(moves):
        body = {"at": costly.first - 1, "moves": moves}
        return await call(client, opened, "POST", "/review/try", body, Tried)

    before = await client.record(opened.match)
    start = await attempt([])
    real = await client.view(opened.match, at=costly.first - 1, seat=costly.seat)
    assert (start.seat, start.verdict, start.position.public) == (costly.seat, None, real.public)
    assert costly.played[0] in start.position.legal

    same = await attempt(costly.played)
    assert (same.verdict.outcome, same.verdict.loss) == ("same", costly.loss)
    assert same.position.legal == []

    moves = list(costly.better)
    while not (tried := await attempt(moves)).verdict:
        moves.append(tried.position.hint.action)
    assert (tried.verdict.outcome, tried.verdict.played_loss) == ("better", costly.loss)
    assert tried.verdict.why
    assert await client.record(opened.match) == before


async def test_the_positions_of_a_line_are_those_of_the_match(client, opened, costly):
    body = {"at": costly.first - 1, "moves": costly.played}
    line = await call(client, opened, "POST", "/review/line", body, TriedLine)
    assert len(line.positions) == len(costly.played) + 1
    for seq, position in enumerate(line.positions, costly.first - 1):
        real = await client.view(opened.match, at=seq, seat=costly.seat)
        assert (position.public, position.private["game"]) == (real.public, real.private["game"])
    parting = costly.first - 1 + costly.shared
    hint = await call(client, opened, "GET", f"/review/hint?at={parting}", answer=PastHint)
    assert (hint.seat, hint.action) == (costly.seat, costly.better[costly.shared])
    hint = await call(client, opened, "GET", f"/review/hint?at={costly.last - 1}", answer=PastHint)
    assert (hint.attempt.at, hint.attempt.moves) == (costly.first - 1, costly.played[:-1])


async def test_a_bad_attempt_is_refused_with_its_cause(client, opened, costly):
    at, last = costly.first - 1, len(json.loads(await client.record(opened.match))["entries"])
    for code, body in [
        ("bad_seq", {"at": 1}),
        ("bad_seq", {"at": last + 5}),
        ("illegal", {"at": at, "moves": [["dance"]]}),
        ("illegal", {"at": at, "moves": [[]]}),
        ("illegal", {"at": at, "moves": [*costly.played, ["reach"]]}),
        ("malformed", {"at": at, "moves": [["skip"]] * 65}),
    ]:
        await refused(code, call(client, opened, "POST", "/review/try", body))
    for seq in (0, 1, last, last + 1):
        await refused("bad_seq", call(client, opened, "GET", f"/review/hint?at={seq}"))
    await refused("malformed", call(client, opened, "GET", "/review/hint"))


async def test_one_node_makes_a_review_and_a_failure_is_told_and_then_forgotten(
    server, client, opened, imported
):
    with shared_store(server.data) as url, redis.Redis.from_url(url) as plain:
        async with connect(url) as store:
            end = await client.view(opened.match)
            stamp = f"1 {end.public['seed_hash'][:16]} {end.seq}"
            elsewhere = store.review(opened.match, stamp)
            assert [await elsewhere.claim(), await elsewhere.claim()] == [True, False]
            await elsewhere.renew(0.5)
            assert await call(client, opened, "GET", "/review") == {"done": 0.5}
            await elsewhere.fail("No luck.")
            assert (
                await refused("unavailable", call(client, opened, "GET", "/review")) == "No luck."
            )
            assert 0 < plain.ttl(keys.review_key(opened.match)) <= FAILURE_SECONDS
            await call(client, Seated(**imported, seat=0), "DELETE")
            await elsewhere.save(b"too late")
            assert await elsewhere.read() is None
