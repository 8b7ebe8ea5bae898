"""What the table sees, and what one seat sees besides."""

from msgspec import Struct

from .terms import ActionKind, Backs, Chips, Ending, Pending, Plot, Sections, Span, Spot, Weather


class Supply(Struct, frozen=True, gc=False):
    channels: int
    chips: Chips


class PlayerBoard(Struct, frozen=True, gc=False):
    """What lies in front of one player."""

    hand: Backs
    eaten: Sections
    channels: int
    chips: Chips
    done: tuple[str, ...]
    """The claimed cards, in the order claimed."""
    score: int
    """The emperor included."""


class TakenokoPublic(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The fields without a default are always sent."""

    plots: dict[str, Plot]
    """By `"q,r"`. The pond is no plot."""
    channels: tuple[Span, ...]
    """In the order laid, so each is fed by the pond or by an earlier one."""
    panda: Spot
    gardener: Spot
    pile: int
    """Drawn plots are not in the pile: they are those of the 27 that are nowhere else."""
    decks: Backs
    supply: Supply
    players: dict[int, PlayerBoard]
    goal: int
    """How many claimed cards win the emperor and start the last round."""
    round: int
    """From 1. The first round has no weather."""
    allowance: int
    """How many actions this turn may have: 3 in the sun, else 2."""
    used: tuple[ActionKind, ...]
    """The actions taken so far this turn."""
    chipped: tuple[Spot, ...] = ()
    """The plots whose improvement is a chip, and not printed."""
    weather: Weather | None = None
    """The face in force: once one is chosen, the chosen one."""
    pending: Pending | None = None
    """The choice that the seat to act must make before anything else."""
    emperor: int | None = None
    """The seat that holds the emperor. From then on it is the last round."""
    turns_left: int | None = None
    """Turns until the end, this one included. Sent in the last round; and, without an emperor,
    once a whole round has gone by with no plot placed and no card drawn or claimed."""
    ending: Ending | None = None
    """Why the game is over."""


class TakenokoPrivate(Struct, frozen=True, omit_defaults=True, gc=False):
    hand: tuple[str, ...]
    """Card ids, oldest first. Panda cards can repeat."""
    drawn: tuple[Plot, ...] = ()
    """The plots to choose from, while `pending` is `plot`."""
