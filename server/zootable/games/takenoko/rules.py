"""Takenoko behind the common interface."""

from collections.abc import Callable
from typing import cast

from zootable.games.effects import Effects
from zootable.games.interface import Rules
from zootable_protocol.terms import Action

from .advice import TableAdviser, advise
from .components import CARDS_TO_END
from .dealing import redeal, set_up
from .legal import legal
from .moves import apply
from .state import OPTIONS, State
from .turns import finish, standing
from .views import private, public

TAKENOKO = Rules(
    id="takenoko",
    version=1,
    min_players=min(CARDS_TO_END),
    max_players=max(CARDS_TO_END),
    options=OPTIONS,
    setup=set_up,
    turn=State.turn,
    # Only an action from `legal` is ever applied, so it has one of this game's types.
    legal=cast("Callable[[State], list[Action]]", legal),
    apply=cast("Callable[[State, Action, Effects], None]", apply),
    copy=State.copy,
    standing=standing,
    stop=finish,
    redeal=redeal,
    public=public,
    private=private,
    advise=advise,
    table_adviser=TableAdviser,
)
