"""What each move gains at once. A draw is judged by its average, never by what lies on top."""

from collections import Counter
from collections.abc import Iterable
from math import comb

from zootable.games.effects import Effects
from zootable.games.takenoko.actions import END_TURN, TakenokoAction
from zootable.games.takenoko.components import CARDS, PLOTS_DRAWN, GardenerCard, PlotCard
from zootable.games.takenoko.dealing import unseen_cards
from zootable.games.takenoko.garden import is_food
from zootable.games.takenoko.hexes import NEIGHBOURS, Cell, cell_at, span_of
from zootable.games.takenoko.legal import legal
from zootable.games.takenoko.moves import apply, claim
from zootable.games.takenoko.objectives import COMPLETES, is_met
from zootable.games.takenoko.previews import is_useless
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import ACTION_KINDS, COLOURS, DECKS, Colour, Deck, Plot

from .appraisal import Appraiser
from .effort import FAR, water_distances

FREE_MOVES = ("lay_channel", "place_chip")
WORTHWHILE = 0.01
LONGEST_RUN = 4
"""Of channels, judged as one move."""
THIRD_ACTION, REPEATED_ACTION = 1.26, 0.29
"""What the sun and the wind are worth, as shares of what the action gains now."""

TELLING = ("enclosure", "watershed")
"""The improvements that matter to a player without a gardener card of the plot's colour."""


def no_chance(below: int) -> int:
    raise AssertionError("a move within a turn needs no chance")


def claim_all(state: State, effects: Effects, decks: tuple[Deck, ...] = DECKS) -> None:
    hand = [card for card in state.hands[state.seat] if CARDS[card].deck in decks]
    if len(hand) > 1:
        hand.sort(key=lambda card: -CARDS[card].points)
    for card in hand:
        if is_met(card, state.garden, state.board.eaten):
            claim(state, effects, card)


def after(state: State, action: TakenokoAction) -> State:
    """The position after a move within the turn, and the claims that it allows."""
    decks = DECKS if state.pending else COMPLETES.get(action[0], DECKS)
    state, effects = state.copy(), Effects(no_chance)
    apply(state, action, effects)
    if not state.pending:
        claim_all(state, effects, decks)
    return state


