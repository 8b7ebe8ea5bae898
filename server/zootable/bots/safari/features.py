"""The numbers by which the fitted model knows a seat's prospects."""

from functools import cache
from itertools import combinations_with_replacement

from zootable.bots.model import Features
from zootable.bots.safari.codes import (
    ANIMAL,
    BINOCULARS,
    EMPTY,
    POINTS,
    START,
    code_of,
    emptied,
    herd_of,
)
from zootable.bots.safari.position import Position
from zootable.bots.safari.targets import IN_REACH, ROUTE, Route, route, targets
from zootable.games.safari.ring import TILES
from zootable.games.safari.state import CAR_ROOM, HABITAT_ROOM, PIPS
from zootable.games.zoo.animals import ANIMALS, Animal

STAGES = (0, 1, 4, 9, 18)
"""Of `stage`. At 0, the next car to stop at a start ends the game."""

NAMES = (
    "lead",
    "turn",
    # The car.
    "one_friend",
    "two_friends",
    "three_friends",
    "one_other",
    "two_others",
    "three_others",
    "full_car",
    "other_species",
    "wanted_cargo",
    # The cards that one load would complete, and how the previous seat's car competes for them.
    *ROUTE,
    "both_in_one_turn",
    "theirs_sooner",
    "both_in_two_turns",
    "near_target_exposed",
    "far_target_exposed",
    # The rest of the ring.
    "peek_in_reach",
    "first_friend_in_reach",
    "first_friend_further",
    "first_friend_in_bag",
    "next_friend_in_reach",
    # The row.
    "match",
    "secret_match",
    "secrets",
    "face_down",
    "blind_flip",
    "second_blind_flip",
    # The end.
    "can_end_ahead",
    "can_end_soon",
    "token_takes_the_lead",
    "ahead",
    # What is left of this turn.
    "flipping",
    "flipping_points",
    "flipping_last",
    "refills",
    "refill_points",
    "peeking",
)

_NOTHING_LEFT = (0.0,) * 6
_REACH = [sum(1 << (gap + step) % TILES for step in range(PIPS)) for gap in range(TILES)]
_HOLDING = {
    animal: frozenset(
        kind + code_of(herd)
        for kind in EMPTY
        for size in range(1, HABITAT_ROOM + 1)
        for herd in combinations_with_replacement(ANIMALS, size)
        if animal in herd
    )
    for animal in ANIMALS
}


def describe(position: Position) -> tuple[int, list[Features]]:
    """The stage of the game, and each seat's features. A sure win of this turn counts as made."""
    if position.attempt and (card := position.best_match(position.seat)):
        position = position.won(card)
    places, unknown, seats = position.places, position.unknown, len(position.cars)
    empty = position.empty_habitats()
    stage = max(min(len(position.bag) - empty + 1, 2 * position.tokens - 2), 0)
    matching = position.unseen.intersection(places) if unknown else ()
    blind = sum(map(POINTS.__getitem__, matching)) / len(position.unseen) if matching else 0
    scores = position.scores()
    average, ranked = sum(scores) / seats, sorted(scores)
    ring, tiles = places + places, position.tiles
    aheads = [ring[tile + 1 : tile + 1 + TILES] for tile in tiles]
    wanted = list(map(targets, position.known, position.cars, position.friends))
    routes = [
        route(tuple(map(each.cards.get, ahead))) for each, ahead in zip(wanted, aheads, strict=True)
    ]
    features: list[Features] = []
    for seat, score in enumerate(scores):
        friend, known, ahead = position.friends[seat], position.known[seat], aheads[seat]
        aboard = _car(position.cars[seat], friend)
        alone, has_room = not aboard[0], not aboard[6]
        holding = _HOLDING[friend].__contains__
        in_reach = has_room and IN_REACH[sum(map(holding, ahead[:PIPS]))]
        match = position.best_match(seat)
        points = POINTS[match] if match else 0
        lead = score - (ranked[-2] if score == ranked[-1] else ranked[-1])
        to_start = ahead.index(START)
        features.append((
            score - average,
            1,
            *aboard,
            wanted[seat].wanted_cargo,
            *routes[seat].features,
            *_rivalry(routes[seat], routes[seat - 1], tiles[seat - 1] - tiles[seat]),
            unknown and IN_REACH[ahead[:PIPS].count(BINOCULARS)],
            alone and in_reach,
            alone and min(sum(map(holding, ahead[PIPS:])), 2),
            alone and position.bag.count(ANIMAL[friend]) / (len(position.bag) or 1),
            not alone and in_reach,
            points * (match in position.face_up and seat == position.next_seat),
            points * (match not in position.face_up),
            len(known) - len(position.face_up),
            unknown > 0,
            blind,
            blind * (unknown > 1),
            to_start < PIPS and lead > -1,
            to_start < 2 * PIPS and lead > -1,
            lead > -1,
            (lead > 0) - (lead < 0),
            *(_rest_of_turn(position, blind, empty) if seat == position.seat else _NOTHING_LEFT),
        ))  # fmt: skip
    return stage, features


def _rivalry(mine: Route, theirs: Route, gap: int) -> Features:
    """`gap` is how far ahead the other car is. Whoever stops at a habitat must change it."""
    in_one = sooner = in_two = 0.0
    for card, (one, two) in mine.odds.items():
        if other := theirs.odds.get(card):
            points = POINTS[card]
            in_one += points * one * other[0]
            sooner += points * two * other[0]
            in_two += points * two * other[1]
    reach = _REACH[gap % TILES]
    return in_one, sooner, in_two, (mine.near & reach).bit_count(), (mine.far & reach).bit_count()


def _rest_of_turn(position: Position, blind: float, empty: int) -> Features:
    flipping = position.attempt and position.unknown > 0
    refills = refill_points = 0.0
    if position.stop == START:
        refills = empty
        for card in position.known[position.seat] if position.attempt and position.bag else ():
            share = position.bag.count(card - emptied(card)) / len(position.bag)
            refill_points += POINTS[card] * share * position.places.count(emptied(card))
    return (
        flipping,
        flipping * blind,
        blind * (flipping and position.unknown == 1),
        refills,
        refill_points,
        position.stop == BINOCULARS and position.unknown > 0,
    )


@cache
def _car(car: int, friend: Animal) -> tuple[int, ...]:
    herd = herd_of(car)
    others = [animal for animal in herd if animal != friend]
    friends = len(herd) - len(others)
    return (
        *(friends >= count for count in (1, 2, 3)),
        *(len(others) >= count for count in (1, 2, 3)),
        len(herd) == CAR_ROOM,
        len(set(others)),
    )
