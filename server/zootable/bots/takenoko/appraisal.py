"""What a position is worth to a seat, in points: its score, and what its cards promise."""

from math import exp

from zootable.games.takenoko.components import CARDS, Card, GardenerCard, PandaCard, PlotCard
from zootable.games.takenoko.dealing import unseen_cards
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import COLOURS, PlayerBoard

from .effort import Estimator
from .weights import Weights

INDEX = {colour: index for index, colour in enumerate(COLOURS)}
PRICES = {
    card.id: [(INDEX[colour], card.sections[colour]) for colour in COLOURS if card.sections[colour]]
    for card in CARDS.values()
    if isinstance(card, PandaCard)
}
STEPS = 7000
"""Appraisals after which a search cuts corners. Only hoards of channels and chips get this far."""
FREE_MEAL = 8.8
"""The promise of the next panda card when all are payable, so that none is redrawn."""


def shortfall(card: str, sections: list[int]) -> int:
    return sum([max(price - sections[colour], 0) for colour, price in PRICES[card]])


class Appraiser:
    """Serves one decision. It reads no secret but the hand of the seat that it appraises."""

    def __init__(self, state: State, weights: Weights) -> None:
        self.weights = weights
        self.estimator = Estimator(state, weights)
        to_claim = state.rules.goal - max(len(board.done) for board in state.boards)
        self.turns = weights.turns_a_card * to_claim if state.emperor is None else 0
        """A guess at how many turns the seat to act gets after this one."""
        self.steps = 0
        self._unclaimed = unseen_cards("panda", state.boards, ())
        self._meals: dict[object, tuple[float, float]] = {}

    @property
    def is_spent(self) -> bool:
        return self.steps > STEPS

    def worth(self, state: State, seat: int, turns: float) -> float:
        """`turns` is how many the seat has left to finish its cards."""
        self.steps += 1
        weights, board, hand = self.weights, state.boards[seat], state.hands[seat]
        total = board.score + weights.card * len(board.done)
        meals = []
        for name in hand:
            if name in PRICES:
                meals.append(name)
            else:
                total += self.card_promise(name, state, board, turns)
        promise, sections = self.meals(meals, state, board, turns)
        chips, spare_chip = board.chips, weights.spare_chip
        stock = (
            (sections if state.decks["panda"] else 0)
            + weights.spare_channel * min(board.channels, 2)
            + spare_chip["enclosure"] * chips.enclosure
            + spare_chip["fertilizer"] * chips.fertilizer
            + spare_chip["watershed"] * chips.watershed
            - weights.crowding[len(hand)]
        )
        return total + promise + stock * self.leisure(turns)

    def leisure(self, turns: float) -> float:
        return min(turns / self.weights.stock_turns, 1)

    def promise(self, card: Card, work: float, turns: float) -> float:
        weights, deck = self.weights, card.deck
        haste = work / (0.3 + weights.work_a_turn * turns)
        odds = weights.sure[deck] * exp(-weights.fade[deck] * work) / (1 + haste * haste * haste)
        return (card.points + weights.card) * odds

    def card_promise(self, name: str, state: State, board: PlayerBoard, turns: float) -> float:
        """What a card promises by itself."""
        card = CARDS[name]
        if isinstance(card, PlotCard):
            return self.promise(card, self.estimator.pattern(card, state.garden, board)[0], turns)
        if isinstance(card, GardenerCard):
            return self.promise(card, self.estimator.stalks(card, state, board), turns)
        return self.meals([name], state, board, turns)[0]

    def meals(
        self, meals: list[str], state: State, board: PlayerBoard, turns: float
    ) -> tuple[float, float]:
        # -1 is for a colour that has no plot for the panda to eat from.
        food = [-1, -1, -1]
        for plot in state.garden.plots.values() if meals else ():
            if plot.watered and plot.improvement != "enclosure":
                colour = INDEX[plot.colour]
                food[colour] = plot.bamboo + (food[colour] if food[colour] > 0 else 0)
        key = (board.eaten, turns, *food, *meals)
        found = self._meals.get(key)
        if found is None:
            found = self._meals[key] = self.meals_promise(meals, board, food, turns)
        return found

    def meals_promise(
        self, meals: list[str], board: PlayerBoard, food: list[int], turns: float
    ) -> tuple[float, float]:
        """Share the sections among panda cards, nearest first. Also value those left over."""
        weights = self.weights
        left = [board.eaten.green, board.eaten.yellow, board.eaten.pink]
        standing = [max(sections, 0) for sections in food]
        total = queue = 0.0
        for name in sorted(meals, key=lambda name: (shortfall(name, left), -CARDS[name].points)):
            work = weights.queue * queue
            for colour, price in PRICES[name]:
                short = price - left[colour]
                left[colour] = max(-short, 0)
                if short > 0:
                    work += short + weights.ungrown * max(short - standing[colour], 0)
                    work += weights.unplanted * (food[colour] < 0)
                    standing[colour] = max(standing[colour] - short, 0)
                    queue += short
            total += self.promise(CARDS[name], work, turns)
        spare = sum(
            first + weights.second_section * (count > 1)
            for first, count in zip(weights.first_section, left, strict=True)
            if count
        )
        if weights.next_meal:
            spare += weights.next_meal * self.next_meal(meals, left, turns)
        return total, spare

    def next_meal(self, meals: list[str], left: list[int], turns: float) -> float:
        total = cards = 0.0
        for name in PRICES:
            copies = self._unclaimed.count(name) - meals.count(name)
            if copies > 0 and (short := shortfall(name, left)):
                total += copies * self.promise(CARDS[name], short, turns)
                cards += copies
        return total / cards if cards else FREE_MEAL
