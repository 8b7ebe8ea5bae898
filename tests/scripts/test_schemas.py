"""What a real server sends fits the published schemas, and holds nothing that they leave out."""

import json
import random
import re
from functools import cache
from pathlib import Path

import httpx
import pytest
from jsonschema import Draft202012Validator, ValidationError

from tests.rig.push import Device
from tests.rig.sockets import bare
from tests.rig.tables import eventually, seat
from zootable.bundles.registry import GAMES
from zootable_protocol.client import new_token
from zootable_protocol.terms import Settings

DOCS = Path(__file__).parents[2] / "docs"


def closed(schema):
    """Readers must allow unknown fields, but our own server should send none."""
    if "properties" in schema and "title" in schema:
        schema["additionalProperties"] = False
    return schema


SCHEMA, OPENAPI = (
    json.loads((DOCS / name).read_text("utf-8"), object_hook=closed)
    for name in ("schema.json", "openapi.json")
)


@cache
def validator(name):
    return Draft202012Validator(SCHEMA | {"$ref": f"#/$defs/{name}"})


def check(name, value):
    """A tagged union is looked up by its tag, which is many times quicker than trying each."""
    if union := SCHEMA["$defs"][name].get("discriminator"):
        name = union["mapping"][value["type"]].rpartition("/")[2]
    validator(name).validate(value)


def check_views(game, views):
    check("PublicView", views["public"])
    check("PrivateView", views["private"])
    check(f"{game}.GamePublic", views["public"]["game"])
    check(f"{game}.GamePrivate", views["private"]["game"])


def check_event(game, event):
    of_table = event["type"] in SCHEMA["$defs"]["TableEvent"]["discriminator"]["mapping"]
    check("TableEvent" if of_table else f"{game}.GameEvent", event)


def test_the_schema_is_valid_and_can_fail():
    Draft202012Validator.check_schema(SCHEMA)
    for wrong in ({"seq": "1"}, {"seq": 1, "secret": 2}):
        with pytest.raises(ValidationError):
            check("ServerFrame", {"type": "pong", **wrong})


async def play_seat(socket, game):
    luck, frame = random.Random(1), await socket.next("snapshot")
    check_views(game, frame)
    await socket.send({"type": "react", "emote": "hello"})
    await socket.send({"type": "cheer", "emote": "wow"})
    await socket.send({"type": "ping"})
    hinted = False
    while frame["public"].get("status") != "finished":
        if legal := frame.get("legal"):
            move = {"type": "act", "id": str(frame["seq"]), "seq": frame["seq"]}
            if hinted:
                check("ClientFrame", move := move | {"action": luck.choice(legal)})
                await socket.send(move)
            else:
                hint = await socket.ask(move | {"type": "ask_hint"})
                check(f"{game}.HintReason", hint["reason"])
                await socket.ask(move | {"id": "wrong", "action": ["dance"]})
                await socket.send(move | {"action": hint["action"]})
                hinted = True
        frame = await socket.next("update")


@pytest.mark.parametrize("game", GAMES)
async def test_the_frames_of_a_whole_match(server, client, game):
    (host,) = await seat(client, game, players=1, settings=Settings(pace=0, clock=600))
    for _ in range(GAMES[game].min_players - 1):
        await client.add_bot(host, "normal")
    await client.start(host)
    async with bare(server, host.match, hello=False) as socket:
        await socket.send({"type": "hello", "protocol": 1, "token": host.token, "advice": True})
        await play_seat(socket, game)

    for frame in socket.heard:
        check("ServerFrame", frame)
        for event in frame.get("events", ()):
            check_event(game, event)
    for advice in [frame for frame in socket.heard if frame["type"] == "advice"][::7]:
        check(f"{game}.GameAdvice", advice["game"])
        then = await client.view(host.match, host.token, at=advice["seq"])
        check_views(game, {"public": then.public, "private": then.private})
    kinds = SCHEMA["$defs"]["ServerFrame"]["discriminator"]["mapping"]
    assert {frame["type"] for frame in socket.heard} == set(kinds) - {"advice_patch"}
    check("Record", json.loads(await client.record(host.match)))
    check(
        f"{game}.GameCatalogue", await client.request("GET", f"/api/games/{game}/catalogue", dict)
    )


TOURED_ELSEWHERE = "/progress"


class Tour:
    """Calls routes by their names in the OpenAPI document, and holds both sides to it."""

    def __init__(self, http):
        self.http = http
        self.place = {"game": "safari"}
        self.left = {(m.upper(), path) for path, ways in OPENAPI["paths"].items() for m in ways}

    def __call__(self, route, body=None, token=None, status=None, query="", **place):
        method, path = route.replace("…", "/api/matches/{match}").split()
        operation = OPENAPI["paths"][path][method.lower()]
        if body is not None:
            self._check(operation["requestBody"]["content"]["application/json"], body)
        headers = {"authorization": f"Bearer {token}"} if token else {}
        url = path.format_map(self.place | place) + query
        answer = self.http.request(method, url, json=body, headers=headers)
        assert answer.status_code == status if status else answer.is_success, answer.text
        kind = answer.headers["content-type"].partition(";")[0]
        value = answer.json() if kind == "application/json" else answer.text
        described = operation["responses"]["4XX" if status else str(answer.status_code)]
        self._check(described["content"][kind], value)
        self.left.discard((method, path))
        return value

    def _check(self, media, value):
        Draft202012Validator(media["schema"] | {"components": OPENAPI["components"]}).validate(
            value
        )


