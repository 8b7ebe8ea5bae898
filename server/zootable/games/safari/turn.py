"""What each action does, and which step follows it."""

from zootable.games.safari import events
from zootable.games.safari.legal import SKIP, legal
from zootable.games.safari.ring import ahead, empty_habitats
from zootable.games.safari.scoring import mission_points
from zootable.games.safari.state import PIPS, Safari
from zootable.games.safari.views import Ending, Step
from zootable.games.scene import Scene
from zootable.games.zoo.animals import Animal, as_animal, draw, joined, without
from zootable.games.zoo.events import MissionMissed, MissionWon, Skipped
from zootable.games.zoo.missions import MISSIONS
from zootable_protocol.terms import Action

_AFTER: dict[Step | None, Step] = {"peek": "challenge", "swap": "load", "load": "challenge"}
"""After any other step that can be left behind, the turn ends."""


def apply(state: Safari, action: Action, scene: Scene) -> None:
    state.row.stop_peeking()
    match action:
        case ("park", int(tile)):
            _park(state, tile, scene)
        case ("draw",):
            _draw(state, scene)
        case ("roll",):
            _roll(state, scene)
        case ("drive", int(pips)):
            _drive(state, pips, scene)
        case ("peek", int(slot)):
            state.row.peek(state.seat, slot, scene)
            _go_on(state, scene)
        case ("swap", int(other), mine, theirs):
            _swap(state, other, as_animal(mine), as_animal(theirs), scene)
        case ("pick", animal):
            _pick(state, as_animal(animal), scene)
        case ("drop", animal):
            _drop(state, as_animal(animal), scene)
        case ("flip", int(slot)):
            state.row.flip(state.seat, slot, scene)
            state.pending, state.flipped = "point", slot
        case ("point", int(slot), int(tile)):
            _point(state, slot, tile, scene)
        case ("skip",):
            scene.tell(Skipped(state.seat, str(state.pending)))
            _go_on(state, scene)
        case _:
            raise ValueError(f"not an action of this game: {action!r}")


def _park(state: Safari, tile: int, scene: Scene) -> None:
    state.mover.tile, state.mover.parked = tile, True
    scene.tell(events.Parked(state.seat, tile))
    _end_turn(state, scene)


def _draw(state: Safari, scene: Scene) -> None:
    animal = draw(state.bag, scene.chance)
    state.mover.car = joined(state.mover.car, animal)
    scene.tell(events.Boarded(state.seat, animal))
    _end_turn(state, scene)


def _roll(state: Safari, scene: Scene) -> None:
    state.dice = (1 + scene.chance(PIPS), 1 + scene.chance(PIPS))
    state.pending = "drive"
    scene.tell(events.DiceRolled(state.seat, state.dice))


def _drive(state: Safari, pips: int, scene: Scene) -> None:
    origin = state.mover.tile
    state.mover.tile = tile = ahead(origin, pips)
    state.dice = None
    scene.tell(events.Drove(state.seat, pips, origin, tile))
    if state.ring[tile] == "start":
        _stop_at_start(state, tile, scene)
    else:
        _begin(state, "peek" if state.ring[tile] == "binoculars" else "swap", scene)


def _stop_at_start(state: Safari, start: int, scene: Scene) -> None:
    state.tokens -= 1
    state.mover.tokens += 1
    scene.tell(events.TokenTaken(state.seat, start, state.tokens))
    if not state.tokens:
        return _end_game(state, "tokens", scene)
    for tile in empty_habitats(state.ring, state.herds, start):
        if not state.bag:
            return _end_game(state, "bag", scene)
        animal = draw(state.bag, scene.chance)
        state.herds[tile] = (animal,)
        scene.tell(events.Refilled(tile, animal))
    return _begin(state, "challenge", scene)


def _swap(state: Safari, seat: int, mine: Animal, theirs: Animal, scene: Scene) -> None:
    mover, other = state.mover, state.players[seat]
    mover.car = joined(without(mover.car, [mine]), theirs)
    other.car = joined(without(other.car, [theirs]), mine)
    scene.tell(events.Swapped(state.seat, seat, mine, theirs))
    _go_on(state, scene)


def _pick(state: Safari, animal: Animal, scene: Scene) -> None:
    mover = state.mover
    state.herds[mover.tile] = without(state.herds[mover.tile], [animal])
    mover.car = joined(mover.car, animal)
    scene.tell(events.Picked(state.seat, mover.tile, animal))
    _go_on(state, scene)


def _drop(state: Safari, animal: Animal, scene: Scene) -> None:
    mover = state.mover
    mover.car = without(mover.car, [animal])
    state.herds[mover.tile] = joined(state.herds[mover.tile], animal)
    scene.tell(events.Dropped(state.seat, mover.tile, animal))
    _go_on(state, scene)


def _point(state: Safari, slot: int, tile: int, scene: Scene) -> None:
    """The attempt succeeds if the habitat's animals are exactly the card's."""
    card, herd = state.row.card(slot), state.herds[tile]
    wanted = MISSIONS[card].animals
    if herd == wanted:
        state.mover.missions += (card,)
        state.herds[tile] = ()
        scene.tell(MissionWon(state.seat, slot, card, herd, mission_points(card), tile))
        state.row.replace(slot, scene)
    else:
        lacks, extra = without(wanted, herd), without(herd, wanted)
        scene.tell(MissionMissed(state.seat, slot, card, lacks, extra, tile))
    _end_turn(state, scene)


def _begin(state: Safari, step: Step, scene: Scene) -> None:
    """A step with nothing to do but skip it is passed over."""
    state.pending = step
    if legal(state) in ([], [SKIP]):
        _go_on(state, scene)


def _go_on(state: Safari, scene: Scene) -> None:
    if state.pending in _AFTER:
        _begin(state, _AFTER[state.pending], scene)
    else:
        _end_turn(state, scene)


def _end_turn(state: Safari, scene: Scene) -> None:
    state.flipped = None
    state.seat = (state.seat + 1) % len(state.players)
    state.pending = "move" if state.mover.parked else "park"
    scene.pass_turn(state.seat)


def _end_game(state: Safari, ending: Ending, scene: Scene) -> None:
    state.ending = ending
    state.stop()
    scene.tell(events.RanOut(ending))
