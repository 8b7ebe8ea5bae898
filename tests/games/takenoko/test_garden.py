"""Laying plots, and the gardener's and the panda's moves."""

from tests.games.takenoko.position import SHORE, Position
from zootable.games.takenoko import events
from zootable.games.takenoko.hexes import NAMED
from zootable.games.takenoko.terms import Plot, Sections

GREEN, YELLOW, PINK = Plot("green"), Plot("yellow"), Plot("pink")


def drawing(position, *plots):
    position.state.pile = plots
    return position.play("draw_plots")


def sites(position):
    return {f"{q},{r}" for _, q, r, *_ in position.legal("place_plot")}


def test_three_plots_are_drawn_and_only_placing_one_is_legal():
    position = drawing(Position(), GREEN, YELLOW, PINK, GREEN)
    assert position.sight().private.drawn == (GREEN, YELLOW, PINK)
    assert (position.view.pending, position.view.pile) == ("plot", 1)
    assert position.verbs() == {"place_plot"}


def test_the_others_go_under_the_pile_in_the_order_drawn():
    last = Plot("pink", "enclosure")
    position = drawing(Position(), GREEN, YELLOW, PINK, last).play("place_plot", 1, 1, 0)
    assert position.state.pile == (last, GREEN, PINK)
    assert position.view.plots["1,0"].colour == "yellow"


def test_a_short_pile_gives_what_is_left_and_an_empty_one_nothing():
    position = drawing(Position(weather="wind"), PINK)
    assert {index for index, _, _ in position.legal("place_plot")} == {0}
    assert "draw_plots" not in position.play("place_plot", 0, 1, 0).verbs()


def test_a_plot_must_touch_the_pond_or_two_plots():
    assert sites(drawing(Position({"1,0": "green"}), GREEN)) == set(SHORE) - {"1,0"}
    two = Position({"1,0": "green", "0,1": "pink"})
    assert sites(drawing(two, GREEN)) == set(SHORE) - {"1,0", "0,1"} | {"1,1"}


def test_a_plot_by_the_pond_is_watered_and_shoots():
    position = drawing(Position(), GREEN).play("place_plot", 0, 1, 0)
    assert position.view.plots == {"1,0": Plot("green", None, 1, True)}
    assert position.heard() == [events.PlotPlaced(0, (1, 0), "green", grew=((1, 0, 1),))]


def test_a_plot_away_from_the_pond_is_dry_unless_it_has_a_watershed():
    for plot, laid in ((GREEN, (0, False)), (Plot("green", "watershed"), (1, True))):
        position = drawing(Position({"1,0": "pink", "0,1": "pink"}), plot)
        placed = position.play("place_plot", 0, 1, 1).view.plots["1,1"]
        assert (placed.bamboo, placed.watered) == laid


def test_a_chip_goes_on_a_plain_plot_before_its_first_shoot():
    position = drawing(Position().give(fertilizer=1), GREEN, Plot("pink", "enclosure"))
    assert {move[0] for move in position.legal("place_plot") if len(move) == 4} == {0}
    position.play("place_plot", 0, 1, 0, "fertilizer")
    assert position.view.plots["1,0"] == Plot("green", "fertilizer", 2, True)
    assert (position.board.chips.fertilizer, position.view.chipped) == (0, ((1, 0),))


def test_the_longest_possible_garden_stays_on_the_grid():
    position = Position(hand=["plot-line-green"])
    for step in range(27):
        position.lay(NAMED[f"{step // 2 + 1},{-(step % 2)}"], "green")
    assert (14, 0) in position.legal("panda")
    assert "14,-1" in sites(drawing(position, GREEN))


def test_figures_go_in_straight_lines_and_never_over_a_gap():
    plots = dict.fromkeys(("1,0", "0,1", "1,1", "2,0", "-1,0", "-1,2", "1,2"), "green")
    position = Position(plots).stand(panda=(1, 0), gardener=(-1, 0))
    assert set(position.legal("panda")) == {
        (0, 0),
        (-1, 0),
        (2, 0),
        (0, 1),
        (-1, 2),
        (1, 1),
        (1, 2),
    }
    # He crosses the pond and the panda, but (-1, 2) lies beyond a gap.
    assert set(position.legal("gardener")) == {(0, 0), (1, 0), (2, 0)}


def test_no_figure_moves_before_there_is_a_plot():
    assert Position().verbs() == {"draw_plots", "take_channel", "draw_card"}


def test_the_gardener_grows_his_plot_and_its_watered_neighbours_of_that_colour():
    plots = {"1,0": "green", "0,1": "green", "1,-1": "pink", "1,1": "green", "-1,1": "green"}
    position = Position(plots).play("gardener", 1, 0)
    assert position.heights() == {"1,0": 2, "0,1": 2, "1,-1": 1, "1,1": 0, "-1,1": 1}
    assert position.heard() == [events.GardenerMoved(0, (0, 0), (1, 0), ((1, 0, 1), (0, 1, 1)))]


def test_the_gardener_grows_neighbours_even_from_a_dry_plot():
    position = Position({"1,0": "green", "2,0": "green"}).play("gardener", 2, 0)
    assert position.heights() == {"1,0": 2, "2,0": 0}


def test_nothing_grows_from_the_pond():
    position = Position({"1,0": "green"}).stand(gardener=(1, 0)).play("gardener", 0, 0)
    assert position.heights() == {"1,0": 1}


def test_a_fertilizer_adds_two_and_no_stalk_passes_four():
    plots = {"1,0": "green fertilizer 1", "0,1": "green fertilizer 3", "1,-1": "green 4"}
    position = Position(plots).play("gardener", 1, 0)
    assert position.heights() == {"1,0": 3, "0,1": 4, "1,-1": 4}
    assert position.heard()[0].grew == ((1, 0, 2), (0, 1, 1))


def test_the_panda_eats_one_section_where_it_stops():
    position = Position({"1,0": "green 2", "2,0": "pink wet 3"}).play("panda", 2, 0)
    assert position.heights() == {"1,0": 2, "2,0": 2}
    assert position.board.eaten == Sections(pink=1)
    assert position.heard() == [events.PandaMoved(0, (0, 0), (2, 0), "pink")]


def test_nothing_is_eaten_on_an_enclosure_a_bare_plot_or_the_pond():
    for target in ((1, 0), (2, 0), (0, 0)):
        position = Position({"1,0": "green enclosure 2", "2,0": "pink", "-1,0": "green"})
        position.stand(panda=(-1, 0)).play("panda", *target)
        assert position.heights() == {"1,0": 2, "2,0": 0, "-1,0": 1}
        assert position.board.eaten == Sections()


def test_sections_never_run_out():
    position = Position({"1,0": "pink"}).give(pink=99).play("gardener", 1, 0).play("panda", 1, 0)
    assert position.board.eaten.pink == 100
