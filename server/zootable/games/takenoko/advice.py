"""What a seat's client shows but cannot work out without the rules, from its views alone."""

from msgspec import Struct

from .needs import Progress
from .obstacles import MOVE_KINDS, MoveKind, Obstacle, obstacle
from .previews import Preview, preview, within_one_move
from .progress import hand_progress
from .stock import stock_for
from .views import TakenokoPublic, TakenokoSight, garden_in, legal_in


class TakenokoAdvice(Struct, frozen=True):
    previews: list[Preview]
    """One for each legal action, in the same order."""
    cards: list[Progress]
    """One for each card in hand, in the same order, on any player's turn."""
    closed: dict[MoveKind, Obstacle]
    """Each kind of move that is not open now, and why."""


def advise(sight: TakenokoSight) -> TakenokoAdvice:
    view, garden = sight.public, garden_in(sight.public)
    board, tile_mix = view.players[sight.seat], str(sight.setup.options["tile_mix"])
    stock = stock_for(board, view.players.values(), view.supply, tile_mix)
    cards = hand_progress(sight.private.hand, garden, board.eaten, stock)
    legal = legal_in(sight)
    verbs: set[str] = {action[0] for action in legal}
    near = {verb: within_one_move(verb, cards) for verb in verbs}
    return TakenokoAdvice(
        previews=[preview(action, sight, garden, near) for action in legal],
        cards=cards,
        closed={move: obstacle(move, sight) for move in MOVE_KINDS if move not in verbs},
    )


def waiting_basis(view: TakenokoPublic, seat: int) -> object:
    boards = view.players.values()
    stock = view.supply, [(board.chips, board.channels) for board in boards]
    return view.plots, view.chipped, view.ending, view.players[seat].eaten, stock
