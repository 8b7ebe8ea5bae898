"""What a Touch table shows. A herd is sorted; a field with a default is left out at it."""

from typing import Literal

from msgspec import Struct

from zootable.games.touch.feel import FeelWord
from zootable.games.zoo.animals import Animal, Herd
from zootable.games.zoo.missions import Card, Habitat, Mission
from zootable.games.zoo.views import ROW_HELPERS, PeekedCard
from zootable_protocol.terms import Action

Step = Literal["action", "grab", "place", "challenge"]

HELPERS = (*ROW_HELPERS, "wide_window", "slow_fade", "whole_outline")
"""The last three are the help levels for feeling, and may be combined."""

BOX = 1000
Outline = tuple[tuple[int, int], ...]
"""A closed curve, as evenly spaced `[x, y]` points from 0 to `BOX`, with y downwards."""


class Lump(Struct, frozen=True):
    """An animal under the hand. Its place in the list is the argument of `grab`."""

    outline: Outline
    """Turned, perhaps mirrored, and wobbled. It fits the circle that fits the box."""
    feel: tuple[FeelWord, ...]
    """Its parts, in random order."""


class TouchPlayer(Struct, frozen=True):
    missions: tuple[Card, ...]
    score: int


class TouchPublic(Struct, frozen=True, omit_defaults=True):
    habitats: dict[Habitat, Herd]
    row: dict[int, str]
    """A card, or `hidden`, by slot."""
    pile: int
    bag: int
    """Lumps still count as in the bag."""
    players: dict[int, TouchPlayer]
    pending: Step | None = None
    """Absent once the game is over."""
    held: Animal | None = None
    """The grabbed animal, until it is placed."""


class TouchPrivate(Struct, frozen=True, omit_defaults=True):
    lumps: tuple[Lump, ...] = ()
    """For the seat that is reaching, until it grabs."""
    peek: PeekedCard | None = None


class TouchCatalogue(Struct, frozen=True):
    animals: tuple[Animal, ...]
    each_species: int
    habitats: tuple[Habitat, ...]
    missions: dict[Card, Mission]
    slots: int
    missions_to_win: int
    box: int
    outlines: dict[Animal, Outline]
    """Upright and unwobbled."""
    feel: dict[Animal, tuple[FeelWord, ...]]


Obstacle = Literal["bag_empty", "must_reach", "all_face_up", "none_face_up"]


class TouchGoal(Struct, frozen=True):
    """A card that the seat knows: face up, or peeked at."""

    card: Card
    habitat: Habitat
    lacks: Herd
    """Empty if the card can be won now."""


class PlacePreview(Struct, frozen=True):
    """What putting the held animal on one habitat would do, as slots of known cards."""

    completes: tuple[int, ...]
    helps: tuple[int, ...]
    """Those that would come closer, and still lack something."""


class TouchAdvice(Struct, frozen=True):
    """Worked out from one seat's sight. Every field is always present."""

    remembered: dict[int, Card]
    """The face-down cards that this seat has peeked at, for the `keep_peeks` helper."""
    goals: dict[int, TouchGoal]
    """By slot. Those also in `remembered` would spoil the memory game without `keep_peeks`."""
    places: dict[Habitat, PlacePreview]
    """While this seat holds an animal."""
    bag_low: bool
    close_to_winning: tuple[int, ...]
    """The seats that need one more card."""
    obstacles: dict[str, Obstacle]
    """On this seat's turn, why an action that belongs to this step is not allowed, by its verb."""
    suggestion: Action | None
    """On this seat's turn, a sensible move for a beginner. Never a `grab`: feeling is the game."""
