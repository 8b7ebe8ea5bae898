"""One guess at all that a seat cannot see, played on quickly by greedy players."""

from random import Random
from typing import NamedTuple

from zootable.bots.safari.codes import (
    BINOCULARS,
    CARD,
    EMPTY,
    POINTS,
    START,
    emptied,
    shifts,
)
from zootable.bots.safari.heuristic import W, car_worth
from zootable.bots.safari.table import Backdrop, Table
from zootable.games.safari.ring import TILES
from zootable.games.safari.state import PIPS

_ROLLS = [{one, other} for one in range(1, PIPS + 1) for other in range(1, PIPS + 1)]


class Guess(NamedTuple):
    """The hidden cards and the luck to come. Every option meets the same guesses."""

    face_down: dict[int, int]
    known: list[dict[int, int]]
    """By seat: the slots of the cards that it knows, by their codes."""
    pile: list[int]
    bag: list[int]
    rolls: list[set[int]]


def guess(backdrop: Backdrop, turns: int, luck: Random) -> Guess:
    memory = backdrop.memory
    pile = sorted(backdrop.unseen, key=lambda _: luck.random())
    face_down = {
        slot: pile.pop() for slot in sorted(memory.unknown, key=lambda s: -len(memory.peekers[s]))
    }
    face_down |= {slot: CARD[card] for slot, card in memory.peeked.items()}
    face_up = {CARD[card]: slot for slot, card in memory.face_up.items()}
    known = [
        face_up | {card: slot for slot, card in face_down.items() if seat in memory.peekers[slot]}
        for seat in range(len(backdrop.friends))
    ]
    bag = sorted(backdrop.bag, key=lambda _: luck.random())
    return Guess(face_down, known, pile, bag, luck.choices(_ROLLS, k=turns))


class World:
    __slots__ = ("bag", "face_down", "known", "near_end", "over", "pile", "table")

    def __init__(self, table: Table, guess: Guess) -> None:
        self.table = table.copy()
        self.face_down = guess.face_down.copy()
        self.known = [cards.copy() for cards in guess.known]
        self.pile = guess.pile.copy()
        self.bag = guess.bag.copy()
        self.over = False
        self.near_end = False

    def spare_animals(self) -> int:
        return len(self.bag) - sum(map(self.table.places.count, EMPTY))

    def play_turn(self, seat: int, roll: set[int]) -> None:
        table = self.table
        places, known = table.places, self.known[seat]
        car, friend = table.cars[seat], table.backdrop.friends[seat]
        origin, near_end = table.tiles[seat], self.near_end
        staying = car_worth(car, friend, near_end)
        best, best_tile, best_load = -99.0, 0, 0
        for pips in roll:
            tile = (origin + pips) % TILES
            place = places[tile]
            if place < 0:
                worth = staying + (self._start_worth(seat) if place == START else W["peek"])
                if worth > best:
                    best, best_tile, best_load = worth, tile, 0
                continue
            spoiled = POINTS[place] if place in known else 0
            for load in shifts(car, place):
                worth = car_worth(car + load, friend, near_end) - spoiled
                if place - load in known:
                    worth += POINTS[place - load]
                if worth > best:
                    best, best_tile, best_load = worth, tile, load
        table.tiles[seat] = best_tile
        table.cars[seat] += best_load
        places[best_tile] -= best_load
        if places[best_tile] < 0:
            self.arrive(seat)
        self.challenge(seat)

    def _start_worth(self, seat: int) -> float:
        if self.table.tokens > 1 and self.spare_animals() >= 0:
            return 1.2
        scores = list(map(self.table.score, range(len(self.known))))
        return 20 if scores.pop(seat) + 1 >= max(scores) else -20

    def arrive(self, seat: int) -> None:
        table = self.table
        if table.places[table.tiles[seat]] == BINOCULARS:
            slot = self._unknown_to(seat)
            if slot is not None:
                self.known[seat][self.face_down[slot]] = slot
            return
        table.banked[seat] += 1
        table.tokens -= 1
        self.over = not table.tokens or self.spare_animals() < 0
        if not self.over:
            for tile, place in enumerate(table.places):
                if place in EMPTY:
                    table.places[tile] += self.bag.pop()

    def challenge(self, seat: int) -> None:
        if self.over:
            return
        known = self.known[seat]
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
        table.banked[seat] += POINTS[card]
        for known in self.known:
            known.pop(card, None)
        self.face_down.pop(slot, None)
        if self.pile:
            self.face_down[slot] = self.pile.pop()

    def _unknown_to(self, seat: int) -> int | None:
        known = self.known[seat]
        for slot in reversed(self.face_down):
            if self.face_down[slot] not in known:
                return slot
        return None
