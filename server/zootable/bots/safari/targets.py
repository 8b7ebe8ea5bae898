"""The habitats that one load would turn into a match, and a car's chances of getting to them."""

from functools import cache, lru_cache
from math import fsum
from typing import NamedTuple

from zootable.bots.safari.codes import ANIMAL, BINOCULARS, POINTS, START, herd_of
from zootable.bots.safari.heuristic import better_die
from zootable.bots.safari.position import Cards
from zootable.games.safari.state import CAR_ROOM, PIPS
from zootable.games.zoo.animals import Animal

IN_REACH = [1 - (1 - faces / PIPS) ** 2 for faces in range(PIPS + 1)]
"""The chance that one of two dice shows one of so many faces."""

_AT_A_COST = 1 << 20
"""Added to a card that takes the car's only friend to complete."""


class Targets(NamedTuple):
    cards: dict[int, int]
    """By a habitat's code, the card that this car can complete there. A start stands for itself."""
    wanted_cargo: int
    """How often the cards of several animals ask for a species that is aboard."""
    errands: dict[int, tuple[int, Animal]]
    """By a habitat's code, the points of a card that lacks an animal there which is not aboard."""
    points: int
    """Of all the cards."""


class Route(NamedTuple):
    """What lies ahead of one car."""

    features: tuple[float, ...]
    """Those of `ROUTE`."""
    odds: dict[int, tuple[float, float]]
    """For each card, the chance of completing it in one turn, and in two."""
    near: int
    far: int
    """The targets within one roll and two, as bits by distance."""


ROUTE = (
    "next_roll",
    "next_roll_or_token",
    "two_rolls",
    "cards_in_one_turn",
    "cards_in_two_turns",
    "cards_in_a_lap",
    "targets_within_6",
    "targets_within_12",
    "targets_further",
    "costs_the_friend",
    "start_in_reach",
    "start_distance",
)


@lru_cache(maxsize=4096)
def targets(cards: Cards, car: int, friend: Animal) -> Targets:
    herd = herd_of(car)
    found, wanted, errands = {START: START}, 0, {}
    for card in sorted(sorted(cards), key=POINTS.__getitem__):
        if len(herd) < CAR_ROOM:
            found |= {card + animal: card for animal in ANIMAL.values()}
        for animal in herd_of(card):
            if animal in herd:
                costly = animal == friend and herd.count(animal) == 1
                found[card - ANIMAL[animal]] = card + _AT_A_COST * costly
                wanted += len(herd_of(card)) > 1
            else:
                errands[card - ANIMAL[animal]] = POINTS[card], animal
    return Targets(found, wanted, errands, sum(map(POINTS.__getitem__, cards)))


@lru_cache(maxsize=8192)
def route(ahead: tuple[int | None, ...]) -> Route:
    """`ahead` is what `Targets.cards` says of each tile, from the next one on."""
    points, places, costly = [0] * len(ahead), dict[int, int](), 0.0
    for step, found in enumerate(ahead):
        if found and found not in (START, BINOCULARS):
            card = found % _AT_A_COST
            points[step] = POINTS[card]
            places[card] = places.get(card, 0) | 1 << step
            costly += (found != card) / (1 + step // PIPS)
    gains = tuple(
        [gain or int(found == START) for gain, found in zip(points, ahead, strict=True)][: 2 * PIPS]
    )
    odds = {card: _odds(bits % 4**PIPS) for card, bits in places.items()}
    to_start, anywhere = ahead.index(START), sum(places.values())
    features = (
        _roll(tuple(points[:PIPS])),
        _roll(gains[:PIPS]),
        better_die([gains[at] + _roll(gains[at + 1 : at + 1 + PIPS]) for at in range(PIPS)]),
        fsum([POINTS[card] * one for card, (one, _) in odds.items()]),
        fsum([POINTS[card] * two for card, (_, two) in odds.items()]),
        sum([POINTS[card] for card in odds]) / 4,
        sum(points[:PIPS]) / 4,
        sum(points[PIPS : 2 * PIPS]) / 4,
        sum(points[2 * PIPS :]) / 4,
        costly,
        to_start < PIPS,
        to_start / PIPS,
    )
    return Route(features, odds, anywhere % 2**PIPS, anywhere % 4**PIPS)


_roll = lru_cache(maxsize=8192)(better_die)


@cache
def _odds(steps: int) -> tuple[float, float]:
    def in_one(bits: int) -> float:
        return IN_REACH[int.bit_count(bits % 2**PIPS)]

    faces = [steps >> at & 1 or in_one(steps >> at + 1) for at in range(PIPS)]
    return in_one(steps), better_die(faces)
