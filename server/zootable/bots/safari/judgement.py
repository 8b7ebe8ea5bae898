"""Each seat's chance to win, by the network, and the turn that it favours."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from zootable.bots.model import softmax
from zootable.bots.network import Network
from zootable.bots.safari.codes import herd_of
from zootable.bots.safari.features import describe
from zootable.bots.safari.position import Position
from zootable.games.safari.state import CAR_ROOM, PIPS, Safari

NETWORK = Network.shipped(__package__)

Chances = list[float]
"""By seat. They add up to 1."""


class Judged(NamedTuple):
    chances: Chances
    position: Position


def chances(state: Safari) -> Chances:
    """Each seat's chance to win as a turn begins, or at the end. It reads every seat's peeks."""
    return judge(NETWORK, Position.before_turn(state))


def judge(network: Network, position: Position) -> Chances:
    if position.over:
        scores = position.scores()
        return [(score == max(scores)) / scores.count(max(scores)) for score in scores]
    stage, seats = describe(position)
    mover = position.next_seat
    units = map(network.units, seats)
    return softmax([network.strength(each, stage, at == mover) for at, each in enumerate(units)])


def average(outcomes: Sequence[tuple[float, Chances]]) -> Chances:
    """Of chances that each have a weight."""
    total = sum(weight for weight, _ in outcomes)
    seats = range(len(outcomes[0][1]))
    return [fsum([weight * each[seat] for weight, each in outcomes]) / total for seat in seats]


class Turn:
    """The next seat's turn, with every face of the dice and every draw weighed."""

    def __init__(self, network: Network, before: Position) -> None:
        self._network, self._before = network, before
        self.seat = seat = before.next_seat
        self.faces = [
            [Judged(judge(network, there), there) for there in before.drives(seat, pips)]
            for pips in range(1, PIPS + 1)
        ]
        bests = [self._or_passed(max(face, key=self._own)) for face in self.faces]
        self._ranked = sorted(bests, key=self._own)
        # Of two dice the better is used, and the face of rank r is that in 2r + 1 of 36 rolls.
        ranked = enumerate(self._ranked)
        self.rolling = average([(2 * rank + 1, best.chances) for rank, best in ranked])
        self._draws: dict[int, Judged] = {}
        if len(herd_of(before.cars[seat])) < CAR_ROOM:
            for animal in sorted(set(before.bag)):
                there = before.drawn(seat, animal)
                self._draws[animal] = Judged(judge(network, there), there)
        draws = [(before.bag.count(a), drawn.chances) for a, drawn in self._draws.items()]
        self.drawing = average(draws) if draws else None
        self.chances = self.rolling
        """What the turn is worth, played as well as the network can."""
        if self.drawing and self.drawing[seat] > self.rolling[seat]:
            self.chances = self.drawing

    def play(self, pick: float) -> Judged:
        """Up to the challenge. `pick`, from 0 up to 1, is the luck of the dice, the worst first."""
        if self.chances is self.drawing:
            return self.draw(pick)
        return self.roll(pick)

    def roll(self, pick: float) -> Judged:
        return self._ranked[int(PIPS * sqrt(pick))]

    def draw(self, pick: float) -> Judged:
        bag = self._before.bag
        return self._draws[bag[int(pick * len(bag))]]

    def _or_passed(self, judged: Judged) -> Judged:
        """A flip that may well fail shows the next seat a card, so it may be better to pass."""
        position = judged.position
        if position.unknown and position.face_up and not position.stop:
            passed = replace(position, attempt=False)
            return max(judged, Judged(judge(self._network, passed), passed), key=self._own)
        return judged

    def _own(self, judged: Judged) -> float:
        return judged.chances[self.seat]