class Heuristic:
    """Judges the moves of the seat to act, which has `turns` left to finish its cards."""

    def __init__(self, appraiser: Appraiser, turns: float) -> None:
        self.appraiser = appraiser
        self.turns = turns

    @classmethod
    def for_move(cls, appraiser: Appraiser, state: State) -> "Heuristic":
        """Counts the rest of this turn as time left."""
        actions = max(state.allowance - len(state.used) - (not state.pending), 0)
        return cls(appraiser, appraiser.turns + actions / 2)

    def worth(self, state: State) -> float:
        return self.appraiser.worth(state, state.seat, self.turns)

    def gains(self, state: State, actions: Iterable[TakenokoAction]) -> dict[TakenokoAction, float]:
        now = self.worth(state)
        useful = pond_first(action for action in actions if not is_pointless(state, action))
        return {action: self.gain(state, action, now) for action in useful}

    def gain(self, state: State, action: TakenokoAction, now: float) -> float:
        """`now` is the worth of `state`."""
        match action[0]:
            case "end_turn":
                return 0
            case "draw_card" | "draw_plots":
                return self.draw_gain(state, action, now) + self.early_gain(state, action)
            case "weather":
                return self.weather_gain(after(state, action), now)
            case "lay_channel":
                return self.worth(self.irrigated(state, action)) - now
        return self.worth(after(state, action)) - now

    def irrigated(self, state: State, action: TakenokoAction, run: int = LONGEST_RUN) -> State:
        """A channel that waters nothing is judged together with those that can follow it."""
        ends = [then := after(state, action)]
        all_still_dry = then.garden.wet == state.garden.wet != state.garden.layout.laid
        if run > 1 and then.board.channels and all_still_dry:
            opened = [edge for edge in then.garden.channel_sites() if edge not in state.garden.fed]
            ends += [self.irrigated(then, ("lay_channel", *span_of(e)), run - 1) for e in opened]
        return max(ends, key=self.worth) if len(ends) > 1 else then

    def draw_gain(self, state: State, action: TakenokoAction, now: float) -> float:
        if action[0] == "draw_card":
            return self.card_gain(state, action[1], now)
        return self.plots_gain(state, now)

    def early_gain(self, state: State, action: TakenokoAction) -> float:
        weights = self.appraiser.weights
        if len(state.used) + 1 == state.allowance:
            return 0
        return weights.early_plots if action[0] == "draw_plots" else weights.early_card

    def card_gain(self, state: State, deck: Deck, now: float) -> float:
        appraiser, hand, board = self.appraiser, state.hands[state.seat], state.board
        cards = Counter(unseen_cards(deck, state.boards, hand))
        if state.rules.redraw_met:
            unmet = {c: n for c, n in cards.items() if not is_met(c, state.garden, board.eaten)}
            cards = Counter(unmet) or cards
        if deck != "panda":
            crowding = appraiser.weights.crowding
            cost = (crowding[len(hand) + 1] - crowding[len(hand)]) * appraiser.leisure(self.turns)
            promises = [appraiser.card_promise(card, state, board, self.turns) for card in cards]
            return sum(promises) / len(promises) - cost
        total, drawn = 0.0, state.copy()
        for card, copies in cards.items():
            drawn.hands[state.seat] = (*hand, card)
            total += copies * self.worth(drawn)
        return total / cards.total() - now + appraiser.weights.panda_draw * min(self.turns / 4, 1)

    def plots_gain(self, state: State, now: float) -> float:
        """The average, over the draws, of the best plot drawn."""
        unlaid = Counter(state.pile)
        cards = [CARDS[card] for card in state.hands[state.seat]]
        tended = {card.colour for card in cards if isinstance(card, GardenerCard)}
        estimator, garden = self.appraiser.estimator, state.garden
        gaps = {
            cell: colour
            for card in cards
            if isinstance(card, PlotCard)
            for cell, colour in estimator.pattern(card, garden, state.board)[1]
        }
        outcomes: list[float] = []
        for colour in COLOURS:
            if kinds := [plot for plot in unlaid if plot.colour == colour]:
                sites = likely_sites(state, colour, gaps)
                plain, site = max((self.laid(state, cell, Plot(colour)), cell) for cell in sites)
                for plot in kinds:
                    matters = plot.improvement and (colour in tended or plot.improvement in TELLING)
                    outcomes += [self.laid(state, site, plot) if matters else plain] * unlaid[plot]
        drawn = min(PLOTS_DRAWN, len(outcomes))
        best = sum(worth * comb(worse, drawn - 1) for worse, worth in enumerate(sorted(outcomes)))
        return best / comb(len(outcomes), drawn) - now

    def laid(self, state: State, cell: Cell, plot: Plot) -> float:
        state = state.copy()
        state.garden.place(cell, plot)
        return self.worth(state)

    def weather_gain(self, state: State, now: float) -> float:
        """What the weather in force adds to the two best actions."""
        gains = {action: self.gain(state, action, now) for action in legal(state)}
        if state.pending:
            return max(gains.values())
        best = [max([0, *(g for a, g in gains.items() if a[0] == kind)]) for kind in ACTION_KINDS]
        first, second, third, *_ = sorted(best, reverse=True)
        extra = THIRD_ACTION * third if state.weather == "sun" else REPEATED_ACTION * first - second
        return self.worth(state) - now + extra


def is_pointless(state: State, action: TakenokoAction) -> bool:
    """Weather with nothing to act on, or a leap in a storm to where there is nothing to eat."""
    if action[0] == "storm":
        plot = state.garden.plots.get(cell_at(action[1], action[2]))
        return plot is None or not is_food(plot)
    return action[0] == "weather" and is_useless(action[1], state.garden)


def pond_first(actions: Iterable[TakenokoAction]) -> list[TakenokoAction]:
    """Ties go to the first move, and a compact garden has more water and fits a small screen."""

    def distance(action: TakenokoAction) -> int:
        if action[0] != "place_plot":
            return 0
        q, r = action[2], action[3]
        return q * q + q * r + r * r

    return sorted(actions, key=distance)


def likely_sites(state: State, colour: Colour, gaps: dict[Cell, Colour]) -> list[Cell]:
    """The gaps of this colour in the hand's patterns, and one good site that spoils none."""
    layout, distances = state.garden.layout, water_distances(state.garden.fed)

    def drawbacks(cell: Cell) -> tuple[bool, int, int]:
        alike = sum([layout.beds[colour] >> near & 1 for near in NEIGHBOURS[cell]])
        return cell in gaps, distances.get(cell, FAR), -alike

    sites = layout.sites()
    return [*(cell for cell in sites if gaps.get(cell) == colour), min(sites, key=drawbacks)]


def best_of(gains: dict[TakenokoAction, float]) -> TakenokoAction:
    """Claims come first, then free moves that gain, then the best action."""
    free = [a for a, gain in gains.items() if a[0] in FREE_MOVES and gain > WORTHWHILE]
    claims = [action for action in gains if action[0] == "claim"]
    others = [action for action in gains if action[0] not in FREE_MOVES]
    best = max(claims or free or others, key=gains.__getitem__)
    return END_TURN if END_TURN in gains and not claims and gains[best] <= WORTHWHILE else best
