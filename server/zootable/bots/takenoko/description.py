"""From a position to the parts of `features` that describe one seat in it."""

from functools import lru_cache
from operator import mul

from zootable.games.takenoko.components import CARDS, GardenerCard
from zootable.games.takenoko.garden import Garden
from zootable.games.takenoko.hexes import POND
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import COLOURS, PlayerBoard

from . import features
from .effort import Stalks, one_visit_meets, pattern_effort
from .features import MEALS, ByColour, Part, share_out

Pasture = tuple[ByColour, ByColour, int]
"""The sections standing (-1 with no plot to grow them), whether the panda can reach any, and the
size of the panda deck. Counts stop where more makes no difference."""

_INDEX = {colour: index for index, colour in enumerate(COLOURS)}
_MORE = {
    -1: (0, 1, 2, 3, 3),
    0: (0, 1, 2, 3, 3),
    1: (1, 2, 3, 3, 3),
    2: (2, 3, 3, 3, 3),
    3: (3,) * 5,
}


def stage_of(state: State) -> int:
    return max(state.rules.goal - max([len(board.done) for board in state.boards]), 0)


def pasture_of(state: State) -> Pasture:
    garden = state.garden
    food, in_line = [-1, -1, -1], [0, 0, 0]
    line = garden.layout.in_line(garden.panda)
    for cell, plot in garden.plots.items():
        if plot.watered and plot.improvement != "enclosure":
            colour = _INDEX[plot.colour]
            food[colour] = _MORE[food[colour]][plot.bamboo]
            if plot.bamboo and cell in line:
                in_line[colour] = 1
    return tuple(food), tuple(in_line), min(len(state.decks["panda"]), 4)


class Describer:
    """Serves one decision. It reads no secret but the hand that it is given."""

    def __init__(self, state: State) -> None:
        self._stalks = Stalks(state)

    def parts(self, state: State, seat: int, pasture: Pasture, *, to_move: bool) -> list[Part]:
        board, hand = state.boards[seat], state.hands[seat]
        meals, parts, near = [], [], 0
        for card in hand:
            if card in MEALS:
                meals.append(card)
            else:
                parts.append(part := self.card(card, state, board))
                near += is_near(part)
        panda, near_meals = panda_parts(state, seat, tuple(meals), pasture)
        parts += panda
        parts += open_parts(board, len(hand), pasture, to_move=to_move)
        if near := near + near_meals:
            parts.append(race_part(state, seat, near))
        return parts

    def card(self, name: str, state: State, board: PlayerBoard) -> Part:
        """A plot or gardener card, which does not depend on the rest of the hand."""
        card = CARDS[name]
        if not isinstance(card, GardenerCard):
            work, gaps, channels = pattern_effort(name, state, board)
            return features.plot_card, (name, work, len(gaps), channels)
        work, cell, chip, water = self._stalks.effort(card, state, board)
        return features.gardener_card, (
            name,
            work,
            chip,
            water,
            cell == POND,
            *(_surroundings(state.garden, cell) if cell != POND else (False, False)),
            work <= 2 and one_visit_meets(card, state.garden),
        )


def is_near(card: Part) -> bool:
    """Whether a plot or gardener card is at most one action from done."""
    work: float = card[1][1]
    return work <= 1


def open_parts(board: PlayerBoard, cards: int, pasture: Pasture, *, to_move: bool) -> list[Part]:
    """What everyone can see."""
    reserve: Part = features.reserve, (cards, board.channels, board.chips)
    return [reserve] if to_move else [reserve, (features.table, (pasture[2], pasture[1]))]


def race_part(state: State, seat: int, near: int) -> Part:
    """For a seat that has so many cards one action from done."""
    can_finish = state.emperor is None and len(state.boards[seat].done) + near >= state.rules.goal
    lead = max(min(_lead(state, seat), 8), -8) if can_finish else 0
    return features.race, (can_finish, lead, near > 1)


def _surroundings(garden: Garden, cell: int) -> tuple[bool, bool]:
    """Whether the panda's next move can shorten a stalk, and whether the gardener's can grow it."""
    plot, in_line = garden.plots[cell], garden.layout.in_line
    edible = plot.bamboo > 0 and plot.improvement != "enclosure"
    line = in_line(garden.gardener)
    grows = plot.watered and (cell in line or not set(line).isdisjoint(garden.bed_of(cell)))
    return edible and cell in in_line(garden.panda), grows


def panda_parts(
    state: State, seat: int, meals: tuple[str, ...], pasture: Pasture
) -> tuple[list[Part], int]:
    """A seat's panda cards and sections, and how many of those cards lack only one."""
    food, in_line, deck = pasture
    lacking, wanted, spare, payable, near = share_out(meals, state.boards[seat].eaten)
    parts: list[Part] = []
    if meals:
        food, in_line = tuple(map(mul, food, wanted)), tuple(map(mul, in_line, wanted))
        parts.append((features.meals, (lacking, food, in_line)))
    if deck:
        unseen = _unseen_meals(meals, *[board.done for board in state.boards])
        parts.append((features.larder, (spare, payable, unseen, deck, not meals)))
    return parts, near


@lru_cache(maxsize=1024)
def _unseen_meals(*seen: tuple[str, ...]) -> ByColour:
    return tuple(CARDS[card].copies - sum(cards.count(card) for cards in seen) for card in MEALS)


def _lead(state: State, seat: int) -> int:
    scores = [board.score for board in state.boards]
    return scores.pop(seat) - max(scores)
