"""A whole game that agrees with what one seat sees."""

from random import Random

from zootable.games.takenoko.dealing import redeal
from zootable.games.takenoko.state import Rules, State
from zootable.games.takenoko.views import TakenokoSight, garden_in


def imagine(sight: TakenokoSight, luck: Random) -> State:
    """The position of the seat to act, with what it cannot see dealt by luck."""
    view, rules = sight.public, Rules.of(sight.setup)
    stalling = view.turns_left is not None and view.emperor is None
    state = State(
        rules=rules,
        garden=garden_in(view),
        supply=view.supply,
        boards=[view.players[seat] for seat in range(rules.players)],
        hands=[sight.private.hand if seat == sight.seat else () for seat in range(rules.players)],
        decks={},
        pile=(),
        drawn=sight.private.drawn,
        seat=sight.seat,
        round=view.round,
        weather=view.weather,
        pending=view.pending,
        used=view.used,
        quiet=rules.stall_turns + 1 - (view.turns_left or 0) if stalling else 0,
        emperor=view.emperor,
    )
    redeal(state, sight.seat, luck.randrange)
    return state
