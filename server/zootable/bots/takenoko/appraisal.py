"""What a position is worth to the seat to act, in points: how far it stands above the next seat."""

from collections import Counter
from functools import lru_cache
from math import fsum, sqrt

from zootable.bots.network import Network, Part, Units, share_of
from zootable.games.takenoko.state import State

from . import features
from .beliefs import likely_meals
from .description import (
    Describer,
    Pasture,
    Scene,
    finish_part,
    panda_parts,
    reserve_part,
    stage_of,
    standing_parts,
)
from .judgement import NETWORK

STEPS = 6000
"""Appraisals after which a search cuts corners. Only hoards of channels and chips get this far."""
LAST_ACTIONS = 0.35
"""In a seat's last turn, the share of its cards' promise that each action left counts for."""
LAST_PROMISE = {
    **dict.fromkeys(("plot_midway", "gardener_midway", "meal_1"), 4),
    **dict.fromkeys(("plot_midway_points", "gardener_midway_points", "meal_1_points"), 2),
    "meal_2": 1.5,
    "meal_2_points": 0.7,
    "meal_last_ungrown": -0.7,
    "meal_ready": 0.5,
    "gardener_ready": 0.5,
}
"""In points. The network judges between turns, so these guide the search through a last one."""

_USUAL_PLOT: Part = features.plot_card, ("plot-bend-yellow", 5, 2, 1)
_USUAL_STALK: Part = features.gardener_card, ("gardener-yellow-watershed", 5, *[False] * 7)


def point_at(stage: int) -> float:
    """About what a point adds to the log of the odds of winning."""
    return 0.55 / sqrt(1 + stage)


class Appraiser:
    """Serves one decision, and reads no secret but the hand of the seat to act.

    It is quicker than an `Outlook`, since it takes the next seat's plot and gardener cards to be
    usual ones, whatever happens to the garden.
    """

    def __init__(self, state: State, network: Network = NETWORK) -> None:
        self.network = network
        self.describer = Describer(state)
        self.is_last_turn = state.emperor is not None
        self.steps = 0
        self.point = point_at(stage_of(state))
        self._rival = (state.seat + 1) % state.rules.players
        self._rival_meals = [] if self.is_last_turn else likely_meals(state, self._rival)
        board = state.boards[self._rival]
        cards = [_USUAL_PLOT] * board.hand.plot + [_USUAL_STALK] * board.hand.gardener
        self._rival_cards = network.units(
            [reserve_part(board, len(cards) + board.hand.panda), *cards]
        )
        self._root = state.copy()
        self._rival_hands: dict[object, Units] = {}
        self._known_standings: dict[object, tuple[Units, Units]] = {}

    @property
    def is_spent(self) -> bool:
        return self.steps > STEPS

    def worth(self, state: State) -> float:
        self.steps += 1
        if self.is_last_turn:
            return state.board.score + self._last_promise(state)
        network, scene, stage = self.network, self.describer.scene(state), stage_of(state)
        garden = network.units(scene.parts)
        own, rival = self._standings(state)
        if state.emperor is None:
            own += network.units(self.describer.hand(state, state.seat, scene))
        rival += self._rival_hand(state, scene.pasture)
        strength = network.strength(garden + own, stage, False)
        return (strength - network.strength(garden + rival, stage, True)) / self.point

    def worths_with(self, state: State, held: str, others: Counter[str]) -> float:
        """The average worth with each of some plot or gardener cards in the place of one held."""
        worth, scene, board = self.worth(state), self.describer.scene(state), state.board
        cards = {card: self.describer.card(card, state, board, scene) for card in (held, *others)}
        if self.is_last_turn:
            gains = {card: self._share(state) * _promise(part) for card, part in cards.items()}
        elif state.emperor is None:
            gains = self._card_worths(state, scene, cards, held)
        else:
            return worth
        return worth - gains[held] + fsum(gains[c] * n for c, n in others.items()) / others.total()

    def _card_worths(
        self, state: State, scene: Scene, cards: dict[str, Part], held: str
    ) -> dict[str, float]:
        network, stage = self.network, stage_of(state)
        parts = scene.parts + self.describer.hand(state, state.seat, scene)
        rest = network.units(parts) + self._standings(state)[0] - network.units([cards[held]])
        return {
            card: network.strength(rest + network.units([part]), stage, False) / self.point
            for card, part in cards.items()
        }

    def _standings(self, state: State) -> tuple[Units, Units]:
        board = state.board
        if (found := self._known_standings.get(key := (board.done, board.hand))) is None:
            own = self.network.units(standing_parts(state, state.seat, False))
            rival = self.network.units(standing_parts(state, self._rival, True))
            found = self._known_standings[key] = own, rival
        return found

    def _rival_hand(self, state: State, pasture: Pasture) -> Units:
        """The average over the panda cards that the next seat may hold."""
        key = pasture, state.board.score, state.emperor
        if (found := self._rival_hands.get(key)) is None:
            found = self._rival_cards
            for meals, odds in self._rival_meals:
                parts, near = panda_parts(self._root, self._rival, meals, pasture)
                if near:
                    parts.append(finish_part(state, self._rival, near))
                found += share_of(self.network.units(parts), odds)
            self._rival_hands[key] = found
        return found

    def _share(self, state: State) -> float:
        return LAST_ACTIONS * (state.allowance - len(state.used))

    def _last_promise(self, state: State) -> float:
        if not (share := self._share(state)):
            return 0
        parts = self.describer.hand(state, state.seat, self.describer.scene(state))
        return share * fsum(map(_promise, parts))


@lru_cache(maxsize=1024)
def _promise(part: Part) -> float:
    function, arguments = part
    return fsum([LAST_PROMISE.get(name, 0) * value for name, value in function(*arguments).items()])
