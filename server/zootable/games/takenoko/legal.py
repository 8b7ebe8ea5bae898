"""What the seat to act may do. It depends on nothing that this seat cannot see."""

from .actions import END_TURN, SKIP, MoveGardener, MovePanda, Rain, Storm, TakenokoAction
from .components import HAND_LIMIT
from .hexes import POND, SPOTS, Cell, span_of
from .objectives import is_met
from .state import State
from .terms import ACTION_KINDS, DECKS, IMPROVEMENTS, ActionKind, Chips, Improvement, Weather

FAIR_FACES: tuple[Weather, ...] = ("sun", "rain", "wind", "storm")

# Made once, since building these tuples would be most of the cost of a legal list.
GARDENER_TO: dict[Cell, MoveGardener] = {cell: ("gardener", q, r) for cell, (q, r) in SPOTS.items()}
PANDA_TO: dict[Cell, MovePanda] = {cell: ("panda", q, r) for cell, (q, r) in SPOTS.items()}
RAIN_ON: dict[Cell, Rain] = {cell: ("rain", q, r) for cell, (q, r) in SPOTS.items()}
STORM_TO: dict[Cell, Storm] = {cell: ("storm", q, r) for cell, (q, r) in SPOTS.items()}


def legal(state: State) -> list[TakenokoAction]:
    if state.ending:
        return []
    if state.pending:
        return pending_choices(state)
    actions = open_actions(state)
    claims = open_claims(state)
    has_acted = len(state.used) >= 2 or not actions
    moves = actions + reserve_moves(state) + claims
    if has_acted and not (claims and state.rules.must_claim):
        moves.append(END_TURN)
    return moves


def kinds_in(chips: Chips) -> list[Improvement]:
    return [kind for kind in IMPROVEMENTS if getattr(chips, kind)]


def pending_choices(state: State) -> list[TakenokoAction]:
    garden = state.garden
    match state.pending:
        case "weather":
            clouds: tuple[Weather, ...] = ("clouds",) if kinds_in(state.supply.chips) else ()
            return [("weather", face) for face in FAIR_FACES + clouds]
        case "rain":
            return [*map(RAIN_ON.__getitem__, garden.rain_sites()), SKIP]
        case "storm":
            return [*map(STORM_TO.__getitem__, (POND, *garden.plots)), SKIP]
        case "chip":
            chips: list[TakenokoAction] = [("take_chip", c) for c in kinds_in(state.supply.chips)]
            return [*chips, SKIP]
        case _:
            return placements(state)


def placements(state: State) -> list[TakenokoAction]:
    sites = [SPOTS[cell] for cell in state.garden.layout.sites()]
    chips = kinds_in(state.board.chips)
    moves: list[TakenokoAction] = []
    for index, plot in enumerate(state.drawn):
        moves += [("place_plot", index, q, r) for q, r in sites]
        if plot.improvement is None:
            moves += [("place_plot", index, q, r, chip) for chip in chips for q, r in sites]
    return moves


def unused_kinds(state: State) -> tuple[ActionKind, ...]:
    """The kinds of action that the turn still allows."""
    used = state.used
    if len(used) == state.allowance:
        return ()
    if not used or state.weather == "wind":
        return ACTION_KINDS
    return tuple([kind for kind in ACTION_KINDS if kind not in used])


def open_actions(state: State) -> list[TakenokoAction]:
    kinds = unused_kinds(state)
    garden = state.garden
    actions: list[TakenokoAction] = []
    if "draw_plots" in kinds and state.pile:
        actions.append(("draw_plots",))
    if "take_channel" in kinds and state.supply.channels:
        actions.append(("take_channel",))
    if "gardener" in kinds:
        actions += map(GARDENER_TO.__getitem__, garden.layout.in_line(garden.gardener))
    if "panda" in kinds:
        actions += map(PANDA_TO.__getitem__, garden.layout.in_line(garden.panda))
    if "draw_card" in kinds and len(state.hands[state.seat]) < HAND_LIMIT:
        actions += [("draw_card", deck) for deck in DECKS if state.decks[deck]]
    return actions


def reserve_moves(state: State) -> list[TakenokoAction]:
    board, garden = state.board, state.garden
    moves: list[TakenokoAction] = []
    if board.channels:
        moves += [("lay_channel", *span_of(edge)) for edge in garden.channel_sites()]
    if chips := kinds_in(board.chips):
        sites = garden.chip_sites()
        moves += [("place_chip", chip, *SPOTS[cell]) for chip in chips for cell in sites]
    return moves


def open_claims(state: State) -> list[TakenokoAction]:
    garden, eaten = state.garden, state.board.eaten
    faces = dict.fromkeys(state.hands[state.seat])
    return [("claim", card) for card in faces if is_met(card, garden, eaten)]
