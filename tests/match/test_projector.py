"""Updates that are made while an entry is being stored."""

from tests.rig.matches import Playout, every_game
from zootable.match.fold import decide
from zootable.match.projector import Projector
from zootable_protocol.record import HintEntry


@every_game
def test_preparing_changes_no_frame_whether_the_entry_wins_its_race_or_not(rules):
    playout = Playout(rules)
    plain, eager = Projector(playout.match), Projector(playout.match)
    for before, _, after in playout.steps(playout.move, last_round_after=40):
        _, loser = decide(before, HintEntry(0, before.turn))
        eager.prepare(after if after.seq % 2 else loser)
        assert eager.snapshot(0) == plain.snapshot(0)
        assert eager.advance(after) == plain.advance(after)
        eager.prepare(after)  # Too late: the store answered first.
