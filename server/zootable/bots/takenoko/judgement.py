"""Each seat's chance to win, by the fitted model."""

from collections.abc import Callable
from functools import lru_cache
from math import fsum

from msgspec.structs import replace

from zootable.bots.model import Model, softmax
from zootable.games.takenoko.state import State
from zootable.games.takenoko.turns import standing

from .description import Describer, Pasture, pasture_of, stage_of
from .features import NAMES, Part

MODEL = Model.shipped(__package__)
PARTS_KEPT = 5000


class Scale(dict[Part, float]):
    """What each part adds to a seat's strength, at one stage. It remembers those that it met."""

    def __init__(self, weights: list[float]) -> None:
        self._weights = dict(zip(NAMES, weights, strict=True))
        self.point, self.card = self._weights["lead"], self._weights["cards_ahead"]

    def __missing__(self, part: Part) -> float:
        if len(self) >= PARTS_KEPT:
            self.clear()
        function, arguments = part
        named = function(*arguments)
        worth = self[part] = fsum([self._weights[name] * value for name, value in named.items()])
        return worth

    def total(self, parts: list[Part]) -> float:
        return fsum(map(self.__getitem__, parts))


@lru_cache(maxsize=20)
def scale_at(model: Model, stage: int, to_move: bool) -> Scale:
    return Scale(model.at(stage, to_move))


def turns_to_come(state: State, moved: int) -> list[int]:
    """The seats that have another turn once that of `moved` is over, the next one first."""
    order = [(moved + step) % state.rules.players for step in range(1, state.rules.players + 1)]
    return order if state.emperor is None else order[: order.index(state.emperor)]


Prospects = Callable[[State, int, Pasture, Scale, bool], float]
"""What a seat's cards and reserve add to its strength, given whether it is to move."""


def strengths(model: Model, state: State, prospects: Prospects) -> list[float]:
    """By seat, once the turn of `state.seat` is over. The chances are their softmax."""
    stage, pasture = stage_of(state), pasture_of(state)
    waiting = scale_at(model, stage, False)
    found = [waiting.point * b.score + waiting.card * len(b.done) for b in state.boards]
    for order, seat in enumerate(turns_to_come(state, state.seat)):
        # In the last round every seat has just one turn, as the next to move has.
        to_move = order == 0 or stage == 0
        found[seat] += prospects(state, seat, pasture, scale_at(model, stage, to_move), to_move)
    return found


def by_hand(describer: Describer) -> Prospects:
    """For a seat whose hand is known."""
    return lambda state, seat, pasture, scale, to_move: scale.total(
        describer.parts(state, seat, pasture, to_move=to_move)
    )


def chances(state: State) -> list[float]:
    """Each seat's chance to win as a turn begins, whatever its weather. It reads every hand."""
    if state.ending:
        return chances_after_turn(state)
    return chances_after_turn(replace(state, seat=(state.seat - 1) % state.rules.players))


def chances_after_turn(state: State, model: Model = MODEL) -> list[float]:
    """The same, if the turn of `state.seat` ended now."""
    if state.ending or not turns_to_come(state, state.seat):
        winners = standing(state).winners
        return [(seat in winners) / len(winners) for seat in range(state.rules.players)]
    return softmax(strengths(model, state, by_hand(Describer(state))))
