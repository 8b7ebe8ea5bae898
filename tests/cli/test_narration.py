from zootable.cli.narration import narrate
from zootable.match.verify import verify
from zootable.simulation.playing import Plan, play
from zootable_protocol.events import Reseated


def test_nobody_is_said_to_let_themselves_back_in():
    match = verify(play(Plan("touch", ("random",) * 3, {}, seed=1), 0)[1])
    one, two, _ = (seat.name for seat in match.table.seats)
    assert narrate(match, Reseated(seat=0, by=1)) == f"{two} lets {one} back in."
    assert narrate(match, Reseated(seat=0, by=0)) == f"Whoever runs the server lets {one} back in."
