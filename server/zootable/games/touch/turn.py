"""A turn of Touch the Animals: what the mover may do, and what it does."""

from typing import cast

from zootable.games.scene import Scene
from zootable.games.touch import events
from zootable.games.touch.lumps import rummage
from zootable.games.touch.state import MISSIONS_TO_WIN, Touch
from zootable.games.zoo.animals import full_bag, joined, put_back, without
from zootable.games.zoo.events import MissionMissed, MissionWon, Skipped
from zootable.games.zoo.missions import HABITATS, MISSIONS, Habitat
from zootable_protocol.terms import Action

IDLE_ROUNDS = 2


def legal(state: Touch) -> list[Action]:
    match state.pending:
        case "action":
            reach: list[Action] = [("reach",)] if state.bag else []
            slots = [] if _must_reach(state) else state.row.face_down()
            return [*reach, *(("peek", slot) for slot in slots)]
        case "grab":
            return [("grab", lump) for lump in range(len(state.finds))]
        case "place":
            return [("place", habitat) for habitat in HABITATS]
        case "challenge":
            flips = [("flip", slot) for slot in state.row.face_down()]
            claims = [("claim", slot) for slot in state.row.face_up()]
            return [*flips, *claims, ("skip",)]
    return []


def _must_reach(state: Touch) -> bool:
    """Players who only ever peek, so as to give nothing away, would lock the table."""
    return bool(state.bag) and state.idle_turns >= IDLE_ROUNDS * len(state.missions)


def apply(state: Touch, action: Action, scene: Scene) -> None:
    state.row.stop_peeking()
    match action:
        case ("reach",):
            _reach(state, scene)
        case ("grab", int(lump)):
            _grab(state, lump, scene)
        case ("place", habitat):
            _place(state, cast(Habitat, habitat), scene)
        case ("peek", int(slot)):
            state.row.peek(state.seat, slot, scene)
            state.pending = "challenge"
        case ("flip", int(slot)):
            state.row.flip(state.seat, slot, scene)
            _attempt(state, slot, scene)
        case ("claim", int(slot)):
            _attempt(state, slot, scene)
        case ("skip",):
            scene.tell(Skipped(state.seat, "challenge"))
            _end_turn(state, scene)
        case _:
            raise ValueError(f"not an action of this game: {action!r}")


def _reach(state: Touch, scene: Scene) -> None:
    state.finds = rummage(state.bag, scene.chance)
    state.pending, state.reached = "grab", True
    scene.show(state.seat)
    scene.tell(events.Reached(state.seat))


def _grab(state: Touch, lump: int, scene: Scene) -> None:
    animal = state.finds[lump].animal
    state.bag.remove(animal)
    state.pending, state.held, state.finds = "place", animal, ()
    scene.show()
    scene.tell(events.Grabbed(state.seat, animal))


def _place(state: Touch, habitat: Habitat, scene: Scene) -> None:
    assert state.held
    state.herds[habitat] = joined(state.herds[habitat], state.held)
    scene.tell(events.Placed(state.seat, state.held, habitat))
    state.pending, state.held = "challenge", None


def _attempt(state: Touch, slot: int, scene: Scene) -> None:
    """It succeeds if the card's habitat contains the card's animals, whatever else is there."""
    card = state.row.card(slot)
    mission = MISSIONS[card]
    herd = state.herds[mission.habitat]
    if lacks := without(mission.animals, herd):
        scene.tell(MissionMissed(state.seat, slot, card, lacks, extra=()))
    else:
        state.missions[state.seat] += (card,)
        state.herds[mission.habitat] = without(herd, mission.animals)
        put_back(state.bag, mission.animals)
        scene.tell(MissionWon(state.seat, slot, card, mission.animals, points=1))
        state.row.replace(slot, scene)
    if len(state.missions[state.seat]) == MISSIONS_TO_WIN:
        state.stop()
    else:
        _end_turn(state, scene)


def _end_turn(state: Touch, scene: Scene) -> None:
    # Only a reach takes from the bag, so without one an empty bag was empty as the turn began.
    if not state.bag and not state.reached:
        _start_afresh(state, scene)
    state.idle_turns = 0 if state.reached else state.idle_turns + 1
    state.seat = (state.seat + 1) % len(state.missions)
    state.pending, state.reached = "action", False
    scene.pass_turn(state.seat)
    if not legal(state):
        state.pending = "challenge"


def _start_afresh(state: Touch, scene: Scene) -> None:
    """With every animal placed and no card matching, the game could never end."""
    state.herds = dict.fromkeys(HABITATS, ())
    state.bag = full_bag()
    scene.tell(events.BagRefilled())
    state.row.deal_again(scene)
