"""What one line of Takenoko does that another does not. Each reason is read off the two lines."""

from collections import Counter

from zootable.games.takenoko import events
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.garden import is_food
from zootable.games.takenoko.needs import Progress
from zootable.games.takenoko.progress import hand_progress
from zootable.games.takenoko.stock import stock_for
from zootable.games.takenoko.terms import ACTION_KINDS, COLOURS, IMPROVEMENTS, Colour, PlayerBoard
from zootable.games.takenoko.views import TakenokoSight, garden_in
from zootable.reviewers.interface import BETTER_POSITION, Line
from zootable_protocol.review import Why

REASONS = {
    "claim_card": "claims {card} for {points} points",
    "end_later": "does not bring on the emperor yet",
    "feed_panda": "feeds the panda {kind} bamboo, which {card} needs",
    "nearer_card": "brings {card} nearer",
    "full_turn": "makes use of an action or of the weather that went unused",
    "new_card": "draws a {kind} card, with {count} in hand",
    "new_plot": "widens the garden",
    "stock_bamboo": "gains {count} more bamboo",
    "stock_reserve": "keeps {count} more in reserve",
    "leave_less": "leaves {rival} fewer colours for the panda to reach",
    BETTER_POSITION: "leaves the better position",
}

TakenokoLine = Line[TakenokoSight]


def explain(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    for reason in (_claim, _ending, _progress, _fuller, _draw, _stock, _hindrance):
        if why := reason(line, other):
            return why
    return None


def _board(sight: TakenokoSight) -> PlayerBoard:
    return sight.public.players[sight.seat]


def _claim(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    extra = Counter(_board(line.end).done) - Counter(_board(other.end).done)
    card = max(extra, key=lambda card: CARDS[card].points, default=None)
    return None if card is None else Why("claim_card", card=card, points=CARDS[card].points)


def _ending(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    waits = line.end.public.emperor is None and not line.is_open
    return Why("end_later") if waits and other.events(events.EmperorTaken) else None


def _hand(sight: TakenokoSight) -> dict[str, Progress]:
    """Of two copies of a card, the one that is further from done."""
    view, tile_mix = sight.public, str(sight.setup.options["tile_mix"])
    stock = stock_for(_board(sight), view.players.values(), view.supply, tile_mix)
    cards = hand_progress(sight.private.hand, garden_in(view), _board(sight).eaten, stock)
    return {card.card: card.as_copy or card for card in cards}


def _is_nearer(card: Progress, other: Progress) -> bool:
    is_no_worse = card.lacks != "impossible" and card.have >= other.have
    return is_no_worse and (card.to_lay, -card.have) < (other.to_lay, -other.have)


def _progress(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    before, after, instead = _hand(line.start), _hand(line.end), _hand(other.end)
    for name in sorted(before, key=lambda name: -CARDS[name].points):
        if name not in after or name not in instead:
            continue
        if _is_nearer(after[name], before[name]) and _is_nearer(after[name], instead[name]):
            if not (hungry := before[name].hungry):
                return Why("nearer_card", card=name)
            for colour in _meals(line) - _meals(other):
                if hungry[colour]:
                    return Why("feed_panda", card=name, kind=colour)
    return None


def _meals(line: TakenokoLine) -> Counter[Colour]:
    return Counter(event.ate for event in line.events(events.PandaMoved) if event.ate)


def _fuller(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    def actions(each: TakenokoLine) -> int:
        return sum(move[0] in ACTION_KINDS for move in each.moves)

    had_sun = other.start.public.weather == "sun" or ("weather", "sun") in other.moves
    left_action = had_sun and actions(line) > actions(other)
    left_weather = other.has("skip") and not line.has("skip")
    return Why("full_turn") if other.moves and (left_action or left_weather) else None


def _draw(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    held = len(line.start.private.hand)
    for move in line.moves:
        if move[0] == "draw_card" and move not in other.moves:
            return Why("new_card", kind=str(move[1]), count=held)
        held += (move[0] == "draw_card") - (move[0] == "claim")
    return Why("new_plot") if line.has("draw_plots") and not other.has("draw_plots") else None


def _stock(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    def reserve(sight: TakenokoSight) -> int:
        return _board(sight).channels + sum(_board(sight).chips[kind] for kind in IMPROVEMENTS)

    if line.end.public.emperor is not None:  # The seat has no later turn to save for.
        return None
    if (more := _meals(line).total() - _meals(other).total()) > 0:
        return Why("stock_bamboo", count=more)
    more = reserve(line.end) - reserve(other.end)
    return Why("stock_reserve", count=more) if more > 0 and not line.is_open else None


def _hindrance(line: TakenokoLine, other: TakenokoLine) -> Why | None:
    def colours_in_reach(sight: TakenokoSight) -> int:
        garden = garden_in(sight.public)
        plots = [garden.plots[c] for c in garden.layout.in_line(garden.panda) if c in garden.plots]
        return sum(any(is_food(p) and p.colour == colour for p in plots) for colour in COLOURS)

    if not other.moves or line.is_open or line.end.public.ending:
        return None
    rival = (line.start.seat + 1) % line.start.setup.players
    is_less = colours_in_reach(line.end) < colours_in_reach(other.end)
    return Why("leave_less", rival=rival) if is_less else None
