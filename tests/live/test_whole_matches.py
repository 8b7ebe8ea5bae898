import json

import pytest

from tests.rig.tables import playing
from zootable.bundles.registry import GAMES
from zootable.match.parsing import read_record
from zootable.match.verify import verify
from zootable_protocol.bodies import History
from zootable_protocol.frames import Snapshot, Update
from zootable_protocol.patch import merge


@pytest.mark.parametrize("game", GAMES)
async def test_the_past_is_what_each_viewer_was_sent_live(client, game):
    async with (
        playing(client, game=game, players=3) as table,
        client.connect(table.code) as spectator,
    ):
        viewers = [*table.players, spectator]
        tokens = [*(seat.token for seat in table.seats), None]
        sent = [{viewer.seq: (viewer.public, viewer.private, None)} for viewer in viewers]
        for viewer, views in zip(viewers, sent, strict=True):

            def note(frame, viewer=viewer, views=views):
                assert not isinstance(frame, Snapshot)
                if isinstance(frame, Update):
                    views[frame.seq] = (viewer.public, viewer.private, frame.events)

            viewer.on_frame = note
        await table.play(120)
        if not table.players[0].finished:
            await client.request(
                "POST", f"/api/matches/{table.code}/last-round", dict, token=tokens[0]
            )
            await table.settle((await client.summary(table.code)).seq)
            await table.play()
        await spectator.until(lambda: spectator.finished)

    for token, views in zip(tokens, sent, strict=True):
        path = f"/api/matches/{table.code}/history"
        public, private = {}, {}
        steps = (await client.request("GET", path, History, token=token)).steps
        assert steps[-1].seq == max(views)
        for step in steps:
            public, private = merge(public, step.public), merge(private, step.private or {})
            if step.seq in views:
                assert (public, private) == views[step.seq][:2]
                assert views[step.seq][2] in (None, step.events)
                then = await client.view(table.code, token, at=step.seq)
                assert (then.public, then.private or {}) == views[step.seq][:2]

    record = await client.record(table.code)
    assert list(verify(read_record(record)).table.result.scores) == public["result"]["scores"]
    assert len(json.loads(record)["entries"]) == spectator.seq
    assert not any(token.encode() in record for token in tokens[:-1])
