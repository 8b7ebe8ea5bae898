"""Positions built by hand, and played through the game's own interface."""

from random import Random

from msgspec.structs import replace

from zootable.games.effects import Effects
from zootable.games.interface import Setup, Sight
from zootable.games.takenoko.hexes import NAMED, cell_at
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.terms import DIE, Chips, Plot, Sections, Supply
from zootable.games.takenoko.turns import set_weather

DEFAULTS = {name: option.default for name, option in TAKENOKO.options.items()}
SHORE = ("1,0", "1,-1", "0,-1", "-1,0", "-1,1", "0,1")


class Position:
    """Seat 0 is to act, in a later round with no weather, and every hand is empty.

    `plots` maps "q,r" to words: a colour, then any of an improvement, a height, and "wet" for a
    plot that has water from elsewhere. Without a height, a watered plot has its first shoot.
    """

    def __init__(self, plots=None, *, hand=(), players=2, weather=None, **options):
        self.setup = Setup(players, 0, DEFAULTS | options)
        self.state = state = TAKENOKO.setup(self.setup, Effects(Random(0).randrange))
        state.round = 2
        for seat in range(players):
            state.set_hand(seat, ())
        state.set_hand(0, tuple(hand))
        for name, words in (plots or {}).items():
            self.lay(NAMED[name], *words.split())
        if weather:
            set_weather(state, weather)

    def lay(self, cell, colour, *words):
        garden = self.state.garden
        improvement = next((word for word in words if word.isalpha() and word != "wet"), None)
        garden.place(cell, Plot(colour, improvement))
        if "wet" in words:
            garden.water(cell)
        for height in filter(str.isdigit, words):
            garden.plots[cell] = replace(garden.plots[cell], bamboo=int(height))

    def give(self, *, seat=0, channels=0, green=0, yellow=0, pink=0, **chips):
        board = self.state.boards[seat]
        self.state.boards[seat] = replace(
            board, channels=channels, eaten=Sections(green, yellow, pink), chips=Chips(**chips)
        )
        return self

    def stock(self, channels=20, **chips):
        self.state.supply = Supply(channels, Chips(**chips))
        return self

    def stack(self, **decks):
        self.state.decks = self.state.decks | {deck: tuple(c) for deck, c in decks.items()}
        return self

    def stand(self, **figures):
        for figure, spot in figures.items():
            setattr(self.state.garden, figure, cell_at(*spot))
        return self

    def play(self, *action, roll="wind"):
        """Make a legal move. `roll` is the next weather, if the move ends the turn."""
        assert action in self.legal()
        self.effects = Effects(lambda below: DIE.index(roll))
        TAKENOKO.apply(self.state, action, self.effects)
        return self

    def pass_turn(self, roll="wind"):
        """End the turn as if two actions had been wasted."""
        self.state.used, self.state.pending = ("gardener", "panda"), None
        return self.play("end_turn", roll=roll)

    def legal(self, verb=None):
        """The legal actions or, given a verb, the arguments that it may take."""
        actions = TAKENOKO.legal(self.state)
        return [action[1:] for action in actions if action[0] == verb] if verb else actions

    def verbs(self):
        return {action[0] for action in self.legal()}

    def heard(self, seat=None):
        return [sent.event for sent in self.effects.events if sent.to in (None, seat)]

    def heights(self):
        return {name: plot.bamboo for name, plot in self.view.plots.items()}

    def sight(self, seat=0):
        legal = self.legal() if TAKENOKO.turn(self.state) == seat else []
        return Sight(self.setup, seat, self.view, TAKENOKO.private(self.state, seat), legal, ())

    @property
    def view(self):
        return TAKENOKO.public(self.state)

    @property
    def board(self):
        return self.view.players[0]

    @property
    def hand(self):
        return TAKENOKO.private(self.state, 0).hand


def random_game(seed, players=2, **options):
    """Yield (setup, state, effects) after the set-up and after each move of random play."""
    luck, setup = Random(seed), Setup(players, seed % players, DEFAULTS | options)
    effects = Effects(luck.randrange)
    state = TAKENOKO.setup(setup, effects)
    yield setup, state, effects
    while actions := TAKENOKO.legal(state):
        effects = Effects(luck.randrange)
        TAKENOKO.apply(state, luck.choice(actions), effects)
        yield setup, state, effects
