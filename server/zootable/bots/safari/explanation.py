"""The reason that a hint gives for a move: something that the move can be seen to do."""

from collections.abc import Iterable

from zootable.bots.safari.codes import BINOCULARS, START, friends_aboard, shifts
from zootable.bots.safari.options import Option
from zootable.bots.safari.reasons import Reason
from zootable.bots.safari.table import Table
from zootable.games.safari.advice import SafariSight
from zootable.games.safari.previews import destination
from zootable.games.safari.ring import ahead
from zootable.games.safari.state import PIPS
from zootable.games.safari.suggestion import wins_with_a_token


def explain(sight: SafariSight, now: Table, option: Option) -> Reason:
    step = sight.public.pending
    match option.action:
        case ("drive", int(pips)) if destination(sight.public, pips).ends_game:
            return "end_ahead" if wins_with_a_token(sight.public, sight.seat) else "take_token"
        case _ if step in ("drive", "swap", "load"):
            return _journey(now, option.table)
        case ("skip",) if step == "peek":
            return "seen_all"
        case ("skip",) if step == "point":
            return "card_unmatched"
        case ("flip", _) if option.reason == "try_luck":
            may_match = not set(now.backdrop.unseen).isdisjoint(now.places)
            return "try_luck" if may_match else "show_card"
    return option.reason


def _journey(now: Table, then: Table) -> Reason:
    """`then` is the table after the driving, swapping and loading that are planned."""
    backdrop = now.backdrop
    seat, rival = backdrop.seat, (backdrop.seat + 1) % len(now.cars)
    friend, here = backdrop.friends[seat], then.places[then.tiles[seat]]
    if here in backdrop.known and here not in now.places:
        return "complete_mission"
    if here == START:
        return "take_token"
    if here == BINOCULARS and backdrop.memory.unknown:
        return "reach_binoculars"
    if friends_aboard(then.cars[seat], friend) > friends_aboard(now.cars[seat], friend):
        return "collect_friend"
    if any(card in then.places for card in backdrop.known):
        return "keep_match"
    if _within_a_roll(then, seat, backdrop.known):
        return "prepare_mission"
    if _within_a_roll(now, rival, backdrop.face_up) > _within_a_roll(then, rival, backdrop.face_up):
        return "block_rival"
    return "keep_options"


def _within_a_roll(table: Table, seat: int, cards: Iterable[int]) -> int:
    """How many faces of a die would let a seat load a habitat to match one of `cards`."""
    wanted = set(cards)
    places = (table.places[ahead(table.tiles[seat], pips)] for pips in range(1, PIPS + 1))
    return sum(
        any(place - load in wanted for load in shifts(table.cars[seat], place))
        for place in places
        if place not in (START, BINOCULARS)
    )
