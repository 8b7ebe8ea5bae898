"""What the table sees, what one seat sees besides, and the garden that a view shows."""

from collections.abc import Sequence
from typing import cast

from msgspec import Struct

from zootable.games.interface import Sight

from .actions import TakenokoAction
from .garden import Garden
from .hexes import NAMED, SPOTS, Cell, cell_at
from .state import State
from .terms import (
    ActionKind,
    Backs,
    Ending,
    Pending,
    PlayerBoard,
    Plot,
    Span,
    Spot,
    Supply,
    Weather,
)
from .turns import turns_left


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


TakenokoSight = Sight[TakenokoPublic, TakenokoPrivate]


def public(state: State) -> TakenokoPublic:
    garden, decks = state.garden, state.decks
    return TakenokoPublic(
        plots=dict(zip(garden.layout.names, garden.plots.values(), strict=True)),
        channels=garden.channels,
        panda=SPOTS[garden.panda],
        gardener=SPOTS[garden.gardener],
        pile=len(state.pile),
        decks=Backs(len(decks["plot"]), len(decks["gardener"]), len(decks["panda"])),
        supply=state.supply,
        players=dict(enumerate(state.boards)),
        goal=state.rules.goal,
        round=state.round,
        allowance=state.allowance,
        used=state.used,
        chipped=garden.chipped,
        weather=state.weather,
        pending=state.pending,
        emperor=state.emperor,
        turns_left=turns_left(state),
        ending=state.ending,
    )


def private(state: State, seat: int) -> TakenokoPrivate:
    return TakenokoPrivate(state.hands[seat], state.drawn if seat == state.seat else ())


def legal_in(sight: TakenokoSight) -> Sequence[TakenokoAction]:
    """A sight's actions came from this game's `legal`, so they have its types."""
    return cast("Sequence[TakenokoAction]", sight.legal)


def garden_in(view: TakenokoPublic, before: Garden | None = None) -> Garden:
    """`before` is an earlier garden of the same match, which saves most of the work."""
    plots = dict(zip(map(NAMED.__getitem__, view.plots), view.plots.values(), strict=True))
    if before is None or not _has_grown_from(before, plots, view.channels):
        before = Garden()
    layout, wet, old = before.layout, before.wet, before.plots
    for cell, plot in [item for item in plots.items() if old.get(item[0]) is not item[1]]:
        if cell not in old:
            layout = layout.with_plot(cell, plot.colour)
        if plot.watered != wet >> cell & 1:
            wet ^= 1 << cell
    figures = cell_at(*view.panda), cell_at(*view.gardener)
    garden = Garden(plots, layout, wet, before.channels, before.fed, view.chipped, *figures)
    if new_channels := view.channels[len(before.channels) :]:
        garden.extend_channels(new_channels)
    return garden


def _has_grown_from(before: Garden, plots: dict[Cell, Plot], channels: tuple[Span, ...]) -> bool:
    """After an undo it may not have."""
    if channels[: len(before.channels)] != before.channels:
        return False
    others = [item for item in before.plots.items() if plots.get(item[0]) is not item[1]]
    return all(cell in plots and plots[cell].colour == plot.colour for cell, plot in others)
