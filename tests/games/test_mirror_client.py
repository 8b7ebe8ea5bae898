"""A snapshot and the updates after it equal a fresh snapshot, for every viewer."""

import json

import msgspec

from tests.rig.matches import Playout, every_table, viewers_of
from zootable.match.projector import Projector
from zootable_protocol.frames import Snapshot, Update
from zootable_protocol.mirror import Mirror
from zootable_protocol.record import ActEntry, UndoEntry


def mirror_of(projector, viewer):
    snapshot = projector.snapshot(viewer)
    assert b"null" not in snapshot
    mirror = Mirror()
    mirror.apply(msgspec.json.decode(snapshot, type=Snapshot))
    return mirror


@every_table
def test_mirrors_hold_through_moves_undos_hand_overs_and_reconnects(rules, players, options):
    playout = Playout(rules, players, options, seed=2)
    projector = Projector(playout.match)
    mirrors = {viewer: mirror_of(projector, viewer) for viewer in viewers_of(playout.match)}
    for _, entry, match in playout.steps(playout.live, last_round_after=300):
        updates, fresh = projector.advance(match), Projector(match)
        spectators = json.loads(updates[None])
        assert spectators.pop("same_position", False) != isinstance(entry, ActEntry | UndoEntry)
        assert spectators.keys() == {"type", "seq", "public", "events"}
        for viewer, mirror in mirrors.items():
            mirror.apply(msgspec.json.decode(updates[viewer], type=Update))
            assert vars(mirror) == vars(mirror_of(fresh, viewer))
        if playout.luck.random() < 0.02:
            returning = playout.luck.choice(list(mirrors))
            mirrors[returning] = mirror_of(projector, returning)
    assert all(mirror.finished for mirror in mirrors.values())
