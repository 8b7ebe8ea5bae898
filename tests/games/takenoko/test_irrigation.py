"""Channels and chips."""

from tests.games.takenoko.position import Position
from zootable.games.takenoko import events
from zootable.games.takenoko.terms import Plot

CORNER = {"1,0": "green", "0,1": "pink", "1,1": "yellow", "2,0": "green fertilizer"}


def test_a_channel_goes_from_the_supply_to_the_reserve():
    position = Position().play("take_channel")
    assert (position.view.supply.channels, position.board.channels) == (19, 1)


def test_no_channel_is_taken_from_an_empty_supply():
    assert "take_channel" not in Position().stock(channels=0).verbs()


def test_laying_needs_a_channel_in_the_reserve():
    assert "lay_channel" not in Position(CORNER).verbs()


def test_a_first_channel_starts_at_the_pond_between_two_plots():
    assert Position(CORNER).give(channels=1).legal("lay_channel") == [(0, 1, 1, 0)]
    assert Position({"1,0": "green"}).give(channels=1).legal("lay_channel") == []


def test_a_channel_continues_from_another_one_to_an_edge():
    position = Position(CORNER).give(channels=2).play("lay_channel", 0, 1, 1, 0)
    assert position.legal("lay_channel") == [(0, 1, 1, 1), (1, 0, 1, 1)]


def test_a_watershed_feeds_no_channel():
    position = Position(CORNER | {"1,1": "yellow watershed"}).give(channels=1)
    assert position.legal("lay_channel") == [(0, 1, 1, 0)]


def test_only_a_channel_on_its_edge_waters_a_plot_which_then_shoots_once():
    position = Position(CORNER).give(channels=3).play("lay_channel", 0, 1, 1, 0)
    assert not position.view.plots["1,1"].watered
    position.play("lay_channel", 1, 0, 1, 1)
    assert position.heard() == [events.ChannelLaid(0, (1, 0, 1, 1), ((1, 1, 1),))]
    position.play("lay_channel", 0, 1, 1, 1)
    assert position.heights() == {"1,0": 1, "0,1": 1, "1,1": 1, "2,0": 0}


def test_one_channel_can_start_both_its_plots():
    # In play, whatever feeds a channel has watered one of its plots, so this one is forced.
    garden = Position({"1,1": "green", "2,0": "pink"}).state.garden
    assert garden.lay_channel(tuple(garden.plots)) == ((1, 1, 1), (2, 0, 1))


def test_free_moves_cost_no_action_and_may_follow_the_last_one():
    position = Position(CORNER).give(enclosure=1).play("take_channel").play("gardener", 1, 0)
    position.play("lay_channel", 0, 1, 1, 0).play("place_chip", "enclosure", 1, 1)
    assert position.view.used == ("take_channel", "gardener")
    assert (position.board.channels, position.board.chips.enclosure) == (0, 0)


def test_no_free_move_while_a_choice_is_pending():
    position = Position(CORNER, hand=["panda-green"], weather="storm")
    assert position.give(channels=1, enclosure=1, green=2).verbs() == {"storm", "skip"}


def test_a_chip_needs_a_plot_with_no_improvement_and_no_bamboo():
    assert Position(CORNER).give(enclosure=1).legal("place_chip") == [("enclosure", 1, 1)]


def test_a_plot_eaten_bare_takes_a_chip_and_does_not_shoot_again():
    position = Position({"1,0": "green"}).give(watershed=1).play("panda", 1, 0)
    position.play("place_chip", "watershed", 1, 0)
    assert position.view.plots["1,0"] == Plot("green", "watershed", 0, True)


def test_a_watershed_chip_waters_a_dry_plot():
    position = Position(CORNER).give(watershed=1).play("place_chip", "watershed", 1, 1)
    assert position.view.plots["1,1"] == Plot("yellow", "watershed", 1, True)
    assert position.heard() == [events.ChipPlaced(0, "watershed", (1, 1), ((1, 1, 1),))]
