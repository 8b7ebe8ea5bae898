"""A server with its limits on, a passphrase, and loopback trusted as a proxy."""

import asyncio
from contextlib import AsyncExitStack, suppress
from itertools import count

import pytest

from tests.rig.server import Server
from tests.rig.sockets import bare
from tests.rig.tables import call, playing, refused
from zootable.node import limits
from zootable_protocol.client import Client

PHRASE = "竹子 panda"
_addresses = count(1)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    data, env = tmp_path_factory.mktemp("guarded"), {"ZOOTABLE_PASSPHRASE": PHRASE}
    with Server("--trusted-proxy", "127.0.0.0/8", data=data, rate_limits=True, env=env) as server:
        yield server
        assert "panda" not in server.output


@pytest.fixture
async def member(guarded):
    async with Client(guarded.url, passphrase=PHRASE) as client:
        yield client


def newcomer(server):
    """An HTTP client that the proxy says is someone not seen before."""
    forwarded = {"x-forwarded-for": f"198.51.100.{next(_addresses)}"}
    return server.http(headers=forwarded)


async def test_the_passphrase_guards_making_tables_and_not_joining(guarded, member):
    host = await member.create("safari", "A")
    async with Client(guarded.url, passphrase="wrong") as stranger:
        await refused("bad_passphrase", stranger.create("safari", "B"))
        await refused("bad_passphrase", stranger.import_record(b"{}"))
        assert (await stranger.join(host.match, "B")).seat == 1


async def test_a_class_of_forty_behind_one_address_fits(guarded, member):
    refusals = guarded.metric("zootable_refusals_total")
    async with AsyncExitStack() as stack:
        games = [playing(member, game="safari") for _ in range(20)]
        tables = [await stack.enter_async_context(game) for game in games]
        await asyncio.gather(*(table.play(10) for table in tables))
    assert [table.players[0].seq for table in tables] == [13] * 20
    assert guarded.metric("zootable_refusals_total") == refusals


async def test_guessing_codes_is_cut_off_for_the_guesser_alone(guarded, member):
    host = await member.create("safari", "A")
    right = f"/api/matches/{host.match}"
    with newcomer(guarded) as guesser, newcomer(guarded) as neighbour:
        guesses = range(2 * limits.WRONG_CODES.burst)
        statuses = [guesser.get(f"/api/matches/{n:08}").status_code for n in guesses]
        assert set(statuses[: limits.WRONG_CODES.burst]) == {404}
        assert 429 in statuses

        def right_guess_after_a_wrong_one(number):
            guesser.get(f"/api/matches/9{number:07}")
            return guesser.get(right).status_code

        assert 429 in map(right_guess_after_a_wrong_one, range(3))
        assert guesser.get(right, headers={"authorization": f"Bearer {host.token}"}).is_success
        assert neighbour.get(right).is_success


@pytest.mark.parametrize(
    ("path", "rate", "accepted"),
    [("/api/matches", limits.NEW_TABLES, 201), ("/api/records", limits.IMPORTS, 400)],
)
def test_new_tables_and_imports_are_limited(guarded, path, rate, accepted):
    with newcomer(guarded) as http:
        http.headers["zootable-passphrase"] = "%E7%AB%B9%E5%AD%90%20panda"
        body = {"game": "safari", "name": "A"}
        responses = [http.post(path, json=body) for _ in range(2 * rate.burst)]
    assert {response.status_code for response in responses[: rate.burst]} == {accepted}
    assert any(rate.what in r.json().get("message", "") for r in responses if r.status_code == 429)


async def test_reactions_and_frames_are_limited_and_the_socket_stays_open(guarded, member):
    host = await member.create("safari", "A")
    async with bare(guarded, host.match, host.token) as socket:
        for _ in range(3 * limits.REACTIONS.burst):
            await socket.send({"type": "react", "emote": "wow"})
        assert "reactions" in (await socket.next("refused"))["message"]
        for _ in range(2 * limits.FRAMES.burst):
            await socket.send({"type": "ping"})
        while "frames" not in (await socket.next("refused"))["message"]:
            pass
        assert await socket.next("pong")


async def test_a_seats_oldest_socket_makes_way(guarded, member):
    host = await member.create("safari", "A")
    async with AsyncExitStack() as stack:
        tabs = [bare(guarded, host.match, host.token) for _ in range(limits.MAX_SOCKETS_A_SEAT + 1)]
        oldest, *_, newest = [await stack.enter_async_context(tab) for tab in tabs]
        assert newest.first["type"] == "snapshot"
        assert await oldest.close_code() == 1013


async def test_connections_that_never_get_to_the_point_are_closed(guarded):
    async def closes_after(sent):
        reader, writer = await asyncio.open_connection("127.0.0.1", guarded.port)
        writer.write(sent)
        with suppress(ConnectionResetError):
            await reader.read()
        writer.close()

    whole, half = b"GET /api/server HTTP/1.1\r\nHost: localhost\r\n\r\n", b"GET / HTTP/1.1\r\nHo"
    async with asyncio.timeout(3 * limits.HEADER_SECONDS), asyncio.TaskGroup() as group:
        for sent in (b"", half, whole + half):
            group.create_task(closes_after(sent))
        async with bare(guarded, "00000000", hello=False) as silent:
            assert "hello" in (await silent.next("refused"))["message"]
            assert await silent.close_code() == 1008


def test_another_sites_page_cannot_post(guarded):
    headers = {"origin": "https://elsewhere.example"}
    with guarded.http(headers=headers) as http:
        response = http.post("/api/qr", json={"text": "a"})
    assert (response.status_code, response.json()["code"]) == (403, "bad_origin")


def test_the_page_has_a_strict_policy_and_a_host_header_stays_text(guarded):
    response = guarded.get("/", headers={"host": '"><script>', "x-forwarded-proto": "http"})
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert '"><script>' not in response.text + policy
    assert "{{" not in response.text


async def test_a_tablet_that_repeats_a_dead_code_or_passphrase_shuts_nobody_out(guarded, member):
    host = await member.create("safari", "A")
    with newcomer(guarded) as school:
        for _ in range(limits.WRONG_CODES.burst + 20):
            assert school.get("/api/matches/00000000").status_code == 404
            assert school.post("/api/records", content=b"{}").status_code == 403
        assert school.get(f"/api/matches/{host.match}").is_success


async def test_a_tablet_that_loops_on_a_request_is_refused_alone(guarded, member):
    host = await member.create("safari", "A")
    with newcomer(guarded) as looper, guarded.http(headers=looper.headers) as classmate:
        loop = (looper.get("/api/games").status_code for _ in range(3 * limits.REPEATS.burst))
        assert 429 in loop
        assert classmate.get("/api/games").is_success
        school = {"x-forwarded-for": looper.headers["x-forwarded-for"]}
    async with bare(guarded, host.match, host.token, additional_headers=school) as seated:
        assert seated.first["type"] == "snapshot"
    assert "repeats of one request" in guarded.output


async def test_spectators_cheer_at_a_limited_rate_unless_the_host_says_no(guarded, member):
    host = await member.create("safari", "A")
    cheer = {"type": "cheer", "emote": "wow"}
    async with bare(guarded, host.match, host.token) as player, bare(guarded, host.match) as fan:
        for _ in range(3 * limits.REACTIONS.burst):
            await fan.send(cheer)
        assert await player.next("cheer") == cheer
        assert (await fan.next("refused"))["code"] == "rate_limited"
        await call(member, host, "PATCH", body={"settings": {"cheers": False}})
        await player.send(cheer)
        assert (await player.next("refused"))["code"] == "cheers_off"
