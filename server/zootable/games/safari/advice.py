"""What a seat's client shows that takes Safari's rules to know."""

from collections.abc import Sequence

from zootable.games.interface import Sight
from zootable.games.safari.previews import destination, empty_tiles, load_preview
from zootable.games.safari.ring import Ring, tiles_of
from zootable.games.safari.scoring import score_sheet
from zootable.games.safari.state import CAR_ROOM
from zootable.games.safari.suggestion import sensible_moves
from zootable.games.safari.views import (
    Fit,
    Obstacle,
    SafariAdvice,
    SafariGoal,
    SafariPrivate,
    SafariPublic,
)
from zootable.games.zoo.animals import Herd, without
from zootable.games.zoo.missions import MISSIONS, Card
from zootable.games.zoo.peeks import cards_on_show, known_cards, remembered

SafariSight = Sight[SafariPublic, SafariPrivate]

BAG_MARGIN = 3
"""The bag is low when a refill now would leave fewer animals than this."""
FEW_TOKENS = 2


def advise(sight: SafariSight) -> SafariAdvice:
    public = sight.public
    ring = tuple(tile.kind for tile in public.tiles.values())
    herds = [tile.animals for tile in public.tiles.values()]
    peeks = remembered(sight.events)
    known = known_cards(public.row, peeks)
    sensible = sensible_moves(sight, cards_on_show(public.row, sight.private.peek))
    playing = public.pending is not None
    return SafariAdvice(
        destinations=tuple(destination(public, pips) for pips in public.dice or ()),
        remembered=peeks,
        goals={slot: _goal(card, ring, herds) for slot, card in known.items()},
        loads=tuple(
            load_preview(sight, action, known) for action in sight.legal if public.pending == "load"
        ),
        bag_low=playing and public.bag - len(empty_tiles(public)) < BAG_MARGIN,
        tokens_low=playing and public.tokens <= FEW_TOKENS,
        scores={seat: score_sheet(player) for seat, player in public.players.items()},
        obstacles=_obstacles(sight) if sight.legal else {},
        suggestion=sensible[0] if sensible else None,
    )


def _goal(card: Card, ring: Ring, herds: Sequence[Herd]) -> SafariGoal:
    mission = MISSIONS[card]
    fits = [
        Fit(tile, without(mission.animals, herds[tile]), without(herds[tile], mission.animals))
        for tile in tiles_of(ring, mission.habitat)
    ]
    fits.sort(key=lambda fit: len(fit.lacks) + len(fit.extra))
    matches = tuple(fit.tile for fit in fits if not fit.lacks and not fit.extra)
    return SafariGoal(card, matches, tuple(fits))


def _obstacles(sight: SafariSight) -> dict[str, Obstacle]:
    car = sight.public.players[sight.seat].car
    full = len(car) == CAR_ROOM
    if_absent: dict[str, Obstacle] = {}
    match sight.public.pending:
        case "move":
            if_absent = {"draw": "car_full" if full else "bag_empty"}
        case "load":
            if_absent = {
                "pick": "car_full" if full else "habitat_empty",
                "drop": "habitat_full" if car else "car_empty",
                "skip": "must_load",
            }
        case "challenge":
            if_absent = {"point": "must_flip", "skip": "must_flip"}
        case "point":
            if_absent = {"flip": "one_attempt"}
    allowed = {action[0] for action in sight.legal}
    return {verb: obstacle for verb, obstacle in if_absent.items() if verb not in allowed}
