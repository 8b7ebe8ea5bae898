"""The numbers by which the network knows a seat's prospects."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement

from zootable.bots.network import Part, labels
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
from zootable.bots.safari.targets import IN_REACH, ROUTE, Route, Targets, route, targets
from zootable.games.safari.ring import TILES
from zootable.games.safari.state import CAR_ROOM, HABITAT_ROOM, PIPS
from zootable.games.zoo.animals import ANIMALS, Animal

Group = tuple[float, ...]
"""The values of some features that are looked up together."""

STAGES = (0, 1, 4, 9, 18)
"""Of `stage`. At 0, the next car to stop at a start ends the game."""

_STANDING = ("lead", "margin", "turn", "to_move", "ahead", "level", "can_end", "can_end_soon")
_CAR = (
    *("one_friend", "two_friends", "three_friends", "one_other", "two_others", "three_others"),
    *("full_car", "other_species", "wanted_cargo"),
)
_RIVALRY = ("both_in_one", "theirs_sooner", "both_in_two", "near_exposed", "far_exposed")
_RING = (
    *("peek_in_reach", "first_friend_in_reach", "first_friend_further", "first_friend_in_bag"),
    "next_friend_in_reach",
)
_ERRANDS = ("errands", "errands_in_reach", "errands_in_bag")
_ROW = ("match", "secret_match", "secrets", "known_points")
_TABLE = ("face_down", "blind_flip", "second_blind_flip", "empty", "few_tokens", "last_token")
_TURN = ("flipping", "flipping_points", "flipping_last", "refills", "refill_points", "peeking")
_RIVAL_ROUTE = tuple(f"rival_{name}" for name in ROUTE)
_GROUPS = _STANDING, _CAR, ROUTE, _RIVAL_ROUTE, _RIVALRY, _RING, _ERRANDS, _ROW, _TABLE, _TURN
NAMES = tuple(name for group in _GROUPS for name in group)

_LABELS = [labels(*group) for group in _GROUPS]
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


def describe(position: Position) -> tuple[int, list[Iterable[Part]]]:
    """The stage of the game, and each seat's parts. A sure win of this turn counts as made."""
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
    tokens, mover = position.tokens, position.next_seat
    table = unknown > 0, blind, blind * (unknown > 1), empty / 3, tokens <= 3, tokens == 1
    parts: list[Iterable[Part]] = []
    for seat, score in enumerate(scores):
        friend, known, ahead = position.friends[seat], position.known[seat], aheads[seat]
        aboard = _car(position.cars[seat], friend, wanted[seat].wanted_cargo)
        alone, has_room = not aboard[0], not aboard[6]
        holding = _HOLDING[friend].__contains__
        in_reach = has_room and IN_REACH[sum(map(holding, ahead[:PIPS]))]
        match = position.best_match(seat)
        points = POINTS[match] if match else 0
        lead = score - (ranked[-2] if score == ranked[-1] else ranked[-1])
        mine, theirs = routes[seat], routes[seat - 1]
        groups: tuple[Group, ...] = (
            _standing(score - average, lead, seat == mover, ahead.index(START) // PIPS),
            aboard,
            mine.features,
            theirs.features,
            _rivalry(mine, theirs, tiles[seat - 1] - tiles[seat]),
            (
                unknown and IN_REACH[ahead[:PIPS].count(BINOCULARS)],
                alone and in_reach,
                alone and min(sum(map(holding, ahead[PIPS:])), 2),
                alone and position.bag.count(ANIMAL[friend]) / (len(position.bag) or 1),
                not alone and in_reach,
            ),
            _errands(wanted[seat], ahead, position.bag),
            (
                points * (match in position.face_up and seat == mover),
                points * (match not in position.face_up),
                len(known) - len(position.face_up),
                wanted[seat].points / 6,
            ),
            table,
            _rest_of_turn(position, blind, empty) if seat == position.seat else _NOTHING_LEFT,
        )
        parts.append(zip(_LABELS, groups, strict=True))
    return stage, parts


@cache
def _standing(lead: float, margin: float, to_move: bool, rolls_to_start: int) -> Group:
    """`lead` is over the average, and `margin` over the best rival. A token is worth a point."""
    level = margin > -1
    ends = level and rolls_to_start == 0, level and rolls_to_start <= 1
    return (
        lead / 2,
        max(min(margin, 3), -3) / 3,
        1,
        to_move,
        (margin > 0) - (margin < 0),
        level,
        *ends,
    )


def _errands(wanted: Targets, ahead: list[int], bag: list[int]) -> Group:
    """The cards that take an animal which is not aboard yet: their points, and how it may come."""
    total = in_reach = in_bag = 0.0
    for place in sorted(wanted.errands.keys() & ahead):
        points, animal = wanted.errands[place]
        total += points / 3
        in_reach += points * IN_REACH[sum(map(_HOLDING[animal].__contains__, ahead[:PIPS]))] / 2
        in_bag += points * bag.count(ANIMAL[animal]) / (len(bag) or 1)
    return total, in_reach, in_bag


def _rivalry(mine: Route, theirs: Route, gap: int) -> Group:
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


def _rest_of_turn(position: Position, blind: float, empty: int) -> Group:
    flipping = position.attempt and position.unknown > 0
    refills = refill_points = 0.0
    if position.stop == START:
        refills = empty / 3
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
def _car(car: int, friend: Animal, wanted_cargo: int) -> Group:
    herd = herd_of(car)
    others = [animal for animal in herd if animal != friend]
    friends = len(herd) - len(others)
    return (
        *(friends >= count for count in (1, 2, 3)),
        *(len(others) >= count for count in (1, 2, 3)),
        len(herd) == CAR_ROOM,
        len(set(others)),
        wanted_cargo / 2,
    )
