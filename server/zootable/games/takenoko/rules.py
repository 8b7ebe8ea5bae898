"""Takenoko behind the common interface."""

from zootable.games.interface import Rules

from .adviser import advise
from .components import CARDS_TO_END
from .dealing import redeal, set_up
from .legal import legal
from .moves import apply
from .showing import private, public
from .state import OPTIONS, State
from .turns import finish, standing

TAKENOKO = Rules(
    id="takenoko",
    version=1,
    min_players=min(CARDS_TO_END),
    max_players=max(CARDS_TO_END),
    options=OPTIONS,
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
)
