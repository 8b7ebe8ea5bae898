"""The reason to give for a move. Each is checked against what the move does, so it is true."""

from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.components import CARDS, GardenerCard, PandaCard
from zootable.games.takenoko.dealing import unseen_cards
from zootable.games.takenoko.garden import Garden, Growth, is_food
from zootable.games.takenoko.hexes import cell_at
from zootable.games.takenoko.needs import Progress, Step
from zootable.games.takenoko.previews import try_out
from zootable.games.takenoko.progress import hand_progress
from zootable.games.takenoko.state import State
from zootable.games.takenoko.stock import stock_for
from zootable.games.takenoko.terms import Colour, Deck, Sections, Spot, Weather

from .reasons import Reason

WEATHER_REASONS: dict[Weather, Reason] = {"sun": "extra_action", "wind": "repeat_action"}


def explain(state: State, action: TakenokoAction, idle: Reason = "no_better_move") -> Reason:
    """`idle` is the reason for a move that does nothing for the hand by itself."""
    match action:
        case "claim", _:
            return "claim"
        case ("end_turn",):
            return "nothing_better"
        case "weather", face:
            return WEATHER_REASONS.get(face, "best_weather")
        case ("skip",):
            no_food = state.pending == "storm" and not any(
                map(is_food, state.garden.plots.values())
            )
            return "nothing_to_eat" if no_food else "skip_weather"
        case "draw_card", _:
            last_action = is_last_turn(state) and len(state.used) + 1 == state.allowance
            return idle if last_action and state.rules.redraw_met else "new_card"

    cards = cards_in(state, state.garden, state.board.eaten)
    keep = idle if is_last_turn(state) else "save_for_later"
    match action:
        case ("draw_plots",):
            return "seek_plot" if any(card.to_lay for card in cards) else "widen_garden"
        case ("take_channel",):
            return "need_water" if any(card.dry for card in cards) else keep
        case "take_chip", kind:
            return "need_chip" if any(chip_wanted(card) == kind for card in cards) else keep
    return explain_change(state, action, cards) or idle


def explain_change(state: State, action: TakenokoAction, cards: list[Progress]) -> Reason | None:
    """For a move that changes the garden."""
    garden, eaten = state.garden.copy(), state.board.eaten
    grew, ate = try_out(action, garden, state.drawn)
    pairs = list(
        zip(cards, cards_in(state, garden, eaten.plus(ate) if ate else eaten), strict=True)
    )
    if any(later.met and not card.met for card, later in pairs):
        return "complete_card"
    nearer: set[Deck] = {
        CARDS[card.card].deck
        for card, later in pairs
        if later.lacks != "impossible" and (later.to_lay, -later.have) < (card.to_lay, -card.have)
    }
    match action:
        case "place_plot", _, int(q), int(r), *_:
            uses = {CARDS[c.card].deck for _, c in pairs if (q, r) in c.good + c.dry + c.growing}
            if "plot" in nearer & uses:
                return "build_pattern"
            return "plot_for_card" if "gardener" in nearer & uses else "widen_garden"
        case "lay_channel", *_:
            further = not set(garden.fed) <= set(state.garden.fed)
            return "bring_water" if grew or further else None
        case "place_chip", kind, _, _:
            if any(chip_wanted(card) == kind != chip_wanted(later) for card, later in pairs):
                return "improve_plot"
            return "bring_water" if grew else None
        case (("panda" | "storm"), q, r) if ate:
            if any(card.hungry and card.hungry[ate] for card in cards):
                return "feed_panda"
            if "gardener" in nearer or (q, r) in waiting_for(cards, "clear", "trim"):
                return "trim_bamboo"
            return "stock_bamboo" if may_pay_later(state, ate) else None
    if "gardener" in nearer or any((q, r) in waiting_for(cards, "grow") for q, r, _ in grew):
        return "grow_for_card"
    return "grow_food" if feeds(grew, garden) else None


def cards_in(state: State, garden: Garden, eaten: Sections) -> list[Progress]:
    stock = stock_for(state.board, state.boards, state.supply, state.rules.tile_mix)
    cards = hand_progress(state.hands[state.seat], garden, eaten, stock)
    return [card.as_copy or card for card in cards]


def is_last_turn(state: State) -> bool:
    return state.emperor is not None


def chip_wanted(report: Progress) -> str | None:
    card = CARDS[report.card]
    return card.ground if report.chip and isinstance(card, GardenerCard) else None


def waiting_for(cards: list[Progress], *steps: Step) -> set[Spot]:
    """The plots of gardener cards whose next step is one of these."""
    return {stalk.at for card in cards for stalk in card.stalks if stalk.steps[0] in steps}


def may_pay_later(state: State, colour: Colour) -> bool:
    if is_last_turn(state) or not state.decks["panda"]:
        return False
    unseen = (CARDS[card] for card in unseen_cards("panda", state.boards, state.hands[state.seat]))
    return any(isinstance(card, PandaCard) and card.sections[colour] for card in unseen)


def feeds(grew: Growth, garden: Garden) -> bool:
    return any(is_food(garden.plots[cell_at(q, r)]) for q, r, _ in grew)
