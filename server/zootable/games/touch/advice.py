"""What a seat's client shows that takes the rules of Touch the Animals to know."""

from collections.abc import Mapping

from zootable.games.interface import Sight
from zootable.games.touch.state import MISSIONS_TO_WIN
from zootable.games.touch.suggestion import lacking, sensible_moves
from zootable.games.touch.views import (
    Obstacle,
    PlacePreview,
    TouchAdvice,
    TouchGoal,
    TouchPrivate,
    TouchPublic,
)
from zootable.games.zoo.animals import Animal
from zootable.games.zoo.missions import HABITATS, MISSIONS, Card, Habitat
from zootable.games.zoo.peeks import cards_on_show, known_cards, remembered
from zootable.games.zoo.views import HIDDEN

TouchSight = Sight[TouchPublic, TouchPrivate]

FEW_ANIMALS = 3


def advise(sight: TouchSight) -> TouchAdvice:
    public = sight.public
    peeks = remembered(sight.events)
    goals = {slot: _goal(card, public) for slot, card in known_cards(public.row, peeks).items()}
    held = public.held if sight.legal else None
    sensible = sensible_moves(public, sight.legal, cards_on_show(public.row, sight.private.peek))
    playing = public.pending is not None
    return TouchAdvice(
        remembered=peeks,
        goals=goals,
        places={habitat: _preview(held, habitat, goals) for habitat in HABITATS} if held else {},
        bag_low=playing and public.bag <= FEW_ANIMALS,
        close_to_winning=tuple(
            seat
            for seat, player in public.players.items()
            if playing and player.score == MISSIONS_TO_WIN - 1
        ),
        obstacles=_obstacles(sight) if sight.legal else {},
        suggestion=sensible[0] if sensible and public.pending != "grab" else None,
    )


def _goal(card: Card, public: TouchPublic) -> TouchGoal:
    return TouchGoal(card, MISSIONS[card].habitat, lacking(public, card))


def _preview(held: Animal, habitat: Habitat, goals: Mapping[int, TouchGoal]) -> PlacePreview:
    wanting = [
        slot for slot, goal in goals.items() if goal.habitat == habitat and held in goal.lacks
    ]
    return PlacePreview(
        completes=tuple(slot for slot in wanting if len(goals[slot].lacks) == 1),
        helps=tuple(slot for slot in wanting if len(goals[slot].lacks) > 1),
    )


def _obstacles(sight: TouchSight) -> dict[str, Obstacle]:
    if_absent: dict[str, Obstacle] = {}
    match sight.public.pending:
        case "action":
            any_hidden = HIDDEN in sight.public.row.values()
            if_absent = {
                "reach": "bag_empty",
                "peek": "must_reach" if any_hidden else "all_face_up",
            }
        case "challenge":
            if_absent = {"flip": "all_face_up", "claim": "none_face_up"}
    allowed = {action[0] for action in sight.legal}
    return {verb: obstacle for verb, obstacle in if_absent.items() if verb not in allowed}
