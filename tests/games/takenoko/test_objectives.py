"""When cards are met, and drawing and claiming them."""

import pytest

from tests.games.takenoko.position import Position
from zootable.games.takenoko import events
from zootable.games.takenoko.components import FULL_DECKS
from zootable.games.takenoko.terms import COLOURS, Backs, Sections

SHAPES = {
    "line": ((0, 0), (0, 1), (0, 2)),
    "bend": ((0, 0), (-1, 1), (-1, 2)),
    "triangle": ((0, 0), (0, 1), (-1, 1)),
    "rhombus": ((0, 0), (0, 1), (-1, 1), (-1, 2)),
}
PATTERNS = {
    f"plot-{shape}-{colour}": dict.fromkeys(cells, colour)
    for shape, cells in SHAPES.items()
    for colour in COLOURS
} | {
    f"plot-rhombus-{one}-{two}": dict(zip(SHAPES["rhombus"], (one, one, two, two), strict=True))
    for one, two in (("green", "yellow"), ("green", "pink"), ("pink", "yellow"))
}


def met(card, plots):
    return Position(plots, hand=[card]).legal("claim") == [(card,)]


def far_away(pattern):
    return {f"{q + 4},{r - 1}": f"{colour} wet" for (q, r), colour in pattern.items()}


@pytest.mark.parametrize("card", FULL_DECKS["plot"])
def test_a_pattern_is_met_in_all_six_rotations(card):
    pattern = PATTERNS[card]
    for _ in range(6):
        assert met(card, far_away(pattern))
        pattern = {(-r, q + r): colour for (q, r), colour in pattern.items()}


@pytest.mark.parametrize("card", FULL_DECKS["plot"])
def test_every_cell_of_a_pattern_needs_water_and_its_colour(card):
    plots = far_away(PATTERNS[card])
    for name, words in plots.items():
        assert not met(card, plots | {name: words.removesuffix(" wet")})
        assert not met(card, plots | {name: "green wet" if "pink" in words else "pink wet"})


def test_one_shape_is_not_another():
    for card in ("plot-line-green", "plot-bend-green", "plot-triangle-green"):
        meeting = [other for other, cells in PATTERNS.items() if met(card, far_away(cells))]
        assert [other for other in meeting if "rhombus" not in other] == [card]


def test_a_pattern_is_never_mirrored():
    mirrored = {(r, q): colour for (q, r), colour in PATTERNS["plot-rhombus-green-pink"].items()}
    assert not met("plot-rhombus-green-pink", far_away(mirrored))


@pytest.mark.parametrize("colour", COLOURS)
@pytest.mark.parametrize("ground", ["fertilizer", "watershed", "enclosure", "plain"])
def test_a_tall_stalk_needs_its_colour_height_and_ground(colour, ground):
    stalks = [
        f"{hue} {kind} {height}"
        for hue in COLOURS
        for kind in ("fertilizer", "watershed", "enclosure", "")
        for height in (3, 4)
    ]
    meeting = [stalk for stalk in stalks if met(f"gardener-{colour}-{ground}", {"1,0": stalk})]
    assert meeting == [f"{colour} {ground.replace('plain', '')} 4"]


@pytest.mark.parametrize(("colour", "count"), [("green", 4), ("yellow", 3), ("pink", 2)])
def test_a_group_needs_enough_stalks_of_exactly_three_on_any_plots(colour, count):
    def stalks(*heights):
        return {f"{q},2": f"{colour} watershed {height}" for q, height in enumerate(heights)}

    card, others = f"gardener-{colour}-group", [3] * (count - 1)
    assert met(card, stalks(*others) | {"-1,0": f"{colour} 3"})
    assert met(card, stalks(*others, 3, 3, 4))
    assert not met(card, stalks(*others, 4, 2))


@pytest.mark.parametrize(
    ("card", "price"),
    [(f"panda-{colour}", {colour: 2}) for colour in COLOURS]
    + [("panda-mixed", dict.fromkeys(COLOURS, 1))],
)
def test_a_panda_card_is_paid_from_the_reserve(card, price):
    assert Position(hand=[card]).give(**price).play("claim", card).board.eaten == Sections()
    for colour in price:
        short = dict.fromkeys(COLOURS, 5) | {colour: price[colour] - 1}
        assert Position(hand=[card]).give(**short).legal("claim") == []


def test_a_claim_scores_at_once_is_shown_to_all_and_leaves_the_bamboo():
    card = "gardener-pink-plain"
    position = Position({"1,0": "pink 4"}, hand=[card]).play("claim", card)
    assert (position.board.done, position.board.score, position.hand) == ((card,), 7, ())
    assert (position.heights(), position.view.used) == ({"1,0": 4}, ())
    assert position.heard() == [events.CardClaimed(0, card, 7, ((1, 0),))]
    assert None in position.effects.shown_to


def test_twin_cards_are_one_action_and_are_claimed_one_at_a_time():
    position = Position(hand=["panda-green", "panda-green"]).give(green=3)
    assert position.legal("claim") == [("panda-green",)]
    assert position.play("claim", "panda-green").hand == ("panda-green",)
    assert position.legal("claim") == []


def test_a_met_card_must_be_claimed_before_the_turn_ends():
    for must_claim in (True, False):
        position = Position(hand=["panda-pink"], must_claim=must_claim).give(pink=2)
        position.play("take_channel").play("draw_card", "plot")
        assert ("end_turn" not in position.verbs()) == must_claim


def test_the_top_card_is_drawn_and_the_table_sees_only_its_back():
    position = Position().stack(panda=["panda-pink", "panda-green"]).play("draw_card", "panda")
    assert position.hand == ("panda-pink",)
    assert (position.board.hand, position.view.decks.panda) == (Backs(panda=1), 1)
    assert position.heard(1) == [events.CardDrawn(0, "panda")]


def test_no_card_is_drawn_to_a_hand_of_five():
    assert Position(hand=["panda-green"] * 4).legal("draw_card")
    assert not Position(hand=["panda-green"] * 5).legal("draw_card")


def test_no_card_is_drawn_from_an_empty_deck():
    assert Position().stack(gardener=[]).legal("draw_card") == [("plot",), ("panda",)]


def test_the_three_decks_are_one_kind_of_action():
    assert not Position().play("draw_card", "plot").legal("draw_card")


def test_met_cards_go_under_the_deck_unseen_by_the_others():
    deck = ["panda-green", "panda-pink", "panda-mixed", "panda-yellow"]
    position = Position().give(green=2, pink=2).stack(panda=deck).play("draw_card", "panda")
    assert position.state.decks["panda"] == ("panda-yellow", "panda-green", "panda-pink")
    assert position.heard(0)[1] == events.CardKept("panda-mixed", ("panda-green", "panda-pink"))
    assert position.heard(1) == [events.CardDrawn(0, "panda")]


def test_a_card_met_in_the_garden_is_redrawn_too():
    deck = ["gardener-pink-plain", "gardener-pink-group"]
    position = Position({"1,0": "pink 4"}).stack(gardener=deck).play("draw_card", "gardener")
    assert position.hand == ("gardener-pink-group",)


def test_the_top_card_is_kept_if_the_whole_deck_is_met():
    position = Position().give(green=2, pink=2).stack(panda=["panda-pink", "panda-green"])
    assert position.play("draw_card", "panda").hand == ("panda-pink",)


def test_without_redraw_a_met_card_is_kept():
    position = Position(redraw_met=False).give(pink=2).stack(panda=["panda-pink", "panda-green"])
    assert position.play("draw_card", "panda").legal("claim") == [("panda-pink",)]
