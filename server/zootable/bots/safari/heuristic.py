"""What a position is worth to the mover, in points, looking one roll ahead."""

from collections.abc import Container, Sequence
from functools import cache
from math import fsum
from operator import mul

from zootable.bots.safari.codes import BINOCULARS, POINTS, START, friends_aboard, herd_of, shifts
from zootable.bots.safari.reasons import Reason
from zootable.bots.safari.table import Table
from zootable.games.safari.ring import TILES
from zootable.games.safari.state import PIPS
from zootable.games.zoo.animals import Animal

EARLY_FRIEND = 0.35
"""The share of a friend's points that counts early on, when there is time to find another."""
CARGO = 0.08
PEEK = 0.3
REFILL = 0.15
"""For each of two new animals at most: whoever brings them has the first attempt."""
NEXT_ROLL = 0.7
DECISIVE = 20.0

_BETTER_OF_TWO = [(2 * rank + 1) / PIPS**2 for rank in range(PIPS)]
"""The chance that the better of two dice shows the worst face, the next worst, and so on."""


def appraise(table: Table, *, foresight: bool, attempt: bool = True) -> dict[Reason, float]:
    """The parts of a position's worth, each under the reason that it would give for a move.

    With `attempt` the mover has yet to challenge. Without `foresight` only this turn counts.
    """
    backdrop = table.backdrop
    seat, spare = backdrop.seat, table.spare_animals()
    here = table.places[table.tiles[seat]] if table.arrived else None
    if here == START and (table.tokens == 1 or spare < 0):
        lead = table.lead(seat) + 1
        return {"end_ahead": DECISIVE * ((lead > 0) - (lead < 0))}

    ending = near_the_end(spare, table.tokens)
    cars = [
        car_worth(car, friend, ending)
        for car, friend in zip(table.cars, backdrop.friends, strict=True)
    ]
    parts: dict[Reason, float] = {"collect_friend": cars.pop(seat)}
    matches = [card for card in backdrop.known if attempt and card in table.places]
    won = max(matches, key=POINTS.__getitem__, default=None)
    if won:
        parts["complete_mission"] = POINTS[won]
    elif attempt:
        parts["try_luck"] = blind_flip(table)
    if here == START:
        parts["take_token"] = 1 + REFILL * min(2, len(table.bag) - spare)
    elif here == BINOCULARS and backdrop.memory.unknown:
        parts["look_at_card"] = PEEK
    if foresight:
        mine = next_roll(table, seat, {*backdrop.known} - {won})
        theirs = next_roll(table, (seat + 1) % len(table.cars), {*backdrop.face_up} - {won})
        parts["prepare_mission"] = NEXT_ROLL * mine
        parts["block_rival"] = -(NEXT_ROLL * theirs + sum(cars)) / len(cars)
    return parts


def near_the_end(spare_animals: int, tokens: int) -> bool:
    return spare_animals < 1 or tokens <= 2


@cache
def car_worth(car: int, friend: Animal, ending: bool, share: float = EARLY_FRIEND) -> float:
    points = friends_aboard(car, friend)
    return points if ending else share * points + CARGO * len(herd_of(car))


def blind_flip(table: Table) -> float:
    """The points to expect from turning up a card that the seat does not know."""
    unseen = table.backdrop.unseen
    if not table.backdrop.memory.unknown:
        return 0
    return sum(map(POINTS.__getitem__, set(unseen).intersection(table.places))) / len(unseen)


def next_roll(table: Table, seat: int, cards: Container[int | None]) -> float:
    """The points that a seat can expect from tokens and these cards, if it rolled now."""
    tile, car = table.tiles[seat], table.cars[seat]
    worths = []
    for pips in range(1, PIPS + 1):
        place = table.places[(tile + pips) % TILES]
        best = int(place == START)
        if place not in (START, BINOCULARS):
            for load in shifts(car, place):
                if place - load in cards:
                    best = max(best, POINTS[place - load])
        worths.append(best)
    return better_die(worths)


def better_die(worths: Sequence[float]) -> float:
    """The mean worth of a roll, given what each face is worth."""
    return fsum(map(mul, _BETTER_OF_TWO, sorted(worths)))
