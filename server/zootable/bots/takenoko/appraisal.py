"""What a position is worth to the seat to act, in points: its score, and what its cards promise."""

from math import fsum

from zootable.bots.model import Model
from zootable.games.takenoko.state import State

from .beliefs import likely_meals
from .description import Describer, Pasture, panda_parts, pasture_of, stage_of
from .judgement import MODEL, scale_at

STEPS = 6000
"""Appraisals after which a search cuts corners. Only hoards of channels and chips get this far."""
TRUST = 0.8
"""The share of a promise that counts beside points in hand. The move that promises most is often
the one that the model overrates most, and in full trust a bot puts off finishing its cards."""
LAST_ACTIONS = 0.35
"""In a seat's last turn, the share of a whole turn's promise that each action left counts for."""


class Appraiser:
    """Serves one decision, and reads no secret but the hand of the seat to act.

    It is quicker than the model's whole judgement, since it takes the stage of the game as fixed,
    and sees of the other seats only what the panda offers the next one.
    """

    def __init__(self, state: State, model: Model = MODEL, trust: float = TRUST) -> None:
        self.model = model
        self.trust = trust
        self.describer = Describer(state)
        self.is_last_turn = state.emperor is not None
        self.steps = 0
        stage = stage_of(state)
        self._scale = scale_at(model, stage, self.is_last_turn)
        self._rival_scale = scale_at(model, stage, True)
        self.point = self._scale.point
        """The strength, as the model counts it, of one point."""
        self._root = state.copy()
        self._rival = (state.seat + 1) % state.rules.players
        self._rival_hands = [] if self.is_last_turn else likely_meals(state, self._rival)
        self._offers: dict[Pasture, float] = {}

    @property
    def is_spent(self) -> bool:
        return self.steps > STEPS

    def worth(self, state: State) -> float:
        self.steps += 1
        board, scale, share = state.board, self._scale, self._share(state)
        if self.is_last_turn and not share:
            return board.score
        pasture = pasture_of(state)
        parts = self.describer.parts(state, state.seat, pasture, to_move=self.is_last_turn)
        if self.is_last_turn:
            return board.score + share * max(scale.total(parts), 0) / self.point
        own, offer = share * scale.total(parts), share * self._offer(pasture)
        strength = scale.card * len(board.done) + own - offer
        return board.score + strength / self.point

    def card_worth(self, card: str, state: State) -> float:
        """What a plot or gardener card would promise, apart from its place in the hand."""
        part = self.describer.card(card, state, state.board)
        return self._share(state) * self._scale[part] / self.point

    def _share(self, state: State) -> float:
        if self.is_last_turn:
            return LAST_ACTIONS * (state.allowance - len(state.used))
        return self.trust

    def _offer(self, pasture: Pasture) -> float:
        """What the panda is worth to the next seat."""
        if pasture not in self._offers:
            total, root, rival = self._rival_scale.total, self._root, self._rival
            self._offers[pasture] = fsum(
                odds * total(panda_parts(root, rival, hand, pasture)[0])
                for hand, odds in self._rival_hands
            )
        return self._offers[pasture]
