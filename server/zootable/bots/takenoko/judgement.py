"""Each seat's chance to win, by the fitted network."""

from msgspec.structs import replace

from zootable.bots.model import softmax
from zootable.bots.network import Network, Part
from zootable.games.takenoko.state import State
from zootable.games.takenoko.turns import standing

from .description import Describer, Scene, stage_of, standing_parts

NETWORK = Network.shipped(__package__)


def turns_to_come(state: State, moved: int) -> list[int]:
    """The seats that have another turn once that of `moved` is over, the next one first."""
    order = [(moved + step) % state.rules.players for step in range(1, state.rules.players + 1)]
    return order if state.emperor is None else order[: order.index(state.emperor)]


def is_to_move(state: State, seat: int) -> bool:
    """Once the turn of `state.seat` is over. In the last round, all who have a turn left are."""
    if state.emperor is None:
        return seat == (state.seat + 1) % state.rules.players
    return seat in turns_to_come(state, state.seat)


def parts_of(state: State, seat: int, describer: Describer, scene: Scene) -> list[Part]:
    """All that describes a seat whose hand is known, once the turn of `state.seat` is over."""
    to_move = is_to_move(state, seat)
    parts = scene.parts + standing_parts(state, seat, to_move)
    return parts + describer.hand(state, seat, scene) if to_move or state.emperor is None else parts


def chances(state: State) -> list[float]:
    """Each seat's chance to win as a turn begins, whatever its weather. It reads every hand."""
    if state.ending:
        return chances_after_turn(state)
    return chances_after_turn(replace(state, seat=(state.seat - 1) % state.rules.players))


def chances_after_turn(state: State, network: Network = NETWORK) -> list[float]:
    """The same, if the turn of `state.seat` ended now."""
    seats = range(state.rules.players)
    if state.ending or not turns_to_come(state, state.seat):
        winners = standing(state).winners
        return [(seat in winners) / len(winners) for seat in seats]
    return softmax(strengths(state, network, Describer(state)))


def strengths(state: State, network: Network, describer: Describer) -> list[float]:
    scene, stage, seats = describer.scene(state), stage_of(state), range(state.rules.players)
    units = [network.units(parts_of(state, seat, describer, scene)) for seat in seats]
    return [network.strength(units[seat], stage, is_to_move(state, seat)) for seat in seats]
