"""Each seat's chance to win Touch the Animals, and what a line is worth to its seat."""

from statistics import fmean

from zootable.bots.model import Model, dot, softmax
from zootable.bots.touch.feeling import in_bag
from zootable.bots.touch.prospects import BIT
from zootable.games.touch.advice import TouchSight
from zootable.games.touch.state import Touch
from zootable.games.zoo.missions import HABITATS
from zootable.reviewers.interface import Line
from zootable.reviewers.touch.features import describe
from zootable.reviewers.touch.position import UNKNOWN, Position
from zootable.reviewers.zoo.explanation import shows_new_card
from zootable_protocol.terms import Action

MODEL = Model.shipped(__package__)


def chances(state: Touch) -> list[float]:
    return _judge(Position.before_turn(state))


def reveals(sight: TouchSight, action: Action) -> bool:
    """A grab does not, since every lump can be told by its feel."""
    return action[0] == "reach" or shows_new_card(sight, action)


def weigh(line: Line[TouchSight]) -> float:
    position, slots = Position.seen(line.end), list(line.end.public.row)
    match line.moves[-1] if line.is_open else None:
        case ("reach",):
            # The hand finds one animal of each kind that the bag holds.
            pairs = [(home, animal) for animal in in_bag(line.end.public) for home in HABITATS]
            return max(_best_challenge(position.with_animal(BIT[pair])) for pair in pairs)
        case ("peek", int(slot)):
            at = slots.index(slot)
            return fmean(_best_challenge(position.peeked(at, card)) for card in position.unseen)
        case ("flip", int(slot)):
            return _blind_flip(position, slots.index(slot))
    return _chance(position)


def _judge(position: Position) -> list[float]:
    if position.is_over:
        return [float(score == max(position.scores)) for score in position.scores]
    stage, seats = describe(position)
    mover = (position.seat + 1) % len(seats)
    return softmax([dot(MODEL.at(stage, seat == mover), each) for seat, each in enumerate(seats)])


def _chance(position: Position) -> float:
    return _judge(position)[position.seat]


def _blind_flip(position: Position, at: int) -> float:
    return fmean(_chance(position.peeked(at, card).tried(at)) for card in position.unseen)


def _best_challenge(position: Position) -> float:
    chances, unknown = [_chance(position)], []
    for at, lying in enumerate(position.row):
        if lying.card == UNKNOWN:
            unknown.append(at)
        elif not lying.card & ~position.placed:
            chances.append(_chance(position.tried(at)))
    if unknown and position.unseen:
        chances.append(_blind_flip(position, unknown[0]))
    return max(chances)
