"""The network's whole judgement of a position, by a seat that sees only its own hand."""

from math import log
from random import Random
from statistics import fmean

from zootable.bots.model import softmax
from zootable.games.takenoko.state import State
from zootable.games.takenoko.views import TakenokoSight

from .appraisal import Appraiser
from .beliefs import likely_hands
from .description import Scene, stage_of
from .judgement import is_to_move, parts_of

WORLDS = 24
_SURE = 1e-9


class Outlook:
    """Serves one decision. It averages over hands that the others may hold, always the same."""

    def __init__(self, sight: TakenokoSight, state: State, appraiser: Appraiser) -> None:
        self._network, self._describer = appraiser.network, appraiser.describer
        others = [seat for seat in range(state.rules.players) if seat != sight.seat]
        self.hands = {
            seat: likely_hands(sight, state, seat, WORLDS, Random(seat)) for seat in others
        }

    def log_odds(self, state: State) -> float:
        """Of the seat's winning, if its turn ended here."""
        world, scene = state.copy(), self._describer.scene(state)
        own = self._strength(world, state.seat, scene)
        rivals = []
        for seat, hands in self.hands.items():
            strengths = {}
            for hand in dict.fromkeys(hands):
                world.hands[seat] = hand
                strengths[hand] = self._strength(world, seat, scene)
            rivals.append([strengths[hand] for hand in hands])
        chance = fmean([softmax([own, *others])[0] for others in zip(*rivals, strict=True)])
        return log(max(chance, _SURE) / max(1 - chance, _SURE))

    def _strength(self, world: State, seat: int, scene: Scene) -> float:
        units = self._network.units(parts_of(world, seat, self._describer, scene))
        return self._network.strength(units, stage_of(world), is_to_move(world, seat))
