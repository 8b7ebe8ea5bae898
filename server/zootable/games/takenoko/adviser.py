"""Advice for one seat, worked out from its views alone."""

from typing import Any, get_args

from zootable.games.interface import Sight
from zootable_protocol.terms import Action

from .advice import Move, Obstacle, Preview, Progress, TakenokoAdvice, Waste
from .components import CARDS, HAND_LIMIT
from .garden import Garden, Growth
from .hexes import Cell, cell_at, edge_of
from .legal import kinds_in
from .objectives import COMPLETES, is_met
from .progress import progress
from .showing import garden_in
from .terms import ACTION_KINDS, Colour, Plot
from .views import TakenokoPrivate, TakenokoPublic

TakenokoSight = Sight[TakenokoPublic, TakenokoPrivate]
Shortlists = dict[str | int, list[str]]

MOVES: tuple[Move, ...] = get_args(Move)
BRINGS_WATER = ("place_plot", "lay_channel", "place_chip")


def advise(sight: TakenokoSight) -> TakenokoAdvice:
    garden = garden_in(sight.public)
    eaten = sight.public.players[sight.seat].eaten
    tile_mix = str(sight.setup.options["tile_mix"])
    cards = [progress(card, garden, eaten, tile_mix) for card in sight.private.hand]
    verbs = {action[0] for action in sight.legal}
    near = {verb: within_one_move(verb, cards) for verb in verbs}
    return TakenokoAdvice(
        previews=[preview(action, sight, garden, near) for action in sight.legal],
        cards=cards,
        closed={move: obstacle(move, sight) for move in MOVES if move not in verbs},
    )


def within_one_move(verb: str | int, cards: list[Progress]) -> list[str]:
    """Spares each preview the cards that its kind of move cannot complete."""
    decks = COMPLETES.get(verb, ())
    unmet = (card.card for card in cards if not card.met and len(card.missing) <= 1)
    return [card for card in dict.fromkeys(unmet) if CARDS[card].deck in decks]


def try_out(action: Any, garden: Garden, drawn: tuple[Plot, ...]) -> tuple[Growth, Colour | None]:
    """Make a move's change to a garden; return what grew and what was eaten."""
    match action:
        case "place_plot", index, q, r, *chip:
            return garden.place(cell_at(q, r), drawn[index], *chip), None
        case "gardener", q, r:
            return garden.move_gardener(cell_at(q, r)), None
        case (("panda" | "storm"), q, r):
            return (), garden.move_panda(cell_at(q, r))
        case "rain", q, r:
            return garden.grow(cell_at(q, r)), None
        case "place_chip", kind, q, r:
            return garden.improve(cell_at(q, r), kind), None
        case _:
            return garden.lay_channel(edge_of(action[1:])), None


def preview(action: Action, sight: TakenokoSight, before: Garden, near: Shortlists) -> Preview:
    verb = action[0]
    if verb not in COMPLETES:
        return Preview(action)
    garden = before.copy()
    grows, eats = try_out(action, garden, sight.private.drawn)
    if not grows and not eats:
        if verb in BRINGS_WATER:
            return Preview(action)
        figure = garden.gardener if verb == "gardener" else garden.panda
        return Preview(action, wasted=waste(verb == "gardener", figure, garden))
    eaten = sight.public.players[sight.seat].eaten
    eaten = eaten.plus(eats) if eats else eaten
    waters = tuple([(q, r) for q, r, _ in grows]) if verb in BRINGS_WATER else ()
    completes = tuple([card for card in near[verb] if is_met(card, garden, eaten)])
    return Preview(action, grows, waters, eats, completes)


def waste(by_gardener: bool, cell: Cell, garden: Garden) -> Waste:
    plot = garden.plots.get(cell)
    if plot is None:
        return "pond"
    if by_gardener:
        return "full" if plot.watered else "dry"
    return "enclosure" if plot.bamboo else "bare"


def obstacle(move: Move, sight: TakenokoSight) -> Obstacle:
    """Why a kind of move that is not in the legal list is not."""
    view = sight.public
    board = view.players[sight.seat]
    if view.ending:
        return "game_over"
    if not sight.legal:
        return "not_your_turn"
    if view.pending:
        return "choice_pending"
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
