"""How a turn begins and ends, and how the game does."""

from zootable.games.effects import Effects
from zootable_protocol.terms import Result

from .components import CARDS
from .events import Stalled, WeatherRolled
from .legal import kinds_in
from .state import State
from .terms import DIE, Ending, Weather


def begin_turn(state: State, effects: Effects, seat: int) -> None:
    state.seat = seat
    state.round += seat == state.rules.first
    state.quiet += 1
    state.used = ()
    effects.pass_turn(seat)
    if state.round > 1:
        face = DIE[effects.chance(len(DIE))]
        effects.emit(WeatherRolled(seat, face))
        set_weather(state, face)


def set_weather(state: State, face: Weather) -> None:
    state.weather = face
    match face:
        case "sun" | "wind":
            state.pending = None
        case "rain":
            state.pending = "rain" if state.garden.rain_sites() else None
        case "storm":
            state.pending = "storm"
        case "clouds":
            state.pending = "chip" if kinds_in(state.supply.chips) else "weather"
        case "any":
            state.pending = "weather"


def end_turn(state: State, effects: Effects) -> None:
    following = (state.seat + 1) % state.rules.players
    if following == state.emperor:
        finish(state, "emperor")
    elif state.emperor is None and state.quiet >= state.rules.stall_turns:
        effects.emit(Stalled())
        finish(state, "stall")
    else:
        begin_turn(state, effects, following)


def finish(state: State, ending: Ending = "stopped") -> None:
    state.ending = state.ending or ending
    state.weather = state.pending = None
    state.used = ()
    state.pile += state.drawn
    state.drawn = ()


def turns_left(state: State) -> int | None:
    """Turns until the end, this one included, once an end is in sight."""
    rules = state.rules
    if state.ending:
        return None
    if state.emperor is not None:
        return (state.emperor - state.seat - 1) % rules.players + 1
    return rules.stall_turns - state.quiet + 1 if state.quiet > rules.players else None


def standing(state: State) -> Result:
    ranks = []
    for board in state.boards:
        pandas = [CARDS[card].points for card in board.done if CARDS[card].deck == "panda"]
        ranks.append(
            (board.score, len(pandas) if state.rules.tie_break == "cards" else sum(pandas))
        )
    return Result(
        scores=tuple(board.score for board in state.boards),
        winners=tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks)),
    )
