"""Herds and cards as small integers, so that a search can try thousands of turns for one move.

A code counts each species in three bits, with the habitat's kind above them. Loading an animal
is then an addition, and a habitat matches a card when their codes are equal.
"""

from functools import cache

from zootable.games.safari.legal import loads
from zootable.games.safari.scoring import friend_points, mission_points
from zootable.games.safari.views import Kind
from zootable.games.zoo.animals import ANIMALS, Animal, Herd, as_animal
from zootable.games.zoo.missions import MISSIONS
from zootable_protocol.terms import Action

ANIMAL: dict[Animal, int] = {animal: 8**at for at, animal in enumerate(ANIMALS)}
_KIND_UNIT: int = 8 ** len(ANIMALS)
KIND: dict[Kind, int] = {
    "start": -1,
    "binoculars": -2,
    "food": _KIND_UNIT,
    "water": 2 * _KIND_UNIT,
    "nest": 3 * _KIND_UNIT,
}
START, BINOCULARS = KIND["start"], KIND["binoculars"]
EMPTY = frozenset(code for code in KIND.values() if code > 0)


def code_of(herd: Herd) -> int:
    return sum(ANIMAL[animal] for animal in herd)


@cache
def herd_of(code: int) -> Herd:
    return tuple(animal for animal, unit in ANIMAL.items() for _ in range(code // unit % 8))


def emptied(place: int) -> int:
    return place - place % _KIND_UNIT


CARD = {card: KIND[face.habitat] + code_of(face.animals) for card, face in MISSIONS.items()}
POINTS = {code: mission_points(card) for card, code in CARD.items()}


def shift(load: Action) -> int:
    """What a pick or a drop adds to the car, and takes from the habitat."""
    unit = ANIMAL[as_animal(load[1])]
    return unit if load[0] == "pick" else -unit


@cache
def shifts(car: int, place: int) -> tuple[int, ...]:
    """Every load that the rules allow; where they allow none, one that changes nothing."""
    return tuple(map(shift, loads(herd_of(car), herd_of(place)))) or (0,)


@cache
def friends_aboard(car: int, friend: Animal) -> int:
    return friend_points(herd_of(car), friend)
