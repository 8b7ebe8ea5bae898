"""Touch the Animals behind the common interface, with its views and its catalogue."""

from zootable.games.interface import Rules
from zootable.games.touch.advice import advise
from zootable.games.touch.curves import in_box
from zootable.games.touch.feel import FEEL
from zootable.games.touch.lumps import lump
from zootable.games.touch.outlines import SHAPES
from zootable.games.touch.state import MISSIONS_TO_WIN, SLOTS, Touch, set_up
from zootable.games.touch.turn import apply, legal
from zootable.games.touch.views import (
    BOX,
    HELPERS,
    TouchCatalogue,
    TouchPlayer,
    TouchPrivate,
    TouchPublic,
)
from zootable.games.zoo.animals import ANIMALS, EACH_SPECIES
from zootable.games.zoo.missions import HABITATS, MISSIONS


def public(state: Touch) -> TouchPublic:
    return TouchPublic(
        habitats=state.herds.copy(),
        row=state.row.public(),
        pile=len(state.row.pile),
        bag=len(state.bag),
        players={seat: TouchPlayer(cards, len(cards)) for seat, cards in enumerate(state.missions)},
        pending=state.pending,
        held=state.held,
    )


def private(state: Touch, seat: int) -> TouchPrivate:
    lumps = tuple(map(lump, state.finds)) if seat == state.seat else ()
    return TouchPrivate(lumps=lumps, peek=state.row.private(seat))


CATALOGUE = TouchCatalogue(
    animals=ANIMALS,
    each_species=EACH_SPECIES,
    habitats=HABITATS,
    missions=MISSIONS,
    slots=SLOTS,
    missions_to_win=MISSIONS_TO_WIN,
    box=BOX,
    outlines={animal: in_box(shape) for animal, shape in SHAPES.items()},
    feel=FEEL,
)

TOUCH = Rules(
    id="touch",
    version=1,
    min_players=3,
    max_players=6,
    options={},
    helpers=HELPERS,
    setup=set_up,
    turn=Touch.turn,
    legal=legal,
    apply=apply,
    copy=Touch.copy,
    standing=Touch.standing,
    stop=Touch.stop,
    redeal=Touch.redeal,
    public=public,
    private=private,
    advise=advise,
)
