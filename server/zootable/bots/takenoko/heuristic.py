"""What each move gains at once. A draw is judged by its average, never by what lies on top."""

from collections import Counter
from math import comb
from typing import Any

from zootable.games.scene import Scene
from zootable.games.takenoko.components import CARDS, PLOTS_DRAWN, PlotCard
from zootable.games.takenoko.dealing import unseen_cards
from zootable.games.takenoko.hexes import NEIGHBOURS, Cell
from zootable.games.takenoko.legal import END_TURN, legal, open_claims
from zootable.games.takenoko.moves import apply
from zootable.games.takenoko.objectives import is_met
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import ACTION_KINDS, COLOURS, Colour, Deck, Plot
from zootable_protocol.terms import Action

from .appraisal import Appraiser
from .effort import FAR, water_distances

FREE_MOVES = ("lay_channel", "place_chip")
WORTHWHILE = 0.01


def no_chance(below: int) -> int:
    raise AssertionError("a move within a turn needs no chance")


def after(state: State, action: Action) -> State:
    """The position after a move within the turn, and the claims that it allows."""
    state = state.copy()
    scene = Scene(no_chance)
    apply(state, action, scene)
    while not state.pending and (claims := open_claims(state)):
        apply(state, max(claims, key=lambda claim: CARDS[str(claim[1])].points), scene)
    return state


class Heuristic:
    """Judges the moves of the seat to act."""

    def __init__(self, appraiser: Appraiser, state: State) -> None:
        self.appraiser = appraiser
        to_come = max(state.allowance - len(state.used) - (not state.pending), 0)
        self.turns = appraiser.turns + to_come / 2

    def worth(self, state: State) -> float:
        return self.appraiser.worth(state, state.seat, self.turns)

    def gains(self, state: State, actions: list[Action]) -> dict[Action, float]:
        now = self.worth(state)
        return {action: self.outcome(state, action) - now for action in actions}

    def outcome(self, state: State, action: Any) -> float:
        match action[0]:
            case "end_turn":
                return self.worth(state)
            case "draw_card":
                return self.card_outcome(state, action[1])
            case "draw_plots":
                return self.plots_outcome(state)
            case "weather":
                return self.weather_outcome(after(state, action))
        return self.worth(after(state, action))

    def card_outcome(self, state: State, deck: Deck) -> float:
        hand = state.hands[state.seat]
        cards = unseen_cards(deck, state.boards, hand)
        if state.rules.redraw_met:
            cards = [c for c in cards if not is_met(c, state.garden, state.board.eaten)] or cards
        total, drawn = 0.0, state.copy()
        for card, copies in Counter(cards).items():
            drawn.hands[state.seat] = (*hand, card)
            total += copies * self.worth(drawn)
        return total / len(cards)

    def plots_outcome(self, state: State) -> float:
        """The average, over the draws, of the best plot drawn."""
        unlaid = Counter(state.pile)
        outcomes: list[float] = []
        for colour in COLOURS:
            if kinds := [plot for plot in unlaid if plot.colour == colour]:
                sites = self.likely_sites(state, colour)
                site = max(sites, key=lambda cell: self.laid(state, cell, Plot(colour)))
                for plot in kinds:
                    outcomes += [self.laid(state, site, plot)] * unlaid[plot]
        drawn = min(PLOTS_DRAWN, len(outcomes))
        best = sum(worth * comb(worse, drawn - 1) for worse, worth in enumerate(sorted(outcomes)))
        return best / comb(len(outcomes), drawn)

    def laid(self, state: State, cell: Cell, plot: Plot) -> float:
        state = state.copy()
        state.garden.place(cell, plot)
        return self.worth(state)

    def likely_sites(self, state: State, colour: Colour) -> list[Cell]:
        """The gaps of this colour in the hand's patterns, and one good site that spoils none."""
        garden, sites = state.garden, state.garden.layout.sites()
        cards = [CARDS[card] for card in state.hands[state.seat]]
        gaps = {
            cell: wanted
            for card in cards
            if isinstance(card, PlotCard)
            for cell, wanted in self.appraiser.pattern(card, garden, state.board)[1]
        }
        distances, bed = water_distances(garden.fed), garden.layout.beds[colour]

        def drawbacks(cell: Cell) -> tuple[bool, int, int]:
            alike = sum([bed >> near & 1 for near in NEIGHBOURS[cell]])
            return cell in gaps, distances.get(cell, FAR), -alike

        return [*(cell for cell in sites if gaps.get(cell) == colour), min(sites, key=drawbacks)]

    def weather_outcome(self, state: State) -> float:
        """What the weather adds to the two best actions."""
        if state.pending:
            return max(self.outcome(state, action) for action in legal(state))
        best = dict.fromkeys(ACTION_KINDS, 0.0)
        for action, gain in self.gains(state, legal(state)).items():
            if action[0] in best:
                best[action[0]] = max(best[action[0]], gain)
        first, second, third, *_ = sorted(best.values(), reverse=True)
        return self.worth(state) + (third if state.weather == "sun" else 0.8 * first - second)


def best_of(gains: dict[Action, float]) -> Action:
    """Claims come first, then free moves that gain, then the best action."""
    free = [a for a, gain in gains.items() if a[0] in FREE_MOVES and gain > WORTHWHILE]
    claims = [action for action in gains if action[0] == "claim"]
    others = [action for action in gains if action[0] not in FREE_MOVES]
    best = max(claims or free or others, key=gains.__getitem__)
    return END_TURN if END_TURN in gains and not claims and gains[best] <= WORTHWHILE else best
