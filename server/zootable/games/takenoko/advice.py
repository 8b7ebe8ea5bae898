"""What a seat's client shows but cannot work out without the rules, from its views alone."""

from msgspec import Struct

from .needs import Progress
from .obstacles import MOVE_KINDS, MoveKind, Obstacle, obstacle
from .previews import Preview, preview, within_one_move
from .progress import surveyed_progress
from .stock import stock_for
from .survey import Survey, survey
from .views import TakenokoPublic, TakenokoSight, garden_in, legal_in


class TakenokoAdvice(Struct, frozen=True):
    previews: list[Preview]
    """One for each legal action, in the same order."""
    cards: list[Progress]
    """One for each card in hand, in the same order, on any player's turn."""
    closed: dict[MoveKind, Obstacle]
    """Each kind of move that is not open now, and why."""


def advise(sight: TakenokoSight) -> TakenokoAdvice:
    view, found = sight.public, _surveyed(sight.public)
    board, tile_mix = view.players[sight.seat], str(sight.setup.options["tile_mix"])
    stock = stock_for(board, view.players.values(), view.supply, tile_mix)
    cards = surveyed_progress(sight.private.hand, found, board.eaten, stock)
    legal = legal_in(sight)
    if not legal:
        return TakenokoAdvice([], cards, dict.fromkeys(MOVE_KINDS, obstacle("end_turn", sight)))
    verbs: set[str] = {action[0] for action in legal}
    near = {verb: within_one_move(verb, cards) for verb in verbs}
    return TakenokoAdvice(
        previews=[preview(action, sight, found.garden, near) for action in legal],
        cards=cards,
        closed={move: obstacle(move, sight) for move in MOVE_KINDS if move not in verbs},
    )


def waiting_basis(view: TakenokoPublic, seat: int) -> object:
    boards = view.players.values()
    stock = view.supply, [(board.chips, board.channels) for board in boards]
    return view.plots, view.channels, view.chipped, view.ending, view.players[seat].eaten, stock


_last_surveyed: list[tuple[object, Survey]] = []


def _surveyed(view: TakenokoPublic) -> Survey:
    """The seats of a table are advised one after another, from the very same view."""
    if not _last_surveyed or _last_surveyed[0][0] is not view:
        _last_surveyed[:] = [(view, survey(garden_in(view)))]
    return _last_surveyed[0][1]
