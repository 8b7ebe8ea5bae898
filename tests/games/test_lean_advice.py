"""Lean advice adds up to the full advice, after every move, undo and reconnection."""

import json

from msgspec.json import encode

from tests.rig.matches import Playout, every_table
from zootable.match.adviser import Adviser, for_table
from zootable.match.views import legal_for, private_view, sight_of
from zootable_protocol.advice import patched


@every_table
def test_the_patches_add_up_and_a_seat_that_waits_for_one_gets_it(rules, players, options):
    playout = Playout(rules, players, options, seed=3)
    advisers, held, sizes = {}, {}, {"lean": 0, "full": 0}
    shared = for_table(playout.match)
    for before, _, match in playout.steps(playout.live, last_round_after=100):
        if match.moved_at != match.seq:
            continue
        for seat in range(players):
            if seat not in advisers or playout.luck.random() < 0.01:
                advisers[seat] = Adviser(seat, True, shared)
            frame = json.loads(text := encode(advisers[seat].next_frame(match)))
            if frame is None:
                assert seat != match.turn
                assert private_view(before, seat).game == private_view(match, seat).game
            elif frame["type"] == "advice":
                held[seat] = frame["game"]
            else:
                held[seat] = patched(held[seat], frame["game"], legal_for(match, seat))
            full = encode(rules.advise(sight_of(match, seat)))
            assert held[seat] == json.loads(full)
            sizes = {"lean": sizes["lean"] + len(text), "full": sizes["full"] + len(full)}
    assert sizes["lean"] < sizes["full"] / 2
