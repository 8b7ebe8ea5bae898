"""A match at one point of its log. Values here are replaced, never changed."""

import hashlib
from functools import cached_property
from typing import Any

from msgspec import Struct

from zootable.games.effects import AddressedEvent
from zootable.games.interface import AnyRules, Setup
from zootable_protocol.terms import (
    COLOURS,
    Action,
    Colour,
    Level,
    Options,
    Result,
    Seat,
    Settings,
    Status,
)
from zootable_protocol.views import UndoBarrier

MAX_ENTRIES = 10_000
"""The last of them is kept for the entry that stops the match, so every match gets a result."""


class Table(Struct, frozen=True, dict=True):
    """Everything about a match but the game on it."""

    seed: bytes
    seats: tuple[Seat, ...]
    host: int
    options: Options
    settings: Settings
    first: int | None
    status: Status = "open"
    result: Result | None = None
    last_round: bool = False
    forked_at: int | None = None
    paused: bool = False
    club: bool = False
    paused_by_organiser: bool = False
    changed_hands_at: tuple[int, ...] = ()
    """For each seat number, the `seq` of the last leave that made it mean someone else."""

    @cached_property
    def seed_hash(self) -> str:
        return hashlib.sha256(self.seed).hexdigest()

    @cached_property
    def setup(self) -> Setup:
        assert self.first is not None
        return Setup(len(self.seats), self.first, self.options)

    @property
    def people(self) -> list[int]:
        """The seats that a token holds, also while a bot stands in."""
        return [n for n, seat in enumerate(self.seats) if is_person(seat)]

    @property
    def vacancies(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.vacant]


def is_person(seat: Seat) -> bool:
    return not seat.vacant and (seat.bot is None or seat.away)


def colours_of(rules: AnyRules) -> tuple[Colour, ...]:
    return COLOURS[: max(4, rules.max_players)]


class EventBatch(Struct, frozen=True, gc=False):
    """One entry's events, linked to those of the entry before, so that adding copies nothing.

    They are most of what a node holds, and a pass of the collector over them took 100 ms.
    """

    seq: int
    is_move: bool
    events: tuple[AddressedEvent, ...]
    previous: "EventBatch | None"


class Match(Struct, frozen=True, dict=True):
    rules: AnyRules
    table: Table
    batch: EventBatch
    seq: int
    updated: int
    game: Any = None
    """The rules' own state, from the start on."""
    turn: int | None = None
    draws: int = 0
    """How many outcomes the seed has given."""
    moved_at: int = 0
    """The `seq` of the last entry that changed the position. A move made before it is stale."""
    turn_began_at: int = 0
    timed_out: bool = False
    hinted_at: int = 0
    undoable: tuple[Any, ...] = ()
    """The game before each move that can still be taken back, oldest first."""
    undo_barrier: UndoBarrier | None = None

    @cached_property
    def legal(self) -> list[Action]:
        return [] if self.turn is None else self.rules.legal(self.game)

    @cached_property
    def public_game(self) -> Any:
        """The rules' public view, made once for the update and for every seat's advice."""
        return {} if self.game is None else self.rules.public(self.game)

    @property
    def mover(self) -> int | None:
        """The seat whose person the match waits for."""
        if self.turn is None or self.table.paused or self.table.seats[self.turn].bot:
            return None
        return self.turn

    @property
    def due_bot(self) -> Level | None:
        """The level of the bot that the match waits for."""
        return None if self.turn is None or self.table.paused else self.table.seats[self.turn].bot

    @property
    def must_stop(self) -> bool:
        return self.table.status == "playing" and self.seq >= MAX_ENTRIES - 1
