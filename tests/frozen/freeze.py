"""Makes a release's fixtures: `python -m tests.frozen.freeze tests/fixtures/release-N`.

What it writes is never edited or made again. Later versions must pass it as it is.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

import msgspec

from tests.cli.command import output
from tests.frozen.conversation import Conversation
from tests.frozen.people import answer, make_people
from tests.frozen.surface import public_surface
from tests.rig.matches import Playout
from tests.rig.push import PushService
from tests.rig.server import Server
from tests.rig.tables import end_now, playing, seat
from zootable.bundles.registry import GAMES
from zootable.live import sealing
from zootable.match.history import view_of
from zootable.match.verify import verify
from zootable.simulation.playing import Plan, play
from zootable_protocol.client import Client


def save(path, value):
    path.write_bytes(msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n")


def recorded_matches():
    for rules in GAMES.values():
        turned = {
            name: o.choices[-1] if o.choices[-1] != o.default else o.choices[0]
            for name, o in rules.options.items()
        }
        for players in range(rules.min_players, rules.max_players + 1):
            options = turned if players == 3 else {}
            yield (
                f"{rules.id}-{players}",
                play(Plan(rules.id, ("normal",) * players, options, 1), 0)[1],
            )
        yield f"{rules.id}-random", Playout(rules, 3).finish().record
        eventful = Playout(rules)
        for _ in eventful.steps(eventful.live, last_round_after=250):
            pass
        eventful.fork(eventful.match.seq - 10)
        yield f"{rules.id}-forked", eventful.finish(eventful.match.seq + 20).record


def freeze_records(folder):
    (folder / "records").mkdir(parents=True)
    endings = {}
    for name, record in recorded_matches():
        (folder / "records" / f"{name}.json").write_bytes(msgspec.json.encode(record) + b"\n")
        endings[name] = view_of(verify(record), 0)
    (folder / "endings.json").write_bytes(msgspec.json.encode(endings) + b"\n")


async def freeze_store(folder, data):
    matches = {}
    with PushService() as push, Server("--push-host", push.origin, data=data) as server:
        async with Client(server.url) as client:
            questions = await make_people(client, push.device())
            for game in GAMES:
                matches[f"{game}-open"] = await seat(client, game, 3)
                for status in ("playing", "finished"):
                    async with playing(client, game=game, players=3) as table:
                        await table.play(30)
                        if status == "finished":
                            await end_now(client, table)
                    matches[f"{game}-{status}"] = table.seats
            saved = {
                name: {
                    "match": seats[0].match,
                    "tokens": [s.token for s in seats],
                    "views": [await client.view(s.match, s.token) for s in seats],
                }
                for name, seats in matches.items()
            }
        (folder / "matches.json").write_bytes(msgspec.json.encode(saved) + b"\n")
        await asyncio.sleep(2 * sealing.DELAY_SECONDS)
        save(folder / "answers.json", [(*asked, answer(server, *asked)) for asked in questions])
        output("backup", folder / "backup", "--data", data)
        lines = await converse(server, saved["takenoko-open"])
    (folder / "conversation.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    for file in [data / "store/sizes.json", *data.glob("store/appendonlydir/*")]:
        (kept := folder / "data" / file.relative_to(data)).parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(file.read_bytes())


async def converse(server, table):
    """From the waiting room, through every kind of frame and many refusals, to the result."""
    path, tokens = f"/api/matches/{table['match']}", table["tokens"]
    async with Conversation(server, table["match"]) as talk:
        for who, token in [*enumerate(tokens), ("spectator", None)]:
            await talk.say(who, {"type": "hello", "protocol": 1, "token": token})
        await talk.say("stranger", {"type": "hello", "protocol": 1, "token": "wrong"})
        await talk.call("POST", f"{path}/start", tokens[1])
        await talk.call("POST", f"{path}/start", tokens[0], {"first": 0})
        await talk.call("POST", f"{path}/seats", None, {"name": "Late"})
        await talk.call("GET", f"{path}/record", tokens[0])
        move = {"type": "act", "id": "a", "seq": 4, "action": ["take_channel"]}
        undo = {"type": "undo", "id": "u", "seq": 5}
        for who, frame in [
            (1, move),
            ("spectator", move),
            (0, move | {"action": ["fly"]}),
            (0, move | {"seq": True}),
            (0, move),
            (0, move),
            (0, move | {"seq": 5}),
            (0, move | {"id": "b"}),
            (0, undo),
            (0, undo | {"id": "v", "seq": 6}),
            (1, {"type": "react", "emote": "wow"}),
        ]:
            await talk.say(who, frame)
        for number in range(1000):
            if number == 25:
                await talk.call("POST", f"{path}/last-round", tokens[0])
            if not (offer := talk.offer()):
                break
            who, seq, legal = offer
            action = legal[number * 7 % len(legal)]
            await talk.say(who, {"type": "act", "id": f"m{number}", "seq": seq, "action": action})
        await talk.call("GET", f"{path}/view?at=12&seat=1", None)
        await talk.call("GET", f"{path}/events?after=30", tokens[2])
    return talk.lines


if __name__ == "__main__":
    release = Path(sys.argv[1])
    release.mkdir()
    freeze_records(release)
    save(release / "surface.json", public_surface())
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(freeze_store(release, Path(scratch)))
