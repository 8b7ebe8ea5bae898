"""What each release stored and said still opens and still holds. Fields may only be added."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from tests.cli.command import output
from tests.frozen.conversation import Conversation
from tests.frozen.people import answer
from tests.frozen.surface import public_surface
from tests.rig.server import Server
from tests.rig.tables import Table, end_now
from zootable.bundles.registry import BUNDLES
from zootable.match.history import match_at, view_of
from zootable.match.parsing import read_record
from zootable.match.verify import verify
from zootable_protocol.bodies import Seated
from zootable_protocol.client import Client

FIXTURES = Path(__file__).parent.parent / "fixtures"
RELEASES = sorted(FIXTURES.glob("release-*"))
RECORDS = sorted(FIXTURES.glob("release-*/records/*.json"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def load(path):
    return json.loads(path.read_bytes())


def narrowed(now, then):
    """`now`, without the fields that `then` did not have."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: narrowed(now[name], then[name]) for name in then if name in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(narrowed, now, then))
    return now


def assert_holds(now, then):
    assert narrowed(json.loads(msgspec.json.encode(now)), then) == then


@pytest.fixture
def restored(release, tmp_path):
    output("restore", release / "backup", "--data", tmp_path)
    with Server(data=tmp_path) as server:
        yield server


def test_every_version_of_every_game_is_frozen():
    frozen = {(record["game"], record["rules"]) for record in map(load, RECORDS)}
    assert frozen == set(BUNDLES)


@pytest.mark.parametrize("file", RECORDS, ids=lambda file: f"{file.parts[-3]}-{file.stem}")
def test_a_recorded_match_replays_to_its_recorded_end(file):
    record, ending = (
        read_record(file.read_bytes()),
        load(file.parent.parent / "endings.json")[file.stem],
    )
    assert ending["public"]["result"]["winners"]
    assert_holds(view_of(verify(record), 0), ending)
    assert_holds(view_of(match_at(record.entries, len(record.entries)), 0), ending)


@every_release
async def test_a_backup_restores_and_its_matches_play_on(release, restored):
    async with Client(restored.url) as client:
        for saved in load(release / "matches.json").values():
            code = saved["match"]
            seats = [Seated(code, n, token) for n, token in enumerate(saved["tokens"])]
            assert_holds([await client.view(code, seat.token) for seat in seats], saved["views"])
            if saved["views"][0]["public"]["status"] != "finished":
                await client.start(seats[0])
                first, second, third = (client.connect(code, seat.token) for seat in seats)
                async with first, second, third:
                    table = Table(code, seats, [first, second, third])
                    await table.play(5)
                    await end_now(client, table)
            assert verify(read_record(await client.record(code))).table.result


@every_release
async def test_a_recorded_conversation_goes_the_same_way(release, restored):
    lines = map(json.loads, (release / "conversation.jsonl").read_text().splitlines())
    code = load(release / "matches.json")["takenoko-open"]["match"]
    async with Conversation(restored, code) as talk:
        for then in lines:
            now = talk.call(*then["call"]) if "call" in then else talk.say(then["who"], then["say"])
            assert_holds(await now, then)
    assert talk.lines[-2]["status"] == 200


@pytest.mark.parametrize("source", ["data", "backup"])
@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
def test_players_and_clubs_open_whole_from_a_data_folder_and_a_backup(release, source, tmp_path):
    if source == "data":
        shutil.copytree(release / "data", tmp_path, dirs_exist_ok=True)
    else:
        output("restore", release / "backup", "--data", tmp_path)
    with Server(data=tmp_path) as server:
        for path, token, then in load(release / "answers.json"):
            assert_holds(answer(server, path, token), then)


@every_release
def test_no_public_name_has_gone(release):
    assert set(load(release / "surface.json")) <= set(public_surface())
