"""Takenoko behind the common interface."""

from zootable.games.interface import Game

from .advice import TakenokoAdvice
from .adviser import advise
from .components import CARDS_TO_END, CATALOGUE
from .dealing import redeal, set_up
from .events import EVENT_TYPES
from .legal import legal
from .moves import apply
from .narration import narrate
from .showing import private, public
from .state import OPTIONS, State
from .turns import finish, standing
from .views import TakenokoPrivate, TakenokoPublic

TAKENOKO = Game(
    id="takenoko",
    version=1,
    min_players=min(CARDS_TO_END),
    max_players=max(CARDS_TO_END),
    options=OPTIONS,
    catalogue=CATALOGUE,
    setup=set_up,
    turn=State.turn,
    legal=legal,
    apply=apply,
    copy=State.copy,
    standing=standing,
    stop=finish,
    redeal=redeal,
    public=public,
    private=private,
    advise=advise,
    narrate=narrate,
    public_type=TakenokoPublic,
    private_type=TakenokoPrivate,
    advice_type=TakenokoAdvice,
    event_types=EVENT_TYPES,
)
