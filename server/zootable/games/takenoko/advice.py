"""What a seat's client shows but cannot work out without the rules, from its views alone."""

from msgspec import Struct

from .irrigation import Water, scarce_water
from .needs import Progress
from .obstacles import MoveKind, Obstacle, obstacles
from .previews import Preview, previews
from .progress import surveyed_progress
from .stock import Stock, stock_for
from .survey import Survey, survey
from .views import TakenokoPublic, TakenokoSight, garden_in


class TakenokoAdvice(Struct, frozen=True, gc=False):
    previews: list[Preview]
    """One for each legal action, in the same order."""
    cards: list[Progress]
    """One for each card in hand, in the same order, on any player's turn."""
    closed: dict[MoveKind, Obstacle]
    """Each kind of move that is not open now, and why."""


def advise(sight: TakenokoSight) -> TakenokoAdvice:
    return TableAdviser()(sight)


class TableAdviser:
    """Advises the seats of one table, and keeps what it has worked out until the board changes."""

    __slots__ = ("_cards", "_reserves", "_stocks", "_survey", "_view", "_water")

    def __init__(self) -> None:
        self._view: TakenokoPublic | None = None
        self._survey: Survey | None = None
        self._reserves: object = None
        self._stocks: list[Stock] = []
        self._water: Water | None = None
        self._cards: dict[object, list[Progress]] = {}

    def __call__(self, sight: TakenokoSight) -> TakenokoAdvice:
        view, seat, found = sight.public, sight.seat, self._survey
        if view is not self._view or found is None:
            found = self._look_at(view, str(sight.setup.options["tile_mix"]))
        hand, eaten = sight.private.hand, view.players[seat].eaten
        if (cards := self._cards.get((seat, hand, eaten))) is None:
            cards = surveyed_progress(hand, found, eaten, self._stocks[seat], self._water)
            self._cards[seat, hand, eaten] = cards
        return TakenokoAdvice(
            previews(sight, found, cards) if sight.legal else [], cards, obstacles(sight)
        )

    def _look_at(self, view: TakenokoPublic, tile_mix: str) -> Survey:
        before, boards = self._survey, view.players.values()
        reserves = view.supply, view.chipped, view.channels, [(b.chips, b.channels) for b in boards]
        is_restocked, old, self._view = reserves != self._reserves, self._view, view
        if before and old and not is_restocked and view.plots == old.plots:
            return before  # At most a figure has moved, and no advice depends on where they are.
        found = survey(garden_in(view, before.garden if before else None), before)
        if is_restocked:
            self._stocks = [stock_for(board, boards, view.supply, tile_mix) for board in boards]
        if is_restocked or before is None or found.known is not before.known:
            self._water = scarce_water(found.garden, self._stocks[0])
        self._survey, self._reserves, self._cards = found, reserves, {}
        return found
