"""The runs of channels worth a thought. Laying is free, so none is laid before it brings water."""

from functools import lru_cache

from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.hexes import Edge, Region, edges_onward, span_of
from zootable.games.takenoko.state import State

Run = tuple[TakenokoAction, ...]


def runs(state: State) -> dict[TakenokoAction, list[Run]]:
    """By its first channel, a shortest run from the reserve to each edge of a dry plot."""
    garden = state.garden
    return _runs(garden.fed, garden.layout.laid, garden.wet, state.board.channels)


@lru_cache(maxsize=1024)
def _runs(
    fed: tuple[Edge, ...], laid: Region, wet: Region, reserve: int
) -> dict[TakenokoAction, list[Run]]:
    found: dict[TakenokoAction, list[Run]] = {}
    seen = set(fed)
    level: dict[Edge, Run] = dict.fromkeys(fed, ())
    for _ in range(reserve):
        further: dict[Edge, Run] = {}
        for edge, before in level.items():
            sides = 1 << edge[0] | 1 << edge[1]
            if sides & laid == sides:
                run: Run = (*before, ("lay_channel", *span_of(edge)))
                if sides & ~wet:
                    found.setdefault(run[0], []).append(run)
                else:
                    further |= {near: run for near in edges_onward(edge) if near not in seen}
        seen.update(level := further)
    return found
