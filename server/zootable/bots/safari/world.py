"""One guess at all that a seat cannot see, played on by greedy players.

This is a second, rougher statement of a turn: its players never draw or swap, and it tells no
events. That is what lets a search play thousands of turns for one move.
"""

from functools import cache, reduce
from itertools import combinations_with_replacement, product
from operator import or_
from random import Random
from typing import NamedTuple

from zootable.bots.safari.codes import (
    ANIMAL,
    BINOCULARS,
    CARD,
    EMPTY,
    POINTS,
    START,
    code_of,
    emptied,
    herd_of,
    shifts,
)
from zootable.bots.safari.heuristic import DECISIVE, PEEK, REFILL, car_worth, near_the_end
from zootable.bots.safari.table import TIE_BREAK, Table
from zootable.games.safari.ring import TILES
from zootable.games.safari.state import CAR_ROOM, PIPS
from zootable.games.zoo.animals import ANIMALS, Animal

USEFUL_CARGO = 0.3
"""For each species aboard that a known card asks for. It stands in for looking a roll ahead."""

Roll = tuple[int, ...]

_ROLLS = [tuple({*dice}) for dice in product(range(1, PIPS + 1), repeat=2)]
_CARS = [
    herd for size in range(CAR_ROOM + 1) for herd in combinations_with_replacement(ANIMALS, size)
]
_ONE_OF_EACH = sum(ANIMAL.values())


class Guess(NamedTuple):
    """The hidden cards and the luck to come."""

    face_down: dict[int, int]
    known: list[dict[int, int]]
    """By seat: the cards that it knows, each with its slot."""
    pile: list[int]
    bag: list[int]
    rolls: list[Roll]


def guess(table: Table, turns: int, luck: Random) -> Guess:
    """A world that agrees with all that the seat has seen, and with who peeked where."""
    memory = table.backdrop.memory
    pile = sorted(table.backdrop.unseen, key=lambda _: luck.random())
    face_down = {slot: CARD[card] for slot, card in memory.peeked.items()}
    for slot in sorted(memory.unknown, key=lambda slot: -len(memory.peekers[slot])):
        face_down[slot] = pile.pop()
    known = [{CARD[card]: slot for slot, card in memory.face_up.items()} for _ in table.cars]
    for slot, card in face_down.items():
        for seat in memory.peekers[slot]:
            known[seat][card] = slot
    bag = sorted(table.bag, key=lambda _: luck.random())
    return Guess(face_down, known, pile, bag, luck.choices(_ROLLS, k=turns))


@cache
def _car_worths(friend: Animal, ending: bool, wanted: int) -> dict[int, float]:
    useful = set(herd_of(wanted))
    return {
        code_of(car): car_worth(code_of(car), friend, ending) + USEFUL_CARGO * len(useful & {*car})
        for car in _CARS
    }


class World:
    __slots__ = ("ending", "face_down", "known", "over", "pile", "table")

    def __init__(self, table: Table, guessed: Guess) -> None:
        self.table = table.copy()
        self.table.bag = guessed.bag.copy()
        self.face_down = guessed.face_down.copy()
        self.known = [cards.copy() for cards in guessed.known]
        self.pile = guessed.pile.copy()
        self.ending = near_the_end(table.spare_animals(), table.tokens)
        self.over = False

    def play_turn(self, seat: int, roll: Roll) -> None:
        """Take the die and the load that pay most at once, and challenge."""
        table, known = self.table, self.known[seat]
        places, car = table.places, table.cars[seat]
        wanted = reduce(or_, known, 0) & _ONE_OF_EACH
        cars = _car_worths(table.backdrop.friends[seat], self.ending, wanted)
        best, best_tile, best_load = -2 * DECISIVE, 0, 0
        for pips in roll:
            tile = (table.tiles[seat] + pips) % TILES
            place = places[tile]
            if place in (START, BINOCULARS):
                worth = cars[car] + (self._token_worth(seat) if place == START else PEEK)
                if worth > best:
                    best, best_tile, best_load = worth, tile, 0
                continue
            spoiled = POINTS[place] if place in known else 0
            for load in shifts(car, place):
                worth = cars[car + load] - spoiled
                if place - load in known:
                    worth += POINTS[place - load]
                if worth > best:
                    best, best_tile, best_load = worth, tile, load
        table.tiles[seat] = best_tile
        table.cars[seat] += best_load
        places[best_tile] -= best_load
        self.finish_turn(seat)

    def finish_turn(self, seat: int) -> None:
        """The car has stopped and loaded. A start or the binoculars act, then the challenge."""
        place, known = self.table.places[self.table.tiles[seat]], self.known[seat]
        if place == START:
            self._stop_at_start(seat)
            if self.over:
                return
        elif place == BINOCULARS and (slot := self._unknown_to(seat)) is not None:
            known[self.face_down[slot]] = slot
        if matches := known.keys() & self.table.places:
            self.win(seat, max(matches, key=POINTS.__getitem__))
        elif (slot := self._unknown_to(seat)) is not None:
            self.flip(seat, slot)

    def flip(self, seat: int, slot: int) -> None:
        card = self.face_down.pop(slot)
        for known in self.known:
            known[card] = slot
        if card in self.table.places:
            self.win(seat, card)

    def win(self, seat: int, card: int) -> None:
        table, slot = self.table, self.known[seat][card]
        table.places[table.places.index(card)] = emptied(card)
        table.banked[seat] += POINTS[card] + TIE_BREAK
        for known in self.known:
            known.pop(card, None)
        self.face_down.pop(slot, None)
        if self.pile:
            self.face_down[slot] = self.pile.pop()

    def _token_worth(self, seat: int) -> float:
        if self.table.tokens > 1 and self.table.spare_animals() >= 0:
            return 1 + REFILL
        return DECISIVE if self.table.lead(seat) + 1 > 0 else -DECISIVE

    def _stop_at_start(self, seat: int) -> None:
        table = self.table
        table.banked[seat] += 1
        table.tokens -= 1
        self.over = not table.tokens or table.spare_animals() < 0
        if not self.over:
            for tile, place in enumerate(table.places):
                if place in EMPTY:
                    table.places[tile] += table.bag.pop()

    def _unknown_to(self, seat: int) -> int | None:
        known = self.known[seat]
        for slot in reversed(self.face_down):
            if self.face_down[slot] not in known:
                return slot
        return None
