"""A position as the search holds it, and how it goes on.

This is a second, quicker statement of a turn: nobody swaps, and no event is told.
"""

from random import Random
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from zootable.bots.safari.codes import (
    ANIMAL,
    BINOCULARS,
    CARD,
    EMPTY,
    KIND,
    POINTS,
    START,
    code_of,
    emptied,
    friends_aboard,
    shifts,
)
from zootable.bots.safari.table import TIE_BREAK, Table, banked_by
from zootable.games.safari.ring import TILES
from zootable.games.safari.state import Safari
from zootable.games.zoo.animals import Animal

T = TypeVar("T")
Cards = frozenset[int]


class Position(Struct, gc=False):
    """After `seat` has driven and loaded, or drawn. Its lists are shared, so never changed."""

    seat: int
    friends: list[Animal]
    places: list[int]
    tiles: list[int]
    cars: list[int]
    banked: list[float]
    bag: list[int]
    tokens: int
    face_up: Cards
    known: list[Cards]
    """By seat: the face-up cards, and those that it has peeked at."""
    unknown: int
    """How many face-down cards are in no seat's `known`."""
    unseen: Cards
    """What those cards and the pile may be."""
    attempt: bool = False
    """The seat has yet to challenge."""
    stop: int | None = None
    """The start or the binoculars, if the car has just stopped there and chance has yet to act."""
    over: bool = False

    @classmethod
    def of(cls, table: Table, seat: int) -> "Position":
        """What the table's own seat knows, with `seat` the last to have moved."""
        backdrop = table.backdrop
        face_up = frozenset(backdrop.face_up)
        known = [face_up] * len(table.cars)
        for slot, card in backdrop.memory.peeked.items():
            for peeker in backdrop.memory.peekers[slot]:
                known[peeker] |= {CARD[card]}
        return cls(
            seat,
            backdrop.friends,
            table.places,
            table.tiles,
            table.cars,
            table.banked,
            table.bag,
            table.tokens,
            face_up,
            known,
            len(backdrop.memory.unknown),
            frozenset(backdrop.unseen),
        )

    @classmethod
    def before_turn(cls, state: Safari) -> "Position":
        """What the seats know between them, as the turn of `state.seat` begins."""
        players, slots = state.players, state.row.slots.values()
        unknown = [slot.card for slot in slots if not slot.face_up and not slot.peeked_by]
        return cls(
            (state.seat - 1) % len(players),
            [player.friend for player in players],
            [
                KIND[kind] + code_of(herd)
                for kind, herd in zip(state.ring, state.herds, strict=True)
            ],
            [player.tile for player in players],
            [code_of(player.car) for player in players],
            [banked_by(player) for player in players],
            [ANIMAL[animal] for animal in state.bag],
            state.tokens,
            frozenset(CARD[slot.card] for slot in slots if slot.face_up),
            [
                frozenset(CARD[s.card] for s in slots if s.face_up or seat in s.peeked_by)
                for seat in range(len(players))
            ],
            len(unknown),
            frozenset(CARD[card] for card in [*unknown, *state.row.pile]),
            over=state.turn() is None,
        )

    @property
    def next_seat(self) -> int:
        return (self.seat + 1) % len(self.cars)

    def scores(self) -> list[float]:
        friends = map(friends_aboard, self.cars, self.friends)
        return [banked + more for banked, more in zip(self.banked, friends, strict=True)]

    def empty_habitats(self) -> int:
        return sum(map(self.places.count, EMPTY))

    def drives(self, seat: int, pips: int) -> list["Position"]:
        """One position for each way of loading where this die leads."""
        tile = (self.tiles[seat] + pips) % TILES
        there = replace(self, seat=seat, tiles=_with(self.tiles, seat, tile), attempt=True)
        place, car = self.places[tile], self.cars[seat]
        if place in (START, BINOCULARS):
            return [there.stopped()]
        return [
            replace(
                there,
                places=_with(self.places, tile, place - load),
                cars=_with(self.cars, seat, car + load),
            )
            for load in shifts(car, place)
        ]

    def stopped(self) -> "Position":
        """The car has come to a start or the binoculars."""
        if self.places[self.tiles[self.seat]] == BINOCULARS:
            return replace(self, stop=BINOCULARS)
        over = self.tokens == 1 or len(self.bag) < self.empty_habitats()
        return replace(self, banked=self._paid(1), tokens=self.tokens - 1, stop=START, over=over)

    def drawn(self, seat: int, animal: int) -> "Position":
        bag = self.bag.copy()
        bag.remove(animal)
        return replace(
            self, seat=seat, bag=bag, cars=_with(self.cars, seat, self.cars[seat] + animal)
        )

    def best_match(self, seat: int) -> int | None:
        """The best card that a seat knows to match a habitat."""
        cards = self.known[seat].intersection(self.places)
        return max(sorted(cards), key=POINTS.__getitem__) if cards else None

    def won(self, card: int) -> "Position":
        return replace(
            self,
            places=_with(self.places, self.places.index(card), emptied(card)),
            banked=self._paid(POINTS[card] + TIE_BREAK),
            face_up=self.face_up - {card},
            known=[cards - {card} for cards in self.known],
            unknown=min(self.unknown + 1, len(self.unseen)),
            attempt=False,
        )

    def flipped(self, card: int) -> "Position":
        """The seat turns up this card, and wins it if it can."""
        shown = replace(
            self,
            face_up=self.face_up | {card},
            known=[cards | {card} for cards in self.known],
            unknown=self.unknown - (card in self.unseen),
            unseen=self.unseen - {card},
            attempt=False,
        )
        return shown.won(card) if card in self.places else shown

    def finished(self, luck: Random) -> "Position":
        """The end of the turn: the refill or the peek, and then the challenge."""
        position = self._after_stop(luck) if self.stop else self
        if not position.attempt:
            return position
        if card := position.best_match(self.seat):
            return position.won(card)
        theirs = frozenset().union(*position.known) - position.known[self.seat]
        if cards := position.unseen if position.unknown else theirs:
            return position.flipped(luck.choice(sorted(cards)))
        return replace(position, attempt=False)

    @property
    def awaits_chance(self) -> bool:
        """Whether the end of the turn depends on what a refill, a peek or a flip shows."""
        flips = self.attempt and self.unknown and not self.best_match(self.seat)
        return bool(self.stop or flips) and not self.over

    def _after_stop(self, luck: Random) -> "Position":
        if self.stop == START:
            bag = self.bag.copy()
            places = [
                place + bag.pop(luck.randrange(len(bag))) if place in EMPTY and bag else place
                for place in self.places
            ]
            return replace(self, places=places, bag=bag, stop=None)
        if not self.unknown:
            return replace(self, stop=None)
        card = {luck.choice(sorted(self.unseen))}
        known = _with(self.known, self.seat, self.known[self.seat] | card)
        return replace(
            self, known=known, unknown=self.unknown - 1, unseen=self.unseen - card, stop=None
        )

    def _paid(self, points: float) -> list[float]:
        return _with(self.banked, self.seat, self.banked[self.seat] + points)


def _with(items: list[T], at: int, item: T) -> list[T]:
    items = items.copy()
    items[at] = item
    return items
