"""What the seat to act may do. It depends on nothing that this seat cannot see."""

from zootable_protocol.terms import Action

from .components import HAND_LIMIT
from .hexes import POND, SPOTS, span_of
from .objectives import is_met
from .state import State
from .terms import ACTION_KINDS, DECKS, IMPROVEMENTS, ActionKind, Chips, Improvement, Weather

SKIP: Action = ("skip",)
END_TURN: Action = ("end_turn",)
FAIR_FACES: tuple[Weather, ...] = ("sun", "rain", "wind", "storm")

# Made once, since building these tuples would be most of the cost of a legal list.
AIMED: dict[str, dict[int, Action]] = {
    verb: {cell: (verb, *spot) for cell, spot in SPOTS.items()}
    for verb in ("gardener", "panda", "rain", "storm")
}


def legal(state: State) -> list[Action]:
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


def pending_choices(state: State) -> list[Action]:
    garden = state.garden
    match state.pending:
        case "weather":
            clouds = ("clouds",) if kinds_in(state.supply.chips) else ()
            return [("weather", face) for face in FAIR_FACES + clouds]
        case "rain":
            return [*map(AIMED["rain"].__getitem__, garden.rain_sites()), SKIP]
        case "storm":
            return [*map(AIMED["storm"].__getitem__, (POND, *garden.plots)), SKIP]
        case "chip":
            return [*[("take_chip", kind) for kind in kinds_in(state.supply.chips)], SKIP]
        case _:
            return placements(state)


def placements(state: State) -> list[Action]:
    sites = [SPOTS[cell] for cell in state.garden.layout.sites()]
    chips = kinds_in(state.board.chips)
    moves: list[Action] = []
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


def open_actions(state: State) -> list[Action]:
    kinds = unused_kinds(state)
    garden = state.garden
    actions: list[Action] = []
    if "draw_plots" in kinds and state.pile:
        actions.append(("draw_plots",))
    if "take_channel" in kinds and state.supply.channels:
        actions.append(("take_channel",))
    if "gardener" in kinds:
        actions += map(AIMED["gardener"].__getitem__, garden.layout.in_line(garden.gardener))
    if "panda" in kinds:
        actions += map(AIMED["panda"].__getitem__, garden.layout.in_line(garden.panda))
    if "draw_card" in kinds and len(state.hands[state.seat]) < HAND_LIMIT:
        actions += [("draw_card", deck) for deck in DECKS if state.decks[deck]]
    return actions


def reserve_moves(state: State) -> list[Action]:
    board, garden = state.board, state.garden
    moves: list[Action] = []
    if board.channels:
        moves += [("lay_channel", *span_of(edge)) for edge in garden.channel_sites()]
    if chips := kinds_in(board.chips):
        sites = garden.chip_sites()
        moves += [("place_chip", chip, *SPOTS[cell]) for chip in chips for cell in sites]
    return moves


def open_claims(state: State) -> list[Action]:
    garden, eaten = state.garden, state.board.eaten
    faces = dict.fromkeys(state.hands[state.seat])
    return [("claim", card) for card in faces if is_met(card, garden, eaten)]
