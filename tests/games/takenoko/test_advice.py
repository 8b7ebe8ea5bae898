import pytest

from tests.games.takenoko.position import Position, random_game
from zootable.games.effects import Effects
from zootable.games.interface import Sight
from zootable.games.takenoko.components import CARDS, TILE_MIXES
from zootable.games.takenoko.hexes import SPOTS
from zootable.games.takenoko.objectives import is_met
from zootable.games.takenoko.previews import Preview
from zootable.games.takenoko.progress import Progress, progress
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.terms import COLOURS, Sections


def advice(position, seat=0):
    return TAKENOKO.advise(position.sight(seat))


def near(card, plots):
    return advice(Position(plots, hand=[card])).cards[0]


def outcome(state, action):
    """What really happens, in the terms of a preview."""
    then = TAKENOKO.copy(state)
    TAKENOKO.apply(then, action, Effects(lambda below: 0))
    grows, waters = set(), set()
    for cell, plot in then.garden.plots.items():
        before = state.garden.plots.get(cell)
        if (added := plot.bamboo - (before.bamboo if before else 0)) > 0:
            grows.add((*SPOTS[cell], added))
        if plot.watered and not (before and before.watered):
            waters.add(SPOTS[cell])
    had, has = state.board.eaten, then.boards[state.seat].eaten
    eats = next((colour for colour in COLOURS if has[colour] > had[colour]), None)
    completes = {
        card
        for card in state.hands[state.seat]
        if is_met(card, then.garden, has) and not is_met(card, state.garden, had)
    }
    return grows, waters, eats, completes


def test_every_preview_of_a_game_comes_true():
    completed = set()
    for setup, state, _ in random_game(11):
        views = TAKENOKO.public(state), TAKENOKO.private(state, state.seat)
        legal = TAKENOKO.legal(state)
        previews = TAKENOKO.advise(Sight(setup, state.seat, *views, legal, ())).previews
        for action, seen in zip(legal, previews, strict=True):
            told = set(seen.grows), set(seen.waters), seen.eats, set(seen.completes)
            assert (seen.action, told) == (action, outcome(state, action))
            completed |= {CARDS[card].deck for card in seen.completes}
    assert completed == {"plot", "gardener", "panda"}


def test_progress_agrees_with_the_rules_for_every_card():
    for move, (_, state, _) in enumerate(random_game(12)):
        for card in CARDS if move % 5 == 0 else ():
            report = progress(card, state.garden, state.board.eaten, "box")
            met = is_met(card, state.garden, state.board.eaten)
            assert report.met == (report.have == report.need) == (report.lacks is None) == met


def test_a_wasted_move_says_why():
    plots = {"1,0": "green enclosure 4", "2,0": "pink", "-1,0": "pink"}
    position = Position(plots).stand(panda=(-1, 0), gardener=(-1, 0))
    assert [p for p in advice(position).previews if p.wasted] == [
        Preview(("gardener", 0, 0), wasted="pond"),
        Preview(("gardener", 1, 0), wasted="full"),
        Preview(("gardener", 2, 0), wasted="dry"),
        Preview(("panda", 0, 0), wasted="pond"),
        Preview(("panda", 1, 0), wasted="enclosure"),
        Preview(("panda", 2, 0), wasted="bare"),
    ]


def test_a_pattern_names_its_good_dry_and_missing_cells():
    assert near("plot-line-pink", {"1,0": "pink", "0,1": "green", "2,0": "pink"}) == Progress(
        "plot-line-pink", 1, 3, False, "plots", ((1, 0),), ((2, 0),), missing=((3, 0, "pink"),)
    )


def test_a_whole_pattern_may_lack_water():
    report = near("plot-triangle-pink", dict.fromkeys(("1,0", "0,1", "1,1"), "pink"))
    assert (report.have, report.lacks, report.dry) == (2, "water", ((1, 1),))


def test_a_pattern_with_no_plot_yet_names_no_place():
    assert near("plot-line-pink", {"1,0": "green"}) == Progress(
        "plot-line-pink", 0, 3, lacks="plots"
    )


def test_a_pattern_whose_plots_are_used_up_is_impossible():
    pink = [plot for plot in TILE_MIXES["box"] if plot.colour == "pink"]
    apart = {f"{2 * i - 6},3": f"pink {plot.improvement or ''}" for i, plot in enumerate(pink)}
    assert near("plot-triangle-pink", apart).lacks == "impossible"


@pytest.mark.parametrize(
    ("card", "plots", "have", "lacks"),
    [
        ("gardener-pink-plain", {"1,0": "pink 3", "0,1": "pink 1"}, 3, "growth"),
        ("gardener-pink-plain", {"1,0": "pink enclosure 4"}, 0, "plots"),
        ("gardener-pink-plain", {"1,1": "pink"}, 0, "water"),
        ("gardener-pink-enclosure", {"1,0": "pink 0"}, 0, "improvement"),
        ("gardener-pink-group", {"1,0": "pink 3", "0,1": "pink 4"}, 5, "trimming"),
        ("gardener-pink-group", {"1,0": "pink 3", "0,1": "pink enclosure 4"}, 3, "plots"),
    ],
)
def test_what_a_gardener_card_lacks(card, plots, have, lacks):
    report = near(card, plots)
    assert (report.have, report.lacks) == (have, lacks)


def test_a_panda_card_names_the_missing_sections_on_anyones_turn():
    position = Position(hand=["panda-mixed"]).give(green=3).pass_turn()
    [report] = advice(position).cards
    assert (report.have, report.need, report.hungry) == (1, 3, Sections(yellow=1, pink=1))
    assert set(advice(position).closed.values()) == {"not_your_turn"}


def test_each_closed_move_has_its_reason():
    position = Position(hand=["panda-green"] * 5).stock(channels=0)
    assert advice(position).closed == {
        "take_channel": "supply_empty",
        "gardener": "nowhere_to_go",
        "panda": "nowhere_to_go",
        "draw_card": "hand_full",
        "lay_channel": "no_channel",
        "place_chip": "no_chip",
        "claim": "nothing_met",
        "end_turn": "actions_left",
    }
    assert set(advice(position.play("draw_plots")).closed.values()) == {"choice_pending"}
    closed = advice(position.play("place_plot", 0, 1, 0).give(channels=1, enclosure=1)).closed
    assert (closed["draw_plots"], closed["lay_channel"]) == ("already_used", "no_edge")
    assert closed["place_chip"] == "no_bare_plot"
    closed = advice(position.play("gardener", 1, 0).give(green=2)).closed
    assert (closed["panda"], closed["end_turn"]) == ("no_actions_left", "must_claim")
    TAKENOKO.stop(position.state)
    assert set(advice(position).closed.values()) == {"game_over"}


def test_a_panda_card_points_to_the_plots_that_would_feed_it():
    plots = {"1,0": "pink", "0,1": "pink enclosure", "-1,0": "pink 0", "0,-1": "green"}
    assert near("panda-pink", plots).food == ((1, 0),)


def test_a_stalk_whose_plots_are_used_up_is_impossible():
    plots = {f"{q},3": "pink" for q in range(4)}
    position = Position(plots, hand=["gardener-pink-plain"]).give(enclosure=3, fertilizer=1)
    for q, chip in enumerate(("enclosure", "enclosure", "enclosure", "fertilizer")):
        assert advice(position).cards[0].lacks == "water"
        position.play("place_chip", chip, q, 3)
    assert advice(position).cards[0].lacks == "impossible"