def tour_a_club(tour):
    made = tour("POST /api/clubs", {"name": "Night", "roster": ["Amy"]})
    place = {"club": made["club"], "seat": 1}

    def call(route, body=None, **more):
        return tour(route.replace("~", "/api/clubs/{club}"), body, made["token"], **place, **more)

    call("PATCH ~", {"name": "Game night"})
    call("PUT ~/roster", {"members": [{"id": 1, "name": "Amelia"}, {"name": "Ben"}], "seq": 2})
    call("PUT ~/roster", {"members": [], "seq": 2}, status=409)
    dealt = call("POST ~/rounds", {"game": "safari", "tables": [[{"member": 1}, "Ben"]]})
    (place["match"],) = dealt["matches"]
    call("POST ~/seats", {"token": new_token()})
    call("POST ~/pause", {"paused": True})
    call("PUT ~/tables/{match}/seats/{seat}", {"bot": "easy"})
    for route in ("~/tables/{match}/release", "~/last-round", "~/end"):
        call(f"POST {route}")
    assert call("GET ~")["members"] == {"1": "Amelia", "2": "Ben"}
    for route in ("GET ~/results", "GET ~/results.csv", "DELETE ~"):
        call(route)


async def test_every_route(server, client):
    with httpx.Client(base_url=server.url, timeout=60) as http:
        call = Tour(http)

        async def reviewed():
            answer = call("GET …/review")
            return "turns" in answer and answer

        made = call("POST /api/matches", {"game": "safari", "name": "A", "settings": {"pace": 0}})
        call.place["match"], host, guest = made["match"], made["token"], new_token()
        call("PATCH …", {"settings": {"listed": True}, "first": None}, host)
        call("POST …/seats", {"name": "B"})
        call("POST …/seats", {"bot": "easy"}, host)
        call("PATCH …/seats/{seat}", {"name": "C"}, host, seat=0)
        call("DELETE …/seats/{seat}", token=host, seat=2)
        for path in ("healthz", "metrics", "api/server", "api/games", "api/tables"):
            call(f"GET /{path}")
        call("GET /api/games/{game}/catalogue")
        call("POST /api/qr", {"text": "hello"})
        call("POST …/start", {"first": 0}, host)
        call("GET …/record", status=409)
        asked = call("POST …/requests", {"seat": 1, "token": guest})
        call("POST …/requests/{id}", {"allow": True}, host, id=asked["id"])
        call("DELETE …/requests/{id}", token=guest, id=asked["id"])
        for paused in (True, False):
            call("POST …/pause", {"paused": paused}, host)
        call("POST …/last-round", token=host)
        call("POST …/seats/{seat}/hand-over", {"bot": "random"}, guest, seat=1)
        call("POST …/seats/{seat}/hand-over", {"bot": "random"}, host, seat=0)
        async with client.connect(made["match"]) as watcher:
            await watcher.until(lambda: watcher.finished)
        call("GET …/history", token=host, query="?advice=1")
        for part in ("", "/view", "/events", "/history", "/awards"):
            call(f"GET …{part}", token=host)
        assert call("GET …/review") == {"done": 0}
        turn = (await eventually(reviewed))["turns"][-1]
        attempt = {"at": turn["first"] - 1, "moves": turn["played"]}
        assert call("POST …/review/try", attempt)["verdict"]
        call("POST …/review/line", attempt)
        call("GET …/review/hint", query=f"?at={attempt['at']}")
        call("POST /api/records", call("GET …/record"))
        call("POST …/forks", {"at": watcher.seq - 1, "name": "D"})
        call("POST …/rematch", token=host)
        call("POST …/end", token=host)
        call("PUT …/put-away", {"put_away": False}, host)
        call("POST …/keys", {"token": new_token()}, host)
        assert call("GET /api/me/matches", token=host)["matches"]
        assert call("GET /api/me/progress", token=host)["left_out"] == 1
        call("POST /api/me/key", {"token": new_token()}, guest)
        call("GET /api/alerts/key")
        # Nothing is sent there: this token holds no seat.
        browser, nobody = Device("https://fcm.googleapis.com/unused"), new_token()
        call("PUT /api/me/alerts", browser.subscription(), nobody)
        call("DELETE /api/me/alerts", {"endpoint": browser.endpoint}, nobody)
        http.headers["origin"] = server.url
        call("PUT /api/device/players", {"players": [{"key": host, "name": "A"}]})
        assert call("POST /api/device/restore")["players"]
        call("DELETE …", token=host)
        tour_a_club(call)
    left = {route for route in call.left if not re.search(TOURED_ELSEWHERE, route[1])}
    assert not left, "add the new routes to this tour"
