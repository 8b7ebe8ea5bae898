"""What the mover may do at each step of a Safari turn."""

from collections.abc import Callable

from zootable.games.safari.ring import tiles_of
from zootable.games.safari.state import CAR_ROOM, HABITAT_ROOM, Safari
from zootable.games.safari.views import Step
from zootable.games.zoo.animals import Herd, species
from zootable.games.zoo.missions import MISSIONS
from zootable_protocol.terms import Action

SKIP: Action = ("skip",)


def legal(state: Safari) -> list[Action]:
    return _BY_STEP[state.pending](state) if state.pending else []


def loads(car: Herd, herd: Herd) -> list[Action]:
    """Loading is compulsory, so a full car must drop and a full habitat must give."""
    actions: list[Action] = []
    if len(car) < CAR_ROOM:
        actions += [("pick", animal) for animal in species(herd)]
    if len(herd) < HABITAT_ROOM:
        actions += [("drop", animal) for animal in species(car)]
    return actions


def _park(state: Safari) -> list[Action]:
    return [("park", tile) for tile in tiles_of(state.ring, "start")]


def _move(state: Safari) -> list[Action]:
    may_draw = state.bag and len(state.mover.car) < CAR_ROOM
    return [("roll",), ("draw",)] if may_draw else [("roll",)]


def _drive(state: Safari) -> list[Action]:
    return [("drive", pips) for pips in sorted(set(state.dice or ()))]


def _peek(state: Safari) -> list[Action]:
    return [*(("peek", slot) for slot in state.row.face_down()), SKIP]


def _swap(state: Safari) -> list[Action]:
    mover = state.mover
    swaps = [
        ("swap", seat, mine, theirs)
        for seat, other in enumerate(state.players)
        if state.swapping and other is not mover and other.tile == mover.tile
        for mine in species(mover.car)
        for theirs in species(other.car)
        if mine != theirs
    ]
    return [*swaps, SKIP]


def _load(state: Safari) -> list[Action]:
    return loads(state.mover.car, state.herds[state.mover.tile])


def _pointings(state: Safari, slot: int) -> list[Action]:
    habitat = MISSIONS[state.row.card(slot)].habitat
    return [("point", slot, tile) for tile in tiles_of(state.ring, habitat)]


def _challenge(state: Safari) -> list[Action]:
    """With every card face down, the player must flip one."""
    flips: list[Action] = [("flip", slot) for slot in state.row.face_down()]
    pointings = [action for slot in state.row.face_up() for action in _pointings(state, slot)]
    return [*flips, *pointings, SKIP] if pointings else flips


def _point(state: Safari) -> list[Action]:
    assert state.flipped is not None
    return [*_pointings(state, state.flipped), SKIP]


_BY_STEP: dict[Step, Callable[[Safari], list[Action]]] = {
    "park": _park,
    "move": _move,
    "drive": _drive,
    "peek": _peek,
    "swap": _swap,
    "load": _load,
    "challenge": _challenge,
    "point": _point,
}
