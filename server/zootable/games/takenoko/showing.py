"""From the state to the views, field by field, and from a view back to the garden that it shows."""

from functools import lru_cache

from msgspec.structs import replace

from .garden import Garden
from .hexes import NAMED, SPOTS, cell_at
from .state import State
from .terms import Backs, Colour, Plot, Span
from .turns import turns_left
from .views import TakenokoPrivate, TakenokoPublic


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


def garden_in(view: TakenokoPublic) -> Garden:
    plots = view.plots.values()
    ground = ground_of(
        tuple(view.plots), tuple([(plot.colour, plot.watered) for plot in plots]), view.channels
    )
    return replace(
        ground,
        plots=dict(zip(ground.plots, plots, strict=True)),
        chipped=view.chipped,
        panda=cell_at(*view.panda),
        gardener=cell_at(*view.gardener),
    )


# Every seat's advice needs this after every move, and few moves change it.
@lru_cache(maxsize=1024)
def ground_of(
    names: tuple[str, ...], soils: tuple[tuple[Colour, bool], ...], channels: tuple[Span, ...]
) -> Garden:
    """A garden's layout and water, given each plot's colour and whether it is watered."""
    garden = Garden()
    for name, (colour, watered) in zip(names, soils, strict=True):
        garden.place(NAMED[name], Plot(colour))
        garden.wet |= watered << NAMED[name]
    garden.extend_channels(channels)
    return garden
