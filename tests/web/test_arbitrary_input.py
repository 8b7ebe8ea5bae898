"""Arbitrary frames, bodies and records get no 5xx and change no log.

The `server` fixture fails the run if any of them makes it print a traceback.
"""

import json

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.sync.client import connect

from tests.rig.matches import Playout
from zootable.bundles.registry import GAMES
from zootable.web import clubs
from zootable.web.routes import ENDPOINTS

VOCABULARY = """type id seq action token name game options first seat bot at allow text settings
clock colour helpers emote all protocol hello act undo react safari easy red wow join leave fork"""
WORDS = VOCABULARY.split()
words = st.sampled_from(WORDS) | st.text(st.characters(), max_size=30)
scalars = st.none() | st.booleans() | st.integers(-1, 6) | st.integers() | st.floats() | words
values = st.recursive(
    scalars, lambda v: st.lists(v, max_size=3) | st.dictionaries(words, v, max_size=4), max_leaves=6
)
objects = st.dictionaries(st.sampled_from(WORDS), values, max_size=5)
thorough = settings(max_examples=300, suppress_health_check=list(HealthCheck))


def new_match(http):
    host = http.post("/api/matches", json={"game": "takenoko", "name": "A", "first": 0}).json()
    path = f"/api/matches/{host['match']}"
    guest = http.post(f"{path}/seats", json={"name": "B"}).json()
    return path, host["token"], guest["token"]


def test_arbitrary_frames(server, http):
    path, host, guest = new_match(http)
    http.post(f"{path}/start", headers={"authorization": f"Bearer {host}"})
    plausible = st.sampled_from(["act", "undo", "ask_hint", "hello"]).map(
        lambda kind: {"type": kind, "id": "a", "seq": 3, "action": ["take_channel"]}
    )
    frames = st.builds(lambda base, change: json.dumps(base | change), plausible, objects)

    with connect(f"ws{server.url.removeprefix('http')}{path}/socket") as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1, "token": guest}))

        @thorough
        @given(frames | values.map(json.dumps) | st.binary(max_size=40) | st.text(max_size=40))
        def check(frame):
            socket.send(frame)
            while (answer := json.loads(socket.recv(60)))["type"] in ("snapshot", "presence"):
                pass
            assert answer["type"] == "refused"
            assert answer["code"] != "unavailable"

        check()
    assert http.get(path).json()["seq"] == 3


@pytest.mark.parametrize("started", [False, True])
def test_arbitrary_bodies(http, started):
    table = new_match(http)
    bodies = objects.map(json.dumps) | values.map(json.dumps) | st.binary(max_size=40)
    numbers = st.sampled_from(["0", "1", "7", "-1", "all", "1e3", "٣", "9" * 30, "%00"])

    @thorough
    @given(
        st.sampled_from([e for e in ENDPOINTS if e not in clubs.ENDPOINTS]),
        bodies,
        numbers,
        st.integers(0, 3),
    )
    def check(endpoint, body, number, caller):
        nonlocal table
        path, *tokens = table
        if started:
            http.post(f"{path}/start", headers={"authorization": f"Bearer {tokens[0]}"})
        before = http.get(path).json()["seq"]
        url = endpoint.path.replace("/api/matches/{match}", path)
        url = url.format(seat=number, id=number, game=number)
        token = [*tokens, "wrong", None][caller]
        response = http.request(
            endpoint.method,
            url + "?" + "&".join(f"{name}={number}" for name in endpoint.query),
            content=body,
            headers={"authorization": f"Bearer {token}"} if token else {},
        )
        assert response.status_code < 500
        if response.is_client_error:
            assert response.json().keys() >= {"code", "message"}
            assert http.get(path).json()["seq"] == before
        elif endpoint.method != "GET":
            table = new_match(http)

    check()


def new_club(http):
    made = http.post("/api/clubs", json={"name": "A", "roster": ["A", "B"]}).json()
    key, body = {"zootable-token": made["token"]}, {"game": "safari", "tables": [["A", "B"]]}
    dealt = http.post(f"/api/clubs/{made['club']}/rounds", json=body, headers=key).json()
    return made | {"match": dealt["matches"][0]}


def test_arbitrary_bodies_for_a_club(http):
    club = new_club(http)
    small = st.sampled_from(["A", "C", "easy", "=", " ", "t" * 22]) | st.integers(-1, 3)
    occupants = st.dictionaries(st.sampled_from(["member", "name", "bot", "id"]), small, max_size=2)
    tables = st.lists(st.lists(small | occupants, max_size=3), max_size=2)
    plausible = st.one_of(
        occupants,
        st.fixed_dictionaries({"game": st.just("safari"), "tables": tables}),
        st.fixed_dictionaries({"members": st.lists(occupants, max_size=3)}),
        st.fixed_dictionaries({"token": st.just("t" * 22)}, optional={"table": small}),
    )
    bodies = (plausible | objects).map(json.dumps) | st.binary(max_size=40)

    def state():
        shown = http.get(f"/api/clubs/{club['club']}", headers={"zootable-token": club["token"]})
        return shown.json()

    @settings(thorough, max_examples=150)
    @given(st.sampled_from(clubs.ENDPOINTS), bodies, st.sampled_from(["0", "2", "7", "-1", "x"]))
    def check(endpoint, body, number):
        nonlocal club
        before, query = state(), "&".join(f"{name}={number}" for name in endpoint.query)
        url = f"{endpoint.path.format(seat=number, **club)}?{query}"
        key = {"zootable-token": club["token"]}
        response = http.request(endpoint.method, url, content=body, headers=key)
        assert response.status_code < 500
        if response.is_client_error:
            assert response.json().keys() >= {"code", "message"}
            assert state() == before
        elif endpoint.method != "GET":
            club = new_club(http)

    check()


@pytest.mark.parametrize("game", GAMES)
def test_arbitrary_records(http, game):
    playout = Playout(GAMES[game])
    for _ in playout.steps(playout.live, last_round_after=25):
        pass
    playout.fork(15)
    original = msgspec.json.encode(playout.finish(last_round_after=25).record)
    fields = sorted({field for entry in json.loads(original)["entries"] for field in entry})
    kinds = st.sampled_from(["create", "join", "leave", "start", "undo", "fork", "stop", "reseat"])
    places = st.integers(0, len(playout.entries) - 1)

    @settings(thorough, max_examples=100)
    @given(places, st.sampled_from(fields), values | kinds, st.none() | places)
    def check(place, field, value, moved_to):
        record = json.loads(original)
        if moved_to is None:
            record["entries"][place][field] = value
        else:
            record["entries"].insert(moved_to, record["entries"][place])
        response = http.post("/api/records", content=json.dumps(record))
        if response.status_code == 201:
            assert http.get(f"/api/matches/{response.json()['match']}/history?seat=all").is_success
        else:
            assert (response.status_code, response.json()["code"]) == (400, "bad_record")

    check()
