"""What each move gains at once. A draw is judged by its average, never by what lies on top."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import reduce
from math import comb, fsum

from zootable.games.effects import Effects
from zootable.games.takenoko.actions import END_TURN, TakenokoAction
from zootable.games.takenoko.components import CARDS, PLOTS_DRAWN, GardenerCard, PlotCard
from zootable.games.takenoko.dealing import unseen_cards
from zootable.games.takenoko.garden import is_food
from zootable.games.takenoko.hexes import NEIGHBOURS, Cell, cell_at
from zootable.games.takenoko.legal import legal
from zootable.games.takenoko.moves import apply, claim
from zootable.games.takenoko.objectives import COMPLETES, is_met
from zootable.games.takenoko.previews import is_useless
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import (
    ACTION_KINDS,
    COLOURS,
    DECKS,
    ActionKind,
    Colour,
    Deck,
    Plot,
)

from .appraisal import Appraiser
from .effort import FAR, pattern_effort, water_distances
from .irrigation import runs

FREE_MOVES = ("lay_channel", "place_chip")
WORTHWHILE = 0.01
EARLY_DRAW = 0.2
"""A draw before another action of the turn may change what that action should be."""
THIRD_ACTION, REPEATED_ACTION = 1.0, 0.5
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


def drawable(state: State, deck: Deck) -> Counter[str]:
    """The cards that a draw may bring, as far as the seat to act can tell."""
    cards = unseen_cards(deck, state.boards, state.hands[state.seat])
    if state.rules.redraw_met:
        cards = [c for c in cards if not is_met(c, state.garden, state.board.eaten)] or cards
    return Counter(cards)


def with_action_used(state: State, kind: ActionKind) -> State:
    state = state.copy()
    state.used += (kind,)
    return state


def with_card(state: State, card: str) -> State:
    """The position with this card drawn, and claimed if it is met."""
    state, deck = state.copy(), CARDS[card].deck
    state.set_hand(state.seat, (*state.hands[state.seat], card))
    state.decks = {**state.decks, deck: state.decks[deck][1:]}
    claim_all(state, Effects(no_chance), (deck,))
    return state


def laid(state: State, cell: Cell, plot: Plot) -> State:
    state = state.copy()
    state.garden.place(cell, plot)
    claim_all(state, Effects(no_chance), ("plot",))
    return state


def early_gain(state: State) -> float:
    return EARLY_DRAW * (len(state.used) + 1 < state.allowance)


class Heuristic:
    """Judges the moves of the seat to act."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.worth = appraiser.worth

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
                drawing = with_action_used(state, action[0])
                return self.drawn_worth(drawing, action) - now + early_gain(state)
            case "weather":
                return self.weather_gain(after(state, action), now)
            case "lay_channel":
                return self.worth(self.irrigated(state, action)) - now
        return self.worth(after(state, action)) - now

    def irrigated(self, state: State, action: TakenokoAction) -> State:
        """A channel that waters nothing is judged together with those that can follow it."""
        ends = [reduce(after, run, state) for run in runs(state)[action]]
        return max(ends, key=self.worth) if len(ends) > 1 else ends[0]

    def drawn_worth(self, state: State, action: TakenokoAction) -> float:
        """The worth to expect of a draw, whose action `state` has used already."""
        if action[0] == "draw_card":
            return self.drawn_card_worth(state, action[1])
        return self.drawn_plots_worth(state)

    def drawn_card_worth(self, state: State, deck: Deck) -> float:
        cards = drawable(state, deck)
        first = next(iter(cards))
        if deck == "panda" or is_met(first, state.garden, state.board.eaten):
            total = fsum(n * self.worth(with_card(state, card)) for card, n in cards.items())
            return total / cards.total()
        # None of these cards is met or changes another, so the rest is appraised only once.
        return self.appraiser.worths_with(with_card(state, first), first, cards)

    def drawn_plots_worth(
        self, state: State, follow_up: Callable[[State], float] = lambda state: 0
    ) -> float:
        """The average, over the draws, of the best plot drawn, with what can then be gained."""
        unlaid = Counter(state.pile)
        cards = [CARDS[card] for card in state.hands[state.seat]]
        tended = {card.colour for card in cards if isinstance(card, GardenerCard)}
        gaps = {
            cell: colour
            for card in cards
            if isinstance(card, PlotCard)
            for cell, colour in pattern_effort(card.id, state, state.board).gaps
        }
        outcomes: list[float] = []
        for colour in COLOURS:
            if kinds := [plot for plot in unlaid if plot.colour == colour]:
                sites = likely_sites(state, colour, gaps)
                plain, site = max((self.worth(laid(state, at, Plot(colour))), at) for at in sites)
                more = follow_up(laid(state, site, Plot(colour)))
                for plot in kinds:
                    matters = plot.improvement and (colour in tended or plot.improvement in TELLING)
                    worth = self.worth(laid(state, site, plot)) if matters else plain
                    outcomes += [worth + more] * unlaid[plot]
        drawn = min(PLOTS_DRAWN, len(outcomes))
        best = fsum(worth * comb(worse, drawn - 1) for worse, worth in enumerate(sorted(outcomes)))
        return best / comb(len(outcomes), drawn)

    def weather_gain(self, state: State, now: float) -> float:
        """What the weather in force adds to the two best actions."""
        gains = {a: self.gain(state, a, now) for a in legal(state) if a[0] not in FREE_MOVES}
        if state.pending:
            return max(gains.values())
        best = [max([0, *(g for a, g in gains.items() if a[0] == kind)]) for kind in ACTION_KINDS]
        first, second, third, *_ = sorted(best, reverse=True)
        extra = THIRD_ACTION * third if state.weather == "sun" else REPEATED_ACTION * first - second
        return self.worth(state) - now + extra


def is_pointless(state: State, action: TakenokoAction) -> bool:
    """Weather with nothing to act on, a leap to nothing to eat, or a channel to no dry plot."""
    if action[0] == "lay_channel":
        return action not in runs(state)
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
    best = max(claims or free or others or gains, key=gains.__getitem__)
    return END_TURN if END_TURN in gains and not claims and gains[best] <= WORTHWHILE else best
