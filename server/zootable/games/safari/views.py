"""What a Safari table shows. A herd is sorted; a field with a default is left out at it."""

from typing import Literal

from msgspec import Struct

from zootable.games.zoo.animals import Animal, Herd
from zootable.games.zoo.missions import Card, Habitat, Mission
from zootable.games.zoo.views import PeekedCard
from zootable_protocol.terms import Action

Kind = Literal["start", "binoculars", "food", "water", "nest"]
Step = Literal["park", "move", "drive", "peek", "swap", "load", "challenge", "point"]
Ending = Literal["tokens", "bag"]


class SafariTile(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    animals: Herd = ()


class SafariPlayer(Struct, frozen=True, omit_defaults=True):
    car: Herd
    friend: Animal
    missions: tuple[Card, ...]
    """In the order won. The player keeps their animals too."""
    tokens: int
    score: int
    """What the seat would get if the game ended now."""
    tile: int | None = None
    """Absent until the car is parked."""


class SafariPublic(Struct, frozen=True, omit_defaults=True):
    tiles: dict[int, SafariTile]
    """The ring, clockwise from 0."""
    row: dict[int, str]
    """A card, or `hidden`, by slot. An empty slot is absent."""
    pile: int
    bag: int
    tokens: int
    players: dict[int, SafariPlayer]
    pending: Step | None = None
    """Absent once the game is over."""
    dice: tuple[int, int] | None = None
    """While `drive` is pending."""
    driver: int | None = None
    """While `drive` is pending: the seat that rolled."""
    flipped: int | None = None
    """While `point` is pending: the slot just turned up."""
    ending: Ending | None = None
    """What ran out, if that ended the game."""


class SafariPrivate(Struct, frozen=True, omit_defaults=True):
    peek: PeekedCard | None = None


class SafariCatalogue(Struct, frozen=True):
    animals: tuple[Animal, ...]
    each_species: int
    habitats: tuple[Habitat, ...]
    missions: dict[Card, Mission]
    slots: int
    tokens: int
    car_room: int
    habitat_room: int
    friend_points: tuple[int, ...]
    """By the number of friends in the car, from none."""


Obstacle = Literal[
    "car_full",
    "car_empty",
    "bag_empty",
    "habitat_full",
    "habitat_empty",
    "must_load",
    "must_flip",
    "one_attempt",
]


class Destination(Struct, frozen=True):
    """Where one die leads."""

    pips: int
    tile: int
    refills: tuple[int, ...]
    """At a start, the empty habitats that would get an animal."""
    ends_game: bool


class Fit(Struct, frozen=True):
    """How one habitat differs from a card. With nothing in either herd, it matches."""

    tile: int
    lacks: Herd
    extra: Herd


class SafariGoal(Struct, frozen=True):
    """A card that the seat knows: face up, or peeked at."""

    card: Card
    matches: tuple[int, ...]
    """The tiles that would win it now."""
    fits: tuple[Fit, ...]
    """Every habitat of its kind, the closest to matching first."""


class LoadPreview(Struct, frozen=True):
    """What a legal `pick` or `drop` would do."""

    verb: Literal["pick", "drop"]
    animal: Animal
    completes: tuple[int, ...]
    """The slots of the known cards that this habitat would then match."""
    friend_change: int
    """The points gained or lost for friends in the car."""


class ScoreSheet(Struct, frozen=True):
    animals: int
    missions: int
    tokens: int
    friend: int
    total: int


class SafariAdvice(Struct, frozen=True):
    """Worked out from one seat's sight. Every field is always present."""

    destinations: tuple[Destination, ...]
    """While `drive` is pending, whoever drives: one for each die, in the order of `dice`."""
    remembered: dict[int, Card]
    """The face-down cards that this seat has peeked at, for the `keep_peeks` helper."""
    goals: dict[int, SafariGoal]
    """By slot. Those also in `remembered` would spoil the memory game without `keep_peeks`."""
    loads: tuple[LoadPreview, ...]
    bag_low: bool
    """The next car or two to stop at a start may end the game."""
    tokens_low: bool
    scores: dict[int, ScoreSheet]
    obstacles: dict[str, Obstacle]
    """On this seat's turn, why an action that belongs to this step is not allowed, by its verb."""
    suggestion: Action | None
    """On this seat's turn, a sensible move for a beginner, who remembers and plans nothing."""
