"""What a seat's client shows but cannot work out without the rules."""

from typing import Literal

from msgspec import Struct

from zootable_protocol.terms import Action

from .terms import Colour, ColouredSpot, Sections, Shoot, Spot

Move = Literal[
    "draw_plots",
    "take_channel",
    "gardener",
    "panda",
    "draw_card",
    "lay_channel",
    "place_chip",
    "claim",
    "end_turn",
]

Obstacle = Literal[
    "game_over",
    "not_your_turn",
    "choice_pending",  # make the choice that `pending` names first
    "no_actions_left",
    "already_used",  # without wind, a turn's actions must differ
    "pile_empty",
    "supply_empty",
    "nowhere_to_go",  # the panda or the gardener, before the first plot
    "hand_full",
    "decks_empty",
    "no_channel",  # none in the reserve
    "no_edge",  # no free edge between two plots that the water reaches
    "no_chip",  # none in the reserve
    "no_bare_plot",  # every plot has bamboo or an improvement
    "nothing_met",
    "actions_left",  # take two actions before ending the turn
    "must_claim",  # claim the cards that are met before ending the turn
]

Lack = Literal[
    "plots",  # more plots must be laid
    "impossible",  # the plots that it takes are no longer to be had
    "improvement",  # a plot of the colour must get the card's improvement, as a chip
    "water",  # the plots are there, but some are dry
    "growth",  # a stalk must grow
    "trimming",  # a stalk is too tall, and the panda must eat from it
    "sections",  # the panda must eat more
]

Waste = Literal["pond", "enclosure", "bare", "dry", "full"]


class Preview(Struct, frozen=True, omit_defaults=True, gc=False):
    """What one legal action would do."""

    action: Action
    grows: tuple[Shoot, ...] = ()
    waters: tuple[Spot, ...] = ()
    eats: Colour | None = None
    completes: tuple[str, ...] = ()
    """The cards in hand that are not met now, and would be."""
    wasted: Waste | None = None
    """Why the panda would eat nothing there, or the gardener grow nothing."""


class Progress(Struct, frozen=True, omit_defaults=True, gc=False):
    """How near one card in hand is."""

    card: str
    have: int
    need: int
    """`have` out of `need`, for a bar: watered plots in place for a plot card, sections standing
    for a gardener card (a stalk one too tall counts as one short), and sections eaten for a panda
    card. They are equal just when the card is met."""
    met: bool = False
    lacks: Lack | None = None
    """The first thing to put right, unless it is met."""
    good: tuple[Spot, ...] = ()
    """In the most promising place, the plots that are as the card wants them."""
    dry: tuple[Spot, ...] = ()
    """The plots there that need water."""
    growing: tuple[Spot, ...] = ()
    """A gardener card's watered plots there whose height or improvement is not right yet."""
    missing: tuple[ColouredSpot, ...] = ()
    """A plot card's empty cells there. None are named until a plot of its pattern is laid."""
    hungry: Sections | None = None
    """The sections that a panda card is short of."""
    food: tuple[Spot, ...] = ()
    """The plots where the panda could eat one of those."""


class TakenokoAdvice(Struct, frozen=True):
    previews: list[Preview]
    """One for each legal action, in the same order."""
    cards: list[Progress]
    """One for each card in hand, in the same order, on any player's turn."""
    closed: dict[Move, Obstacle]
    """Each kind of move that is not open now, and why."""
