"""A game in progress, secrets included."""

from typing import Literal

from msgspec import Struct, convert
from msgspec.structs import replace

from zootable.games.interface import Setup
from zootable_protocol.bodies import OptionInfo

from .components import CARDS, CARDS_TO_END, CARDS_TO_END_SHORT, STALL_ROUNDS
from .garden import Garden
from .terms import (
    DECKS,
    ActionKind,
    Backs,
    Deck,
    Ending,
    Pending,
    PlayerBoard,
    Plot,
    Supply,
    Weather,
)

OPTIONS = {
    "short": OptionInfo(default=False, choices=(False, True)),
    "must_claim": OptionInfo(default=True, choices=(True, False)),
    "redraw_met": OptionInfo(default=True, choices=(True, False)),
    "tie_break": OptionInfo(default="cards", choices=("cards", "points")),
    "tile_mix": OptionInfo(default="box", choices=("box", "article")),
}


class Rules(Struct, frozen=True, gc=False):
    """What a table agreed on before the start."""

    players: int
    first: int
    short: bool
    must_claim: bool
    redraw_met: bool
    tie_break: Literal["cards", "points"]
    tile_mix: Literal["box", "article"]

    @classmethod
    def of(cls, setup: Setup) -> "Rules":
        return convert({**setup.options, "players": setup.players, "first": setup.first}, cls)

    @property
    def goal(self) -> int:
        return CARDS_TO_END_SHORT if self.short else CARDS_TO_END[self.players]

    @property
    def stall_turns(self) -> int:
        return STALL_ROUNDS * self.players


class State(Struct, kw_only=True, gc=False):
    """Only the garden and the two lists are changed in place. The top of a stack is index 0."""

    rules: Rules
    garden: Garden
    supply: Supply
    boards: list[PlayerBoard]
    hands: list[tuple[str, ...]]
    decks: dict[Deck, tuple[str, ...]]
    pile: tuple[Plot, ...]
    drawn: tuple[Plot, ...] = ()
    seat: int
    round: int = 0
    weather: Weather | None = None
    pending: Pending | None = None
    used: tuple[ActionKind, ...] = ()
    quiet: int = 0
    """Turns begun since a plot was last placed, or a card drawn or claimed."""
    emperor: int | None = None
    ending: Ending | None = None

    def copy(self) -> "State":
        return replace(self, garden=self.garden.copy(), boards=self.boards[:], hands=self.hands[:])

    def turn(self) -> int | None:
        return None if self.ending else self.seat

    @property
    def allowance(self) -> int:
        return 3 if self.weather == "sun" else 2

    @property
    def board(self) -> PlayerBoard:
        """The board of the seat to act."""
        return self.boards[self.seat]

    def change_board(self, **changes: object) -> None:
        self.boards[self.seat] = replace(self.boards[self.seat], **changes)

    def set_hand(self, seat: int, hand: tuple[str, ...]) -> None:
        """Change a hand, and with it the backs that the table sees."""
        decks = [CARDS[card].deck for card in hand]
        self.hands[seat] = hand
        self.boards[seat] = replace(self.boards[seat], hand=Backs(*map(decks.count, DECKS)))
