"""Why a kind of move is not open."""

from typing import Literal, get_args

from .components import HAND_LIMIT
from .legal import kinds_in
from .terms import ACTION_KINDS
from .views import TakenokoSight

MoveKind = Literal[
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

MOVE_KINDS: tuple[MoveKind, ...] = get_args(MoveKind)


_OVER: dict[MoveKind, Obstacle] = dict.fromkeys(MOVE_KINDS, "game_over")
_WAITING: dict[MoveKind, Obstacle] = dict.fromkeys(MOVE_KINDS, "not_your_turn")


def obstacles(sight: TakenokoSight) -> dict[MoveKind, Obstacle]:
    """Each kind of move that is not in the legal list, and why."""
    if not sight.legal:
        return _OVER if sight.public.ending else _WAITING
    verbs = {action[0] for action in sight.legal}
    closed = [move for move in MOVE_KINDS if move not in verbs]
    if sight.public.pending:
        return dict.fromkeys(closed, "choice_pending")
    return {move: _obstacle(move, sight) for move in closed}


def _obstacle(move: MoveKind, sight: TakenokoSight) -> Obstacle:
    view = sight.public
    board = view.players[sight.seat]
    if move in ACTION_KINDS and len(view.used) == view.allowance:
        return "no_actions_left"
    if move in view.used and view.weather != "wind":
        return "already_used"
    match move:
        case "draw_plots":
            return "pile_empty"
        case "take_channel":
            return "supply_empty"
        case "gardener" | "panda":
            return "nowhere_to_go"
        case "draw_card":
            return "hand_full" if len(sight.private.hand) == HAND_LIMIT else "decks_empty"
        case "lay_channel":
            return "no_edge" if board.channels else "no_channel"
        case "place_chip":
            return "no_bare_plot" if kinds_in(board.chips) else "no_chip"
        case "claim":
            return "nothing_met"
        case "end_turn":
            can_act = any(action[0] in ACTION_KINDS for action in sight.legal)
            return "actions_left" if can_act and len(view.used) < 2 else "must_claim"
