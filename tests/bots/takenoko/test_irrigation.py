from functools import reduce
from itertools import islice

from tests.bots.takenoko.arena import moves_of
from zootable.bots.takenoko.heuristic import after
from zootable.bots.takenoko.irrigation import runs
from zootable.games.takenoko.legal import reserve_moves


def first_watered(state):
    """By trying every order of channels: each set of plots that can be the next to get water."""
    found = set()
    for move in reserve_moves(state):
        if move[0] == "lay_channel":
            then = after(state, move)
            found |= (
                {then.garden.wet} if then.garden.wet != state.garden.wet else first_watered(then)
            )
    return found


def test_the_runs_reach_all_that_the_reserve_can_water_and_nothing_else():
    longest = 0
    for seed in range(4):
        for state, sight, _ in islice(moves_of(["random"] * 2, seed), 20, 300, 7):
            if sight and not state.pending and state.board.channels <= 3:
                every = [run for each in runs(state).values() for run in each]
                ends = {reduce(after, run, state).garden.wet for run in every}
                assert ends == first_watered(state)
                longest = max([longest, *map(len, every)])
    assert longest > 1
