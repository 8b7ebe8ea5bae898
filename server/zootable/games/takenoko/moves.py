"""What each move does. Whether it may be made is for `legal` to say."""

from zootable.games.effects import Effects

from . import events
from .actions import TakenokoAction
from .components import CARDS, EMPEROR_POINTS, PLOTS_DRAWN, PandaCard
from .hexes import SPOTS, cell_at, edge_of
from .objectives import cells_meeting, is_met, pay
from .state import State
from .terms import ACTION_KINDS, Deck, Improvement, Span, Supply, Weather
from .turns import end_turn, set_weather


def apply(state: State, action: TakenokoAction, effects: Effects) -> None:
    if action[0] in ACTION_KINDS:
        state.used += (action[0],)
    # The moves that a bot's search tries most come first.
    match action:
        case "gardener", q, r:
            move_gardener(state, effects, q, r)
        case "panda", q, r:
            move_panda(state, effects, q, r)
        case "place_plot", index, q, r:
            place_plot(state, effects, index, q, r)
        case "place_plot", index, q, r, chip:
            place_plot(state, effects, index, q, r, chip)
        case "lay_channel", q1, r1, q2, r2:
            lay_channel(state, effects, (q1, r1, q2, r2))
        case ("take_channel",):
            take_channel(state, effects)
        case "place_chip", kind, q, r:
            place_chip(state, effects, kind, q, r)
        case "storm", q, r:
            storm(state, effects, q, r)
        case "rain", q, r:
            rain(state, effects, q, r)
        case "weather", face:
            choose_weather(state, effects, face)
        case "take_chip", kind:
            take_chip(state, effects, kind)
        case ("skip",):
            skip(state, effects)
        case ("draw_plots",):
            draw_plots(state, effects)
        case "draw_card", deck:
            draw_card(state, effects, deck)
        case "claim", card:
            claim(state, effects, card)
        case ("end_turn",):
            end_turn(state, effects)
        case _:
            raise ValueError(f"not an action of Takenoko: {action!r}")


def choose_weather(state: State, effects: Effects, face: Weather) -> None:
    effects.emit(events.WeatherChosen(state.seat, face))
    set_weather(state, face)


def rain(state: State, effects: Effects, q: int, r: int) -> None:
    state.pending = None
    effects.emit(events.Rained(state.seat, state.garden.grow(cell_at(q, r))))


def storm(state: State, effects: Effects, q: int, r: int) -> None:
    state.pending = None
    move_panda(state, effects, q, r, in_storm=True)


def take_chip(state: State, effects: Effects, kind: Improvement) -> None:
    state.pending = None
    state.supply = Supply(state.supply.channels, state.supply.chips.plus(kind, -1))
    state.change_board(chips=state.board.chips.plus(kind))
    effects.emit(events.ChipTaken(state.seat, kind))


def skip(state: State, effects: Effects) -> None:
    assert state.pending
    effects.emit(events.WeatherDeclined(state.seat, state.pending))
    state.pending = None


def draw_plots(state: State, effects: Effects) -> None:
    state.drawn, state.pile = state.pile[:PLOTS_DRAWN], state.pile[PLOTS_DRAWN:]
    state.pending = "plot"
    effects.show(state.seat)
    effects.emit(events.PlotsDrawn(state.seat, len(state.drawn)))


def place_plot(
    state: State, effects: Effects, index: int, q: int, r: int, chip: Improvement | None = None
) -> None:
    plot, others = state.drawn[index], state.drawn[:index] + state.drawn[index + 1 :]
    state.pile += others
    state.drawn = ()
    state.pending = None
    state.quiet = 0
    if chip:
        state.change_board(chips=state.board.chips.plus(chip, -1))
    grew = state.garden.place(cell_at(q, r), plot, chip)
    improvement = chip or plot.improvement
    effects.show()
    effects.emit(events.PlotPlaced(state.seat, (q, r), plot.colour, improvement, bool(chip), grew))
    if others:
        effects.emit_to(state.seat, events.PlotsReturned(others))


def take_channel(state: State, effects: Effects) -> None:
    state.supply = Supply(state.supply.channels - 1, state.supply.chips)
    state.change_board(channels=state.board.channels + 1)
    effects.emit(events.ChannelTaken(state.seat))


def move_gardener(state: State, effects: Effects, q: int, r: int) -> None:
    start = SPOTS[state.garden.gardener]
    grew = state.garden.move_gardener(cell_at(q, r))
    effects.emit(events.GardenerMoved(state.seat, start, (q, r), grew))


def move_panda(state: State, effects: Effects, q: int, r: int, in_storm: bool = False) -> None:
    start = SPOTS[state.garden.panda]
    ate = state.garden.move_panda(cell_at(q, r))
    if ate:
        state.change_board(eaten=state.board.eaten.plus(ate))
    effects.emit(events.PandaMoved(state.seat, start, (q, r), ate, in_storm))


def draw_card(state: State, effects: Effects, deck: Deck) -> None:
    """Cards already met go under the deck. If all are met, the player keeps the top one."""
    cards, kept = state.decks[deck], 0
    if state.rules.redraw_met:
        unmet = (i for i, c in enumerate(cards) if not is_met(c, state.garden, state.board.eaten))
        kept = next(unmet, 0)
    state.decks = {**state.decks, deck: cards[kept + 1 :] + cards[:kept]}
    state.set_hand(state.seat, (*state.hands[state.seat], cards[kept]))
    state.quiet = 0
    effects.emit(events.CardDrawn(state.seat, deck))
    effects.emit_to(state.seat, events.CardKept(cards[kept], cards[:kept]))


def lay_channel(state: State, effects: Effects, span: Span) -> None:
    state.change_board(channels=state.board.channels - 1)
    effects.emit(events.ChannelLaid(state.seat, span, state.garden.lay_channel(edge_of(span))))


def place_chip(state: State, effects: Effects, kind: Improvement, q: int, r: int) -> None:
    state.change_board(chips=state.board.chips.plus(kind, -1))
    grew = state.garden.improve(cell_at(q, r), kind)
    effects.emit(events.ChipPlaced(state.seat, kind, (q, r), grew))


def claim(state: State, effects: Effects, card_id: str) -> None:
    card, hand = CARDS[card_id], state.hands[state.seat]
    held = hand.index(card_id)
    state.set_hand(state.seat, hand[:held] + hand[held + 1 :])
    state.change_board(done=(*state.board.done, card_id), score=state.board.score + card.points)
    state.quiet = 0
    if isinstance(card, PandaCard):
        state.change_board(eaten=pay(card, state.board.eaten))
        cells = []
    else:
        cells = [SPOTS[cell] for cell in cells_meeting(card, state.garden)]
    effects.show()
    effects.emit(events.CardClaimed(state.seat, card_id, card.points, tuple(cells)))
    if state.emperor is None and len(state.board.done) >= state.rules.goal:
        state.emperor = state.seat
        state.change_board(score=state.board.score + EMPEROR_POINTS)
        effects.emit(events.EmperorTaken(state.seat))
