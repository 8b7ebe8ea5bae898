"""From a position to the parts of `features` that describe one seat in it."""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from zootable.bots.network import Part
from zootable.games.takenoko.components import CARDS, GardenerCard
from zootable.games.takenoko.hexes import POND, SHORE, Cell
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import COLOURS, Colour, PlayerBoard

from . import features
from .beds import Bed, Beds
from .effort import Stalks, pattern_effort
from .features import GROWABLE, IN_LINE, MEALS, ByColour, share_out

Pasture = tuple[ByColour, ByColour, int]
"""The sections standing, how the panda can reach each colour, and the size of the panda deck.
Counts stop where more makes no difference."""


class Scene(NamedTuple):
    """What is the same for every seat."""

    beds: dict[Colour, Bed]
    pasture: Pasture
    panda_line: list[Cell]
    gardener_line: list[Cell]
    parts: list[Part]


def stage_of(state: State) -> int:
    return max(state.rules.goal - max([len(board.done) for board in state.boards]), 0)


class Describer:
    """Serves one decision. It reads no secret but the hand that it is given."""

    def __init__(self, state: State) -> None:
        self._beds = Beds()
        self._stalks = Stalks(state)

    def scene(self, state: State) -> Scene:
        garden, deck = state.garden, len(state.decks["panda"])
        layout, beds = garden.layout, self._beds.of(garden)
        panda_line, gardener_line = layout.in_line(garden.panda), layout.in_line(garden.gardener)
        food, reach, parts = [], [], []
        for bed in beds:
            way = 0 if bed.edible.isdisjoint(panda_line) else IN_LINE
            for cell in () if way else bed.bare:
                if cell in panda_line and not bed.tended_from[cell].isdisjoint(gardener_line):
                    way = GROWABLE
            food.append(bed.food)
            reach.append(way)
            parts.append(bed.part)
        pasture = tuple(food), tuple(reach), min(deck, 4)
        parts.append((features.table, (deck, pasture[1], (SHORE & ~layout.laid).bit_count())))
        by_colour = dict(zip(COLOURS, beds, strict=True))
        return Scene(by_colour, pasture, panda_line, gardener_line, parts)

    def hand(self, state: State, seat: int, scene: Scene) -> list[Part]:
        """The cards and the reserve of a seat that has a turn to come."""
        board, hand = state.boards[seat], state.hands[seat]
        meals, parts, near = [], [reserve_part(board, len(hand))], 0
        for card in hand:
            if card in MEALS:
                meals.append(card)
            else:
                parts.append(part := self.card(card, state, board, scene))
                near += is_near(part)
        panda, near_meals = panda_parts(state, seat, tuple(meals), scene.pasture)
        parts += panda
        if near := near + near_meals:
            parts.append(finish_part(state, seat, near))
        return parts

    def card(self, name: str, state: State, board: PlayerBoard, scene: Scene) -> Part:
        """A plot or gardener card, which does not depend on the rest of the hand."""
        card = CARDS[name]
        if not isinstance(card, GardenerCard):
            work, gaps, channels = pattern_effort(name, state, board)
            return features.plot_card, (name, work, len(gaps), channels)
        bed = scene.beds[card.colour]
        (work, cell, chip, water), finishing = self._stalks.effort(card, bed, state, board)
        edible, line = cell in bed.edible, scene.gardener_line
        return features.gardener_card, (
            name,
            work,
            chip,
            water,
            cell == POND,
            edible,
            edible and cell in scene.panda_line,
            cell in bed.tended_from and not bed.tended_from[cell].isdisjoint(line),
            not finishing.isdisjoint(line),
        )


def is_near(card: Part) -> bool:
    """Whether a plot or gardener card is at most one action from done."""
    work: float = card[1][1]
    return work <= 1


def standing_parts(state: State, seat: int, to_move: bool) -> list[Part]:
    """A seat's place in the race, which everyone can see."""
    boards, goal = state.boards, state.rules.goal
    board, rivals = boards[seat], boards[seat + 1 :] + boards[:seat]
    best, done, total = rivals[0], 0, board.score
    for rival in rivals:
        total += rival.score
        done = max(done, len(rival.done))
        best = rival if rival.score > best.score else best
    lead, margin = board.score - total / len(boards), board.score - best.score
    return [
        (features.score, (lead, margin, _more_pandas(board.done, best.done))),
        (features.race, (goal - len(board.done), goal - done, to_move, rivals[0].hand)),
    ]


def reserve_part(board: PlayerBoard, cards: int) -> Part:
    return features.reserve, (cards, board.channels, board.chips)


def finish_part(state: State, seat: int, near: int) -> Part:
    """For a seat that has so many cards one action from done."""
    margin = 0
    can_finish = state.emperor is None and len(state.boards[seat].done) + near >= state.rules.goal
    if can_finish:
        scores = [board.score for board in state.boards]
        margin = max(min(scores.pop(seat) - max(scores), 8), -8)
    return features.finish, (can_finish, margin, near > 1)


def panda_parts(
    state: State, seat: int, meals: tuple[str, ...], pasture: Pasture
) -> tuple[list[Part], int]:
    """A seat's panda cards and sections, and how many of those cards lack only one."""
    food, reach, deck = pasture
    lacking, wanted, spare, payable, near = share_out(meals, state.boards[seat].eaten)
    parts: list[Part] = []
    if meals:
        food, reach = tuple(map(mul, food, wanted)), tuple(map(mul, reach, wanted))
        parts.append((features.meals, (lacking, food, reach)))
    if deck:
        unseen = _unseen_meals(meals, *[board.done for board in state.boards])
        parts.append((features.larder, (spare, payable, unseen, deck, not meals)))
    return parts, near


@lru_cache(maxsize=1024)
def _unseen_meals(*seen: tuple[str, ...]) -> ByColour:
    return tuple(CARDS[card].copies - sum(cards.count(card) for cards in seen) for card in MEALS)


@lru_cache(maxsize=1024)
def _more_pandas(done: tuple[str, ...], others: tuple[str, ...]) -> int:
    more = sum(card in MEALS for card in done) - sum(card in MEALS for card in others)
    return (more > 0) - (more < 0)
