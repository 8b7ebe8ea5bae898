"""The weather, the actions of a turn, and the end."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games.takenoko.position import DEFAULTS, Position
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.games.takenoko import events
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.terms import Sections
from zootable_protocol.events import TurnBegan

GARDEN = {"1,0": "green", "0,1": "pink 4", "1,1": "yellow", "-1,1": "green fertilizer"}


def one_card_short(players=2, done=8, **options):
    position = Position(hand=["panda-green"], players=players, **options).give(green=2)
    position.state.change_board(done=("plot-line-green",) * done)
    return position


def test_no_weather_on_each_players_first_turn():
    position = Position(players=3)
    position.state = TAKENOKO.setup(Setup(3, 1, DEFAULTS), Effects(Random(0).randrange))
    turns = []
    for _ in range(4):
        turns.append((TAKENOKO.turn(position.state), position.view.weather))
        position.pass_turn(roll="sun")
    assert turns == [(1, None), (2, None), (0, None), (1, "sun")]


def test_the_turn_passes_before_the_die_is_rolled():
    position = Position().pass_turn(roll="storm")
    assert position.heard() == [TurnBegan(1), events.WeatherRolled(1, "storm")]


def test_a_turn_is_two_actions_of_different_kinds():
    position = Position(GARDEN).play("take_channel")
    assert position.verbs() == {"draw_plots", "gardener", "panda", "draw_card", "lay_channel"}
    assert position.play("panda", 1, 0).verbs() == {"lay_channel", "end_turn"}


def test_the_turn_may_end_early_when_no_action_is_left():
    position = Position().stock(channels=1).stack(plot=[], gardener=[], panda=[])
    position.state.pile = ()
    assert position.legal() == [("take_channel",)]
    assert position.play("take_channel").legal() == [("end_turn",)]
    assert position.play("end_turn").legal() == [("end_turn",)]


def test_the_sun_gives_a_third_different_action_that_may_be_left():
    position = Position(GARDEN, weather="sun").play("panda", 1, 0).play("gardener", 1, 0)
    assert position.verbs() == {"draw_plots", "take_channel", "draw_card", "end_turn"}
    assert position.play("draw_card", "panda").legal() == [("end_turn",)]


def test_the_wind_lets_the_two_actions_be_the_same():
    position = Position(weather="wind").play("take_channel")
    assert position.verbs() == {"draw_plots", "take_channel", "draw_card"}
    assert position.play("take_channel").legal() == [("end_turn",)]


def test_rain_grows_one_watered_plot_below_four():
    position = Position(GARDEN, weather="rain")
    assert position.legal() == [("rain", 1, 0), ("rain", -1, 1), ("skip",)]
    assert position.play("rain", -1, 1).heights() == {"1,0": 1, "0,1": 4, "1,1": 0, "-1,1": 4}
    assert position.view.pending is None


def test_rain_with_nothing_to_grow_leaves_nothing_pending():
    view = Position({"1,0": "green 4", "2,0": "pink"}, weather="rain").view
    assert (view.weather, view.pending) == ("rain", None)


def test_a_storm_sends_the_panda_to_any_tile_its_own_and_the_pond_included():
    position = Position(GARDEN, weather="storm").stand(panda=(0, 1))
    assert set(position.legal("storm")) == {(0, 0), (1, 0), (0, 1), (1, 1), (-1, 1)}
    assert position.play("storm", 0, 1).board.eaten == Sections(pink=1)
    assert position.heard() == [events.PandaMoved(0, (0, 1), (0, 1), "pink", storm=True)]


def test_a_storm_is_not_the_panda_action():
    position = Position(GARDEN, weather="storm").play("storm", 0, 1)
    assert position.view.used == ()
    assert position.play("panda", 1, 0).board.eaten == Sections(green=1, pink=1)


def test_clouds_give_a_chip_that_the_supply_has():
    position = Position().stock(watershed=1).pass_turn().pass_turn(roll="clouds")
    assert position.legal() == [("take_chip", "watershed"), ("skip",)]
    position.play("take_chip", "watershed")
    assert (position.board.chips.watershed, position.view.supply.chips.watershed) == (1, 0)


def test_clouds_without_chips_are_a_choice_of_four_faces():
    position = Position().stock().pass_turn(roll="clouds")
    assert position.legal() == [("weather", face) for face in ("sun", "rain", "wind", "storm")]


def test_any_weather_must_be_chosen_and_offers_clouds_while_a_chip_is_left():
    four = [("weather", face) for face in ("sun", "rain", "wind", "storm")]
    assert Position(weather="any").legal() == [*four, ("weather", "clouds")]
    assert Position(weather="any").stock().legal() == four


@pytest.mark.parametrize(
    ("face", "pending"),
    [("sun", None), ("wind", None), ("rain", "rain"), ("storm", "storm"), ("clouds", "chip")],
)
def test_a_chosen_face_is_the_one_in_force(face, pending):
    view = Position(GARDEN, weather="any").play("weather", face).view
    assert (view.weather, view.pending, view.allowance) == (face, pending, 2 + (face == "sun"))


@pytest.mark.parametrize("face", ["rain", "storm", "clouds"])
def test_rain_a_storm_or_a_chip_may_be_declined(face):
    position = Position(GARDEN, weather=face)
    before = position.view
    assert position.play("skip").view == replace(before, pending=None)


@pytest.mark.parametrize(
    ("players", "short", "goal"), [(2, False, 9), (3, False, 8), (4, False, 7), (3, True, 5)]
)
def test_the_emperor_goes_at_once_to_the_first_with_enough_cards(players, short, goal):
    early = one_card_short(players, goal - 2, short=short).play("claim", "panda-green")
    assert (early.view.emperor, early.view.goal) == (None, goal)
    position = one_card_short(players, goal - 1, short=short).play("claim", "panda-green")
    assert (position.view.emperor, position.board.score) == (0, 3 + 2)
    assert "draw_plots" in position.verbs()


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("first", [0, 1])
def test_every_other_player_has_exactly_one_more_turn(players, first):
    position = one_card_short(players)
    position.state.rules = replace(position.state.rules, first=first)
    position.play("claim", "panda-green")
    turns = []
    while (seat := TAKENOKO.turn(position.state)) is not None:
        turns.append((seat, position.view.turns_left))
        position.pass_turn()
    assert turns == [(seat, players - seat) for seat in range(players)]
    assert (position.view.ending, position.legal()) == ("emperor", [])


def test_there_is_one_emperor():
    position = one_card_short()
    position.state.emperor = 1
    position.play("claim", "panda-green")
    assert (position.view.emperor, position.board.score) == (1, 3)


@pytest.mark.parametrize(
    ("tie_break", "second", "score", "winners"),
    [
        ("cards", ("panda-mixed", "plot-line-green"), 9, (1,)),
        ("cards", ("panda-mixed", "plot-line-green"), 8, (0,)),
        ("cards", ("panda-pink", "panda-pink"), 8, (0, 1)),
        ("points", ("panda-mixed", "plot-line-green"), 8, (0, 1)),
        ("points", ("panda-green", "panda-yellow"), 8, (1,)),
    ],
)
def test_a_tie_goes_by_panda_cards_and_is_otherwise_shared(tie_break, second, score, winners):
    state = Position(tie_break=tie_break).state
    state.change_board(done=("panda-green", "panda-green", "plot-bend-green"), score=8)
    state.boards[1] = replace(state.boards[1], done=second, score=score)
    result = TAKENOKO.standing(state)
    assert (result.scores, result.winners) == ((8, score), winners)


def quiet_turns_to_the_end(position):
    turns = 0
    while position.legal():
        position.pass_turn()
        turns += 1
    return turns


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ten_quiet_rounds_end_the_game(players):
    position = Position(players=players)
    assert quiet_turns_to_the_end(position) == 10 * players
    assert (position.view.ending, position.heard()) == ("stall", [events.Stalled()])


@pytest.mark.parametrize(
    ("moves", "turns"),
    [
        ([("draw_plots",), ("place_plot", 0, 0, -1)], 21),
        ([("draw_card", "plot")], 21),
        ([("claim", "panda-green")], 21),
        ([("take_channel",), ("lay_channel", 0, 1, 1, 0), ("panda", 1, 0)], 1),
    ],
)
def test_only_a_plot_a_draw_or_a_claim_restarts_the_count(moves, turns):
    position = Position(GARDEN, hand=["panda-green"], must_claim=False).give(green=2)
    position.state.quiet = 20
    for move in moves:
        position.play(*move)
    assert quiet_turns_to_the_end(position) == turns


def test_the_table_is_warned_after_one_quiet_round():
    position = Position()
    assert [position.pass_turn().view.turns_left for _ in range(3)] == [None, 18, 17]


def test_the_last_round_is_never_cut_short_by_quiet():
    position = Position(players=3)
    position.state.emperor, position.state.quiet = 0, 30
    assert quiet_turns_to_the_end(position) == 3


def test_stopping_in_the_middle_of_a_choice_leaves_a_clean_view():
    position = Position(weather="sun").play("draw_plots")
    TAKENOKO.stop(position.state)
    view = position.view
    assert (view.pending, view.weather, view.pile, view.ending) == (None, None, 27, "stopped")
    assert (position.sight().private.drawn, position.legal()) == ((), [])
    assert TAKENOKO.turn(position.state) is None
