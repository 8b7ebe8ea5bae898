"""A hand-built position of either game, and the means to play on from it."""

from random import Random

import msgspec

from zootable.games.effects import Effects
from zootable.games.interface import Setup, Sight
from zootable.games.zoo.missions import MISSIONS
from zootable.games.zoo.row import Row, Slot


def herd(animals):
    return tuple(sorted(animals.split()))


def row_of(cards, face_up=(), won=()):
    slots = {slot: Slot(card, slot in face_up) for slot, card in enumerate(cards)}
    return Row(slots, sorted(set(MISSIONS) - {*cards, *won}))


def wire(view):
    return msgspec.json.decode(msgspec.json.encode(view))


class Position:
    def __init__(self, rules, state, setup, check_pieces):
        self.rules, self.state, self.setup, self.check_pieces = rules, state, setup, check_pieces
        self.events = []
        self.effects = None
        check_pieces(state)

    @classmethod
    def dealt(cls, rules, check_pieces, players, seed=0, first=0, **options):
        setup, effects = Setup(players, first, options), Effects(Random(seed).randrange)
        position = cls(rules, rules.setup(setup, effects), setup, check_pieces)
        position.events, position.effects = list(effects.events), effects
        return position

    def play(self, *action, chance=()):
        """`chance` gives the first outcomes; any others are 0."""
        outcomes = iter(chance)
        return self._apply(action, lambda below: next(outcomes, 0))

    def play_by_luck(self, action, luck):
        return self._apply(action, luck.randrange)

    def _apply(self, action, chance):
        assert action in self.legal
        self.effects = Effects(chance)
        self.rules.apply(self.state, action, self.effects)
        self.events += self.effects.events
        self.check_pieces(self.state)
        return self

    @property
    def legal(self):
        return self.rules.legal(self.state)

    @property
    def verbs(self):
        return {action[0] for action in self.legal}

    @property
    def turn(self):
        return self.rules.turn(self.state)

    @property
    def standing(self):
        return self.rules.standing(self.state)

    @property
    def public(self):
        return wire(self.rules.public(self.state))

    def private(self, seat):
        return wire(self.rules.private(self.state, seat))

    def heard(self, seat=None):
        """The last move's events, as a seat or a spectator gets them."""
        return [wire(sent.event) for sent in self.effects.events if sent.to in (None, seat)]

    def sight(self, seat=None):
        seat = self.turn if seat is None else seat
        return Sight(
            self.setup,
            seat,
            self.rules.public(self.state),
            self.rules.private(self.state, seat),
            self.legal if seat == self.turn else [],
            [sent.event for sent in self.events if sent.to in (None, seat)],
        )

    def advice(self, seat=None):
        return wire(self.rules.advise(self.sight(seat)))
