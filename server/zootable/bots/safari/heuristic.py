"""What a position is worth to the mover, in points, with the reason that weighs most."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from zootable.bots.safari.codes import BINOCULARS, POINTS, START, friends_aboard, herd_of, shifts
from zootable.bots.safari.reasons import Reason
from zootable.bots.safari.table import Table
from zootable.games.safari.ring import TILES
from zootable.games.safari.state import PIPS
from zootable.games.zoo.animals import Animal

W = dict(
    friend=0.6,
    peek=0.3,
    next=0.6,
    gift=0.8,
    l0=-0.3,
    l1=0.0,
    l2=0.1,
    l3=0.0,
    refill=0.15,
    draw=0,
    flip=0,
)
DECISIVE = 20.0

_BEST_OF_TWO = [(2 * rank + 1) / PIPS**2 for rank in range(PIPS)]
"""The chance that the better of two dice is the worst face, the next, and so on."""


class Appraisal(NamedTuple):
    worth: float
    parts: dict[Reason, float]


def better_die(worths: Sequence[float]) -> float:
    """The mean worth of a roll, given what each face is worth."""
    return sum(odds * worth for odds, worth in zip(_BEST_OF_TWO, sorted(worths), strict=True))


@cache
def car_worth(car: int, friend: Animal, ending: bool) -> float:
    if ending:
        return friends_aboard(car, friend)
    return W["friend"] * friends_aboard(car, friend) + W["l%d" % len(herd_of(car))]


def near_the_end(spare_animals: int, tokens: int) -> bool:
    return spare_animals < 2 or tokens <= 2


def appraise(table: Table, foresight: bool, attempt: bool = True) -> dict[Reason, float]:
    """The parts of the position's worth, each under the reason that it would give."""
    backdrop = table.backdrop
    seat = backdrop.seat
    spare = table.spare_animals()
    here = table.places[table.tiles[seat]] if table.arrived else None
    if here == START and (table.tokens == 1 or spare < 0):
        lead = table.lead() + 1
        return {"end_ahead": DECISIVE * ((lead > 0) - (lead < 0))}
    car = car_worth(table.cars[seat], backdrop.friends[seat], near_the_end(spare, table.tokens))
    parts: dict[Reason, float] = {"collect_friend": car}
    matches = [card for card in backdrop.known if card in table.places]
    won = max(matches, key=POINTS.__getitem__, default=0) if attempt else 0
    if won:
        parts["complete_mission"] = POINTS[won]
    elif attempt:
        parts["try_luck"] = blind_flip(table)
    if here == START:
        parts["take_token"] = 1 + W["refill"] * min(2, len(backdrop.bag) - spare)
    elif here == BINOCULARS and backdrop.memory.unknown:
        parts["look_at_card"] = W["peek"]
    if foresight:
        left = [POINTS[card] for card in matches if card != won and card in backdrop.face_up]
        parts["block_rival"] = -W["gift"] * max(left, default=0)
        wanted = {card: POINTS[card] for card in backdrop.known if card != won}
        parts["prepare_mission"] = W["next"] * _next_turn(table, wanted)
    return parts


def blind_flip(table: Table) -> float:
    """The points to expect from turning up a card that the seat does not know."""
    unseen = table.backdrop.unseen
    if not table.backdrop.memory.unknown:
        return 0
    return sum(map(POINTS.__getitem__, set(unseen).intersection(table.places))) / len(unseen)


def _next_turn(table: Table, wanted: dict[int, int]) -> float:
    """The points to expect from the mover's next roll, if nobody interferes."""
    seat = table.backdrop.seat
    tile, car = table.tiles[seat], table.cars[seat]
    worths = []
    for pips in range(1, PIPS + 1):
        place = table.places[(tile + pips) % TILES]
        if place in (START, BINOCULARS):
            worths.append(int(place == START))
        else:
            worths.append(max([wanted.get(place - load, 0) for load in shifts(car, place)]))
    return better_die(worths)
