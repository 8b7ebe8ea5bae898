"""The reason to give for a move."""

from zootable.games.takenoko.actions import TakenokoAction
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.progress import progress
from zootable.games.takenoko.state import State
from zootable.games.takenoko.terms import Deck

from .heuristic import after
from .reasons import Reason

PLAIN_REASONS: dict[str, Reason] = {
    "claim": "claim",
    "draw_card": "new_card",
    "take_chip": "save_for_later",
    "skip": "nothing_better",
    "end_turn": "nothing_better",
}
WEATHER_REASONS: dict[str, Reason] = {"sun": "extra_action", "wind": "repeat_action"}


def explain(state: State, action: TakenokoAction, idle: Reason = "nothing_better") -> Reason:
    """`idle` is the reason for a move of the panda or gardener that does nothing by itself."""
    verb = action[0]
    if verb in PLAIN_REASONS:
        return PLAIN_REASONS[verb]
    if action[0] == "weather":
        return WEATHER_REASONS.get(action[1], "best_weather")
    mix = state.rules.tile_mix
    cards = [progress(c, state.garden, state.board.eaten, mix) for c in state.hands[state.seat]]
    if verb == "draw_plots":
        building = any(card.lacks == "plots" and CARDS[card.card].deck == "plot" for card in cards)
        return "build_pattern" if building else "widen_garden"
    if verb == "take_channel":
        return "bring_water" if any(card.dry for card in cards) else "save_for_later"

    then = after(state, action)
    if len(then.board.done) > len(state.board.done):
        return "complete_card"
    helped: set[Deck] = set()
    for card in cards:
        later = progress(card.card, then.garden, then.board.eaten, mix)
        if later.have > card.have or len(later.dry) > len(card.dry):
            helped.add(CARDS[card.card].deck)
    changed = then.garden.plots != state.garden.plots
    match verb:
        case "place_plot":
            return "build_pattern" if "plot" in helped else "widen_garden"
        case "lay_channel":
            return "bring_water"
        case "place_chip":
            return "bring_water" if then.garden.wet != state.garden.wet else "improve_plot"
        case "panda" | "storm" if changed:
            if "panda" in helped:
                return "feed_panda"
            return "trim_bamboo" if "gardener" in helped else "stock_bamboo"
        case "gardener" | "rain" if changed:
            return "grow_for_card" if "gardener" in helped else "grow_food"
    return idle
