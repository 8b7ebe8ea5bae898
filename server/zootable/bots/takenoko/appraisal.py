"""What a position is worth to a seat, in points: its score, and what its cards promise."""

from collections import Counter
from math import exp

from zootable.games.takenoko.components import CARDS, Card, GardenerCard, PandaCard, PlotCard
from zootable.games.takenoko.dealing import unlaid_plots
from zootable.games.takenoko.garden import Garden
from zootable.games.takenoko.hexes import SHORE
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import COLOURS
from zootable.games.takenoko.views import PlayerBoard

from . import weights
from .effort import Gaps, fresh_stalk_work, pattern_work, stalks_work, watering

PRICES = {
    card.id: [(i, card.sections[c]) for i, c in enumerate(COLOURS) if card.sections[c]]
    for card in CARDS.values()
    if isinstance(card, PandaCard)
}
COLOUR_INDEX = {colour: index for index, colour in enumerate(COLOURS)}


def turns_to_come(state: State) -> float:
    """A guess at how many more turns the seat to act gets after this one."""
    if state.emperor is not None:
        return 0
    return weights.TURNS_A_CARD * (state.rules.goal - max(len(b.done) for b in state.boards))


class Appraiser:
    """Judges the positions near one position. It reads no secret but the seat's own hand."""

    def __init__(self, state: State) -> None:
        self.unlaid = unlaid_plots(state.garden, state.rules.tile_mix)
        self.spare = Counter(plot.colour for plot in self.unlaid)
        self.turns = turns_to_come(state)
        self._water = watering(2, 0) if state.garden.layout.laid & SHORE == SHORE else 0
        self._patterns: dict[object, tuple[float, Gaps]] = {}
        self._fresh: dict[str, list[float]] = {}

    def worth(self, state: State, seat: int, turns: float) -> float:
        """`turns` is how many the seat has left to finish its cards."""
        board, hand = state.boards[seat], state.hands[seat]
        horizon = 0.3 + weights.WORK_A_TURN * turns
        total = board.score + weights.CARD * len(board.done)
        meals = []
        for name in hand:
            card = CARDS[name]
            if isinstance(card, PandaCard):
                meals.append(card)
            else:
                total += promise(card, self.work(card, state, board), horizon)
        left = [board.eaten.green, board.eaten.yellow, board.eaten.pink]
        if meals:
            total += meals_promise(meals, left, state.garden, horizon)
        stock = reserve_worth(board) + weights.WIDER_GARDEN * len(state.garden.plots)
        if state.decks["panda"]:
            for count in left:
                stock += count and weights.FIRST_SECTION + weights.MORE_SECTIONS * (count > 1)
        return total + (stock - weights.CROWDING[len(hand)]) * min(turns / 4, 1)

    def work(self, card: PlotCard | GardenerCard, state: State, board: PlayerBoard) -> float:
        if isinstance(card, PlotCard):
            return self.pattern(card, state.garden, board)[0]
        if card.id not in self._fresh:
            self._fresh[card.id] = fresh_stalk_work(card, self.unlaid, self._water)
        fresh = self._fresh[card.id]
        return stalks_work(
            card, state.garden, board.channels, board.chips, state.supply.chips, fresh
        )

    def pattern(self, card: PlotCard, garden: Garden, board: PlayerBoard) -> tuple[float, Gaps]:
        reserve = board.channels + 2 * board.chips.watershed
        key = (card.id, reserve, garden.wet, garden.channels, *garden.layout.beds.values())
        found = self._patterns.get(key)
        if found is None:
            found = self._patterns[key] = pattern_work(card, garden, reserve, self.spare)
        return found


def promise(card: Card, work: float, horizon: float) -> float:
    odds = weights.SURE[card.deck] * exp(-weights.FADE[card.deck] * work)
    return (card.points + weights.CARD) * odds / (1 + (work / horizon) ** 3)


def meals_promise(cards: list[PandaCard], left: list[int], garden: Garden, horizon: float) -> float:
    """Share the eaten sections among panda cards, the nearest first, and keep the rest in `left`."""
    food, planted = [0, 0, 0], [False, False, False]
    for plot in garden.plots.values():
        if plot.watered and plot.improvement != "enclosure":
            food[COLOUR_INDEX[plot.colour]] += plot.bamboo
            planted[COLOUR_INDEX[plot.colour]] = True
    if len(cards) > 1:
        cards.sort(key=lambda c: (sum([max(n - left[i], 0) for i, n in PRICES[c.id]]), -c.points))
    total = queue = 0.0
    for card in cards:
        work = weights.QUEUE * queue
        for colour, price in PRICES[card.id]:
            short = price - left[colour]
            left[colour] = max(-short, 0)
            if short > 0:
                work += short + weights.UNGROWN * max(short - food[colour], 0)
                work += weights.UNPLANTED * (not planted[colour])
                food[colour] = max(food[colour] - short, 0)
                queue += short
        total += promise(card, work, horizon)
    return total


def reserve_worth(board: PlayerBoard) -> float:
    chips, worth = board.chips, weights.SPARE_CHIP
    return (
        weights.SPARE_CHANNEL * min(board.channels, 2)
        + worth["enclosure"] * chips.enclosure
        + worth["fertilizer"] * chips.fertilizer
        + worth["watershed"] * chips.watershed
    )
