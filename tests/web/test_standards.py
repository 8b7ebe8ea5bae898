"""What HTTP and the websocket protocol require, and what ordinary proxies and browsers send."""

import json

import pytest
from websockets.frames import Frame, Opcode

from tests.rig.sockets import bare

HANDSHAKE = {
    "connection": "Upgrade",
    "upgrade": "websocket",
    "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
    "sec-websocket-version": "13",
}


async def test_a_token_passes_beside_a_proxys_password(client, http):
    host = await client.create("safari", "A")
    headers = {"authorization": "Basic Zm9vOmJhcg==", "zootable-token": host.token}
    assert http.get(f"/api/matches/{host.match}", headers=headers).json()["seat"] == 0


def test_a_401_names_its_scheme(http):
    response = http.get("/api/me/matches")
    assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [
        ("PUT", "/api/matches/00000000", "DELETE, GET, HEAD, PATCH"),
        ("GET", "/api/matches", "POST"),
        ("POST", "/main.js", "GET, HEAD"),
    ],
)
def test_a_405_names_every_method_of_its_path(http, method, path, allowed):
    response = http.request(method, path)
    assert (response.status_code, response.headers["allow"]) == (405, allowed)


@pytest.mark.parametrize(
    ("change", "status", "code"),
    [
        ({"sec-websocket-version": "8"}, 400, "malformed"),
        ({"origin": "https://elsewhere.example"}, 403, "bad_origin"),
        ({"host": "rebound.example"}, 403, "bad_host"),
    ],
)
def test_a_refused_handshake_is_a_problem_that_names_our_version(http, change, status, code):
    response = http.get("/api/matches/00000000/socket", headers=HANDSHAKE | change)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.headers["content-type"] == "application/json"
    assert response.headers["sec-websocket-version"] == "13"


def test_a_rebound_name_gets_neither_the_page_nor_a_route(http):
    for path in ("/", "/api/tables", "/metrics"):
        assert http.get(path, headers={"host": "rebound.example"}).json()["code"] == "bad_host"


async def test_other_apps_cookies_get_in_nobodys_way(server, client, http):
    host, cookies = await client.create("safari", "A"), {"cookie": "other=" + "x" * 30_000}
    assert http.get("/", headers=cookies).is_success
    async with bare(server, host.match, host.token, additional_headers=cookies) as socket:
        assert socket.first["type"] == "snapshot"


async def test_text_is_utf_8_as_a_whole_or_the_socket_closes_with_1007(server, client):
    host = await client.create("safari", "A")
    ping = json.dumps({"type": "ping", "from": "熊"}, ensure_ascii=False).encode()
    async with bare(server, host.match) as socket:
        write = socket.socket.transport.write
        write(Frame(Opcode.TEXT, ping[:-3], fin=False).serialize(mask=True))
        write(Frame(Opcode.CONT, ping[-3:]).serialize(mask=True))
        await socket.next("pong")
        write(Frame(Opcode.TEXT, ping[:-3]).serialize(mask=True))
        assert await socket.close_code() == 1007


def test_the_counters_to_alert_on_exist_before_their_first_event(http):
    text = http.get("/metrics").text
    for sample in ('refusals_total{code="store_full"}', 'bot_fallbacks_total{cause="failed"}'):
        assert f"zootable_{sample} 0" in text
