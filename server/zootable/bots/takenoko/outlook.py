"""The model's whole judgement of a position, by a seat that sees only its own hand."""

from math import exp, fsum, log

from zootable.games.takenoko.state import State
from zootable.games.takenoko.views import TakenokoSight

from .appraisal import Appraiser
from .beliefs import likely_cards, likely_meals
from .description import Pasture, is_near, open_parts, panda_parts, race_part
from .judgement import Scale, by_hand, strengths


class Outlook:
    """Serves one decision. It averages over the cards that each other seat may hold."""

    def __init__(self, sight: TakenokoSight, state: State, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self._own = by_hand(appraiser.describer)
        others = [seat for seat in range(state.rules.players) if seat != sight.seat]
        self._cards = {seat: likely_cards(sight, state, seat) for seat in others}
        self._meals = {seat: likely_meals(state, seat) for seat in others}

    def log_odds(self, state: State) -> float:
        """Of the seat's winning, if its turn ended here."""
        rivals = strengths(self._appraiser.model, state, self._prospects)
        own, best = rivals.pop(state.seat), max(rivals)
        return own - best - log(fsum([exp(rival - best) for rival in rivals]))

    def _prospects(
        self, state: State, seat: int, pasture: Pasture, scale: Scale, to_move: bool
    ) -> float:
        prospects = self._guessed if seat in self._cards else self._own
        return self._appraiser.trust * prospects(state, seat, pasture, scale, to_move)

    def _guessed(
        self, state: State, seat: int, pasture: Pasture, scale: Scale, to_move: bool
    ) -> float:
        board, describer = state.boards[seat], self._appraiser.describer
        cards = board.hand.plot + board.hand.gardener + board.hand.panda
        total = scale.total(open_parts(board, cards, pasture, to_move=to_move))
        one_near = 0.0
        for card, chance in self._cards[seat].items():
            part = describer.card(card, state, board)
            total += chance * scale[part]
            one_near += chance * is_near(part)
        one_near = min(one_near, 1)
        for meals, chance in self._meals[seat]:
            parts, near = panda_parts(state, seat, meals, pasture)
            race = one_near * scale[race_part(state, seat, near + 1)]
            race += (1 - one_near) * scale[race_part(state, seat, near)]
            total += chance * (scale.total(parts) + race)
        return total
