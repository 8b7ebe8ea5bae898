"""A turn of Touch the Animals: what the mover may do, and what it does."""

from typing import cast

from zootable.games.effects import Effects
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


def apply(state: Touch, action: Action, effects: Effects) -> None:
    state.row.stop_peeking()
    match action:
        case ("reach",):
            _reach(state, effects)
        case ("grab", int(lump)):
            _grab(state, lump, effects)
        case ("place", habitat):
            _place(state, cast(Habitat, habitat), effects)
        case ("peek", int(slot)):
            state.row.peek(state.seat, slot, effects)
            state.pending = "challenge"
        case ("flip", int(slot)):
            state.row.flip(state.seat, slot, effects)
            _attempt(state, slot, effects)
        case ("claim", int(slot)):
            _attempt(state, slot, effects)
        case ("skip",):
            effects.emit(Skipped(state.seat, "challenge"))
            _end_turn(state, effects)
        case _:
            raise ValueError(f"not an action of this game: {action!r}")


def _reach(state: Touch, effects: Effects) -> None:
    state.finds = rummage(state.bag, effects.chance)
    state.pending, state.reached = "grab", True
    effects.show(state.seat)
    effects.emit(events.Reached(state.seat))


def _grab(state: Touch, lump: int, effects: Effects) -> None:
    animal = state.finds[lump].animal
    state.bag.remove(animal)
    state.pending, state.held, state.finds = "place", animal, ()
    effects.show()
    effects.emit(events.Grabbed(state.seat, animal))


def _place(state: Touch, habitat: Habitat, effects: Effects) -> None:
    assert state.held
    state.herds[habitat] = joined(state.herds[habitat], state.held)
    effects.emit(events.Placed(state.seat, state.held, habitat))
    state.pending, state.held = "challenge", None


def _attempt(state: Touch, slot: int, effects: Effects) -> None:
    """It succeeds if the card's habitat contains the card's animals, whatever else is there."""
    card = state.row.card(slot)
    mission = MISSIONS[card]
    herd = state.herds[mission.habitat]
    if lacks := without(mission.animals, herd):
        effects.emit(MissionMissed(state.seat, slot, card, lacks, extra=()))
    else:
        state.missions[state.seat] += (card,)
        state.herds[mission.habitat] = without(herd, mission.animals)
        put_back(state.bag, mission.animals)
        effects.emit(MissionWon(state.seat, slot, card, mission.animals, points=1))
        state.row.replace(slot, effects)
    if len(state.missions[state.seat]) == MISSIONS_TO_WIN:
        state.stop()
    else:
        _end_turn(state, effects)


def _end_turn(state: Touch, effects: Effects) -> None:
    # Only a reach takes from the bag, so without one an empty bag was empty as the turn began.
    if not state.bag and not state.reached:
        _start_afresh(state, effects)
    state.idle_turns = 0 if state.reached else state.idle_turns + 1
    state.seat = (state.seat + 1) % len(state.missions)
    state.pending, state.reached = "action", False
    effects.pass_turn(state.seat)
    if not legal(state):
        state.pending = "challenge"


def _start_afresh(state: Touch, effects: Effects) -> None:
    """With every animal placed and no card matching, the game could never end."""
    state.herds = dict.fromkeys(HABITATS, ())
    state.bag = full_bag()
    effects.emit(events.BagRefilled())
    state.row.deal_again(effects)
