"""What each action does, and which step follows it."""

from zootable.games.effects import Effects
from zootable.games.safari import events
from zootable.games.safari.legal import SKIP, legal
from zootable.games.safari.ring import ahead, empty_habitats
from zootable.games.safari.scoring import mission_points
from zootable.games.safari.state import PIPS, Safari
from zootable.games.safari.views import Ending, Step
from zootable.games.zoo.animals import Animal, as_animal, draw, joined, without
from zootable.games.zoo.events import MissionMissed, MissionWon, Skipped
from zootable.games.zoo.missions import MISSIONS
from zootable_protocol.terms import Action

_AFTER: dict[Step | None, Step] = {"peek": "challenge", "swap": "load", "load": "challenge"}
"""After any other step that can be left behind, the turn ends."""


def apply(state: Safari, action: Action, effects: Effects) -> None:
    state.row.stop_peeking()
    match action:
        case ("park", int(tile)):
            _park(state, tile, effects)
        case ("draw",):
            _draw(state, effects)
        case ("roll",):
            _roll(state, effects)
        case ("drive", int(pips)):
            _drive(state, pips, effects)
        case ("peek", int(slot)):
            state.row.peek(state.seat, slot, effects)
            _go_on(state, effects)
        case ("swap", int(other), mine, theirs):
            _swap(state, other, as_animal(mine), as_animal(theirs), effects)
        case ("pick", animal):
            _pick(state, as_animal(animal), effects)
        case ("drop", animal):
            _drop(state, as_animal(animal), effects)
        case ("flip", int(slot)):
            state.row.flip(state.seat, slot, effects)
            state.pending, state.flipped = "point", slot
        case ("point", int(slot), int(tile)):
            _point(state, slot, tile, effects)
        case ("skip",):
            effects.emit(Skipped(state.seat, str(state.pending)))
            _go_on(state, effects)
        case _:
            raise ValueError(f"not an action of this game: {action!r}")


def _park(state: Safari, tile: int, effects: Effects) -> None:
    state.mover.tile, state.mover.parked = tile, True
    effects.emit(events.Parked(state.seat, tile))
    _end_turn(state, effects)


def _draw(state: Safari, effects: Effects) -> None:
    animal = draw(state.bag, effects.chance)
    state.mover.car = joined(state.mover.car, animal)
    effects.emit(events.Boarded(state.seat, animal))
    _end_turn(state, effects)


def _roll(state: Safari, effects: Effects) -> None:
    state.dice = (1 + effects.chance(PIPS), 1 + effects.chance(PIPS))
    state.pending = "drive"
    effects.emit(events.DiceRolled(state.seat, state.dice))


def _drive(state: Safari, pips: int, effects: Effects) -> None:
    origin = state.mover.tile
    state.mover.tile = tile = ahead(origin, pips)
    state.dice = None
    effects.emit(events.Drove(state.seat, pips, origin, tile, state.ring[tile]))
    if state.ring[tile] == "start":
        _stop_at_start(state, tile, effects)
    else:
        _begin(state, "peek" if state.ring[tile] == "binoculars" else "swap", effects)


def _stop_at_start(state: Safari, start: int, effects: Effects) -> None:
    state.tokens -= 1
    state.mover.tokens += 1
    effects.emit(events.TokenTaken(state.seat, start, state.tokens))
    if not state.tokens:
        return _end_game(state, "tokens", effects)
    for tile in empty_habitats(state.ring, state.herds, start):
        if not state.bag:
            return _end_game(state, "bag", effects)
        animal = draw(state.bag, effects.chance)
        state.herds[tile] = (animal,)
        effects.emit(events.Refilled(tile, animal, state.ring[tile]))
    return _begin(state, "challenge", effects)


def _swap(state: Safari, seat: int, mine: Animal, theirs: Animal, effects: Effects) -> None:
    mover, other = state.mover, state.players[seat]
    mover.car = joined(without(mover.car, [mine]), theirs)
    other.car = joined(without(other.car, [theirs]), mine)
    effects.emit(events.Swapped(state.seat, seat, mine, theirs))
    _go_on(state, effects)


def _pick(state: Safari, animal: Animal, effects: Effects) -> None:
    mover = state.mover
    state.herds[mover.tile] = without(state.herds[mover.tile], [animal])
    mover.car = joined(mover.car, animal)
    effects.emit(events.Picked(state.seat, mover.tile, animal, state.ring[mover.tile]))
    _go_on(state, effects)


def _drop(state: Safari, animal: Animal, effects: Effects) -> None:
    mover = state.mover
    mover.car = without(mover.car, [animal])
    state.herds[mover.tile] = joined(state.herds[mover.tile], animal)
    effects.emit(events.Dropped(state.seat, mover.tile, animal, state.ring[mover.tile]))
    _go_on(state, effects)


def _point(state: Safari, slot: int, tile: int, effects: Effects) -> None:
    """The attempt succeeds if the habitat's animals are exactly the card's."""
    card, herd = state.row.card(slot), state.herds[tile]
    wanted = MISSIONS[card].animals
    if herd == wanted:
        state.mover.missions += (card,)
        state.herds[tile] = ()
        effects.emit(MissionWon(state.seat, slot, card, herd, mission_points(card), tile))
        state.row.replace(slot, effects)
    else:
        lacks, extra = without(wanted, herd), without(herd, wanted)
        effects.emit(MissionMissed(state.seat, slot, card, lacks, extra, tile))
    _end_turn(state, effects)


def _begin(state: Safari, step: Step, effects: Effects) -> None:
    """A step with nothing to do but skip it is passed over."""
    state.pending = step
    if legal(state) in ([], [SKIP]):
        _go_on(state, effects)


def _go_on(state: Safari, effects: Effects) -> None:
    if state.pending in _AFTER:
        _begin(state, _AFTER[state.pending], effects)
    else:
        _end_turn(state, effects)


def _end_turn(state: Safari, effects: Effects) -> None:
    state.flipped = None
    state.seat = (state.seat + 1) % len(state.players)
    state.pending = "move" if state.mover.parked else "park"
    effects.pass_turn(state.seat)


def _end_game(state: Safari, ending: Ending, effects: Effects) -> None:
    state.ending = ending
    state.stop()
    effects.emit(events.RanOut(ending))
