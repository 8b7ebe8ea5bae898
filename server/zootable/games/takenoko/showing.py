"""From the state to the views, field by field, and from a view back to the garden that it shows."""

from .garden import Garden
from .hexes import NAMED, SPOTS, cell_at
from .layout import Layout
from .state import State
from .terms import COLOURS, Backs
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
    plots = {NAMED[name]: plot for name, plot in view.plots.items()}
    beds = dict.fromkeys(COLOURS, 0)
    for cell, plot in plots.items():
        beds[plot.colour] |= 1 << cell
    garden = Garden(
        plots=plots,
        layout=Layout(beds, tuple(view.plots)),
        wet=sum(1 << cell for cell, plot in plots.items() if plot.watered),
        chipped=view.chipped,
        panda=cell_at(*view.panda),
        gardener=cell_at(*view.gardener),
    )
    garden.extend_channels(view.channels)
    return garden
