"""What the fit needs of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from zootable.bots.model import Features, Model


class Sample(NamedTuple):
    """A position between two turns of a two-seat game."""

    stage: float
    waiting: Features
    """Of the seat that has just moved."""
    to_move: Features
    luck: float
    """How much of that seat's chance to win it owes to this turn's dice and experiments."""


class Game(NamedTuple):
    samples: list[Sample]
    """One after each turn but the last."""
    result: float
    """For the seat that took the last turn: 1 for a win, less its luck in that turn."""


class Penalties(NamedTuple):
    """What the fit pays for the square of each of these, so that few games cannot mislead it."""

    change: float
    """A weight's change from the first guess."""
    between_stages: float
    between_roles: float
    """The difference between a feature's weights when waiting and when to move."""


@dataclass(frozen=True, kw_only=True)
class Course:
    """How one game's weights are learned."""

    package: str
    names: tuple[str, ...]
    stages: tuple[float, ...]
    first_guess: dict[str, float]
    """The same at every stage. Every other weight starts at 0."""
    penalties: Penalties
    rounds: tuple[int, ...]
    """How many games are played before each fit."""
    play: Callable[[Model, Random], Game]
