"""All that belongs to one version of one game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from zootable.bots.interface import Policy
from zootable.games.counting import Counting
from zootable.games.interface import AnyRules
from zootable.reviewers.interface import Reviewer
from zootable_protocol.events import Event


class WireTypes(NamedTuple):
    """What the game sends, from which the schemas and the client's types are generated."""

    public: type[Struct]
    private: type[Struct]
    advice: type[Struct]
    events: tuple[type[Event], ...]


@dataclass(frozen=True, kw_only=True)
class Bundle:
    rules: AnyRules
    catalogue: Struct
    """The faces of the cards and whatever else is printed on the components."""
    policy: Policy
    reviewer: Reviewer
    narrate: Callable[[Event, Sequence[str]], str]
    """One of the game's events in English, given the players' names, for a terminal."""
    wire: WireTypes
    counting: Counting
