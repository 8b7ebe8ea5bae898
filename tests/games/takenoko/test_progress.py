"""Card notes: particular positions, and then every card against the referee over whole games."""

from collections import Counter

import pytest
from msgspec.structs import asdict

from tests.bots.takenoko.arena import moves_of
from tests.games.takenoko import referee
from tests.games.takenoko.position import SHORE, Position
from zootable.games.interface import Sight
from zootable.games.takenoko.components import CARDS, TILE_MIXES
from zootable.games.takenoko.needs import Progress, Stalk
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.terms import Sections
from zootable.games.takenoko.views import TakenokoPrivate


def notes(position):
    return TAKENOKO.advise(position.sight()).cards


def near(card, plots):
    return notes(Position(plots, hand=[card]))[0]


def test_a_pattern_names_its_good_dry_and_missing_cells():
    report = near("plot-line-pink", {"1,0": "pink", "0,1": "green", "2,0": "pink"})
    assert (report.have, report.lacks, report.good, report.dry) == (
        1,
        "plots",
        ((1, 0),),
        ((2, 0),),
    )
    assert (report.to_lay, report.missing) == (1, ((3, 0, "pink"),))
    assert report.missing_dry == report.unsupported == ((3, 0),)


def test_a_place_that_takes_its_plot_now_beats_one_that_needs_a_neighbour_first():
    report = near(
        "plot-line-pink",
        {"1,0": "pink", "2,-1": "pink", "0,1": "green", "2,0": "pink", "3,-1": "green"},
    )
    assert (report.to_lay, report.unsupported) == (1, ())


def test_a_whole_pattern_may_lack_water():
    report = near("plot-triangle-pink", dict.fromkeys(("1,0", "0,1", "1,1"), "pink"))
    assert (report.have, report.lacks, report.dry) == (2, "water", ((1, 1),))


def test_a_pattern_with_no_plot_yet_names_no_place():
    assert near("plot-line-pink", {"1,0": "green"}) == Progress(
        "plot-line-pink", 0, 3, lacks="plots", to_lay=3
    )


def test_a_pattern_whose_plots_are_used_up_is_impossible():
    pink = [plot for plot in TILE_MIXES["box"] if plot.colour == "pink"]
    apart = {f"{2 * i - 6},3": f"pink {plot.improvement or ''}" for i, plot in enumerate(pink)}
    assert near("plot-triangle-pink", apart).lacks == "impossible"


def all_the_pink(*spots):
    """The box's pink plots: plain ones on these spots, and the rest apart and far from water."""
    box = [plot.improvement or "" for plot in TILE_MIXES["box"] if plot.colour == "pink"]
    spots += tuple(f"{2 * n - 6},7" for n in range(len(box) - len(spots)))
    return {spot: f"pink {printed}" for spot, printed in zip(spots, sorted(box), strict=True)}


@pytest.mark.parametrize(
    ("card", "spots"),
    [
        ("plot-line-pink", ("1,0", "2,0", "3,0")),
        ("plot-triangle-pink", ("1,1", "2,0", "2,1")),
        ("gardener-pink-plain", ("3,0",)),
    ],
)
def test_a_card_is_impossible_once_the_channels_left_cannot_reach_it(card, spots):
    position = Position(all_the_pink(*spots), hand=[card])
    assert notes(position.stock(5))[0].lacks == "water"
    assert notes(position.stock(1).give(seat=1, channels=4))[0].lacks == "water"
    assert notes(position.stock(3).give(seat=1))[0].lacks == "impossible"
    assert notes(position.stock(3, watershed=1))[0].lacks == "water"


def test_a_pattern_that_is_not_begun_is_impossible_with_no_way_to_water_it():
    position = Position(dict.fromkeys(SHORE, "green"), hand=["plot-line-pink"])
    assert notes(position.stock(0, watershed=2))[0].lacks == "plots"
    assert notes(position.stock(0, watershed=1))[0].lacks == "impossible"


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


def test_a_panda_card_points_to_the_plots_that_would_feed_it():
    plots = {"1,0": "pink", "0,1": "pink enclosure", "-1,0": "pink 0", "0,-1": "green"}
    assert near("panda-pink", plots).food == ((1, 0),)


def test_a_stalk_whose_plots_are_used_up_is_impossible():
    plots = {f"{q},3": "pink" for q in range(4)}
    position = Position(plots, hand=["gardener-pink-plain"]).give(enclosure=3, fertilizer=1)
    for q, chip in enumerate(("enclosure", "enclosure", "enclosure", "fertilizer")):
        assert notes(position)[0].lacks == "water"
        position.play("place_chip", chip, q, 3)
    assert notes(position)[0].lacks == "impossible"


@pytest.mark.parametrize(
    ("card", "plot", "steps"),
    [
        ("group", "pink 4", ("trim",)),
        ("group", "pink fertilizer 2", ("grow", "trim")),
        ("group", "pink fertilizer 1", ("grow",)),
        ("enclosure", "pink 2", ("clear", "chip", "grow")),
    ],
)
def test_the_steps_that_a_stalk_takes(card, plot, steps):
    assert near(f"gardener-pink-{card}", {"1,0": plot}).stalks == (Stalk((1, 0), steps),)


def test_stalks_to_eat_down_and_to_grow_are_told_apart():
    plots = {"1,0": "green 4", "0,1": "green 1", "-1,0": "green 3", "1,1": "green"}
    assert {s.at: s.steps for s in near("gardener-green-group", plots).stalks} == {
        (1, 0): ("trim",),
        (0, 1): ("grow",),
        (1, 1): ("water", "grow"),
    }


def test_a_card_asks_for_a_chip_only_while_there_is_one():
    def note(position):
        [report] = notes(position)
        return report.lacks, report.chip, report.in_pile

    position = Position({"1,0": "pink 0"}, hand=["gardener-pink-watershed"])
    assert note(position) == ("improvement", "supply", 1)
    assert note(position.stock().give(watershed=1)) == ("improvement", "reserve", 1)
    assert note(position.give().give(seat=1, watershed=1)) == ("plots", None, 1)
    position = Position({"1,0": "pink 0"}, hand=["gardener-pink-watershed"]).stock()
    assert note(position) == ("plots", None, 1)


def test_of_two_like_panda_cards_with_bamboo_for_one_the_second_is_short():
    first, second = notes(Position(hand=["panda-pink"] * 2).give(pink=3))
    assert (first.met, first.as_copy, first.competes) == (True, None, False)
    assert (second.as_copy.have, second.as_copy.hungry) == (1, Sections(pink=1))
    assert notes(Position(hand=["panda-pink"] * 2).give(pink=4))[1].as_copy.met


@pytest.mark.parametrize(("pink", "competes"), [(2, True), (3, False)])
def test_unlike_panda_cards_say_when_they_want_the_same_bamboo(pink, competes):
    position = Position(hand=["panda-pink", "panda-mixed"]).give(green=1, yellow=1, pink=pink)
    assert [(note.met, note.competes) for note in notes(position)] == [(True, competes)] * 2


def check_pattern(card, note, state, plots):
    fewest = referee.fewest_plots(card, state)
    assert (note.lacks == "impossible") == (fewest is None)
    assert note.to_lay == (fewest or 0)
    gaps = {(q, r): colour for q, r, colour in note.missing}
    if place := {spot: plots[spot]["colour"] for spot in note.good + note.dry} | gaps:
        assert place in referee.begun_places(card, plots)
        assert (len(gaps), gaps.keys() & plots) == (note.to_lay, set())
        assert set(note.dry) == {s for s in place.keys() & plots if not plots[s]["watered"]}
        assert set(note.missing_dry) == gaps.keys() - referee.AROUND
        assert set(note.unsupported) == referee.left_empty(gaps, plots)


def follow(steps, card, plot):
    """A plot after a stalk's steps, each of which must be both possible and called for."""
    plot = dict(plot)
    for step in steps:
        if step in ("clear", "trim"):
            assert plot["bamboo"] > (0 if step == "clear" else card.height)
            assert plot["improvement"] != "enclosure"
            plot["bamboo"] = 0 if step == "clear" else plot["bamboo"] - 1
        elif step == "chip":
            assert (plot["bamboo"], plot["improvement"]) == (0, None)
            plot["improvement"] = card.ground
            plot["watered"] |= card.ground == "watershed"
        elif step == "water":
            assert not plot["watered"]
            plot["watered"] = True
        else:
            assert plot["watered"]
            assert plot["bamboo"] < card.height
            while plot["bamboo"] < card.height:
                plot["bamboo"] = min(plot["bamboo"] + 1 + (plot["improvement"] == "fertilizer"), 4)
    return plot


def check_stalks(card, note, state, plots):
    pile = referee.unlaid(state)
    laid = [plot for s, plot in plots.items() if referee.may_water(state, plots, {s: None})]
    hopes = [plot for plot in (*laid, *pile) if referee.may_serve(card, state, plot)]
    water = (
        sum(plot["watered"] for plot in hopes)
        + len(referee.AROUND - plots.keys())
        + (20 - len(state.garden.channels))
        + referee.chips_left(state, "watershed")
        + referee.printed_watersheds(state, [card.colour])
    )
    possible = min(len(hopes), water) >= card.stalks
    assert (note.lacks != "impossible") == possible
    if not possible:
        return
    done = {spot: plots[spot] for spot in note.good}
    done |= {stalk.at: follow(stalk.steps, card, plots[stalk.at]) for stalk in note.stalks}
    assert all(
        referee.suits(card, plot) and plot["bamboo"] == card.height for plot in done.values()
    )
    assert len(done) + note.to_lay == card.stalks
    assert {stalk.at for stalk in note.stalks} == {*note.dry, *note.growing}
    wants_chip = any("chip" in stalk.steps for stalk in note.stalks)
    if note.to_lay or wants_chip:
        assert note.in_pile == sum(referee.suits(card, plot) for plot in pile)
        assert bool(note.chip) == (wants_chip or not note.in_pile)
    if note.chip:
        holders = {"reserve": [state.board], "supply": [state.supply], "rival": state.boards}
        assert any(holder.chips[card.ground] for holder in holders[note.chip])


def check_meals(hand, cards, state, plots):
    eaten = Counter(asdict(state.board.eaten))
    for index, (name, note) in enumerate(zip(hand, cards, strict=True)):
        if CARDS[name].deck != "panda":
            continue
        price, shown = asdict(CARDS[name].sections), note.as_copy or note
        bill = Counter({colour: n * hand[: index + 1].count(name) for colour, n in price.items()})
        assert +Counter(asdict(shown.hungry or Sections())) == bill - eaten
        assert shown.met == (not bill - eaten)
        edible = [s for s, p in plots.items() if p["bamboo"] and p["improvement"] != "enclosure"]
        assert list(shown.food) == [s for s in edible if plots[s]["colour"] in bill - eaten]
        if note.met and not note.as_copy:
            left = Sections(**(eaten - Counter(price)))
            others = [other.card for other in cards if other.met and other.card != name]
            lost = [other for other in others if not referee.is_met(CARDS[other], plots, left)]
            assert note.competes == bool(lost)


def test_every_card_note_of_whole_games_is_what_the_card_really_takes():
    """Bots hold their own cards to the test; random players, who use up the box, hold all."""
    seen, every_card = set(), (*CARDS, "panda-green", "panda-mixed")
    for seed, players in enumerate(
        (["normal", "easy"], ["easy"] * 4, ["random"] * 3, ["random"] * 4)
    ):
        impossible = set()
        for move, (state, sight, _) in enumerate(moves_of(players, seed)):
            if not sight:
                break
            if players[0] == "random" and move % 12:
                continue
            hand = sight.private.hand + (every_card if players[0] == "random" else ())
            asking = Sight(sight.setup, sight.seat, sight.public, TakenokoPrivate(hand), [], ())
            cards, plots = TAKENOKO.advise(asking).cards, referee.plots_of(state)
            check_meals(hand, cards, state, plots)
            for note in cards:
                card = CARDS[note.card]
                met = referee.is_met(card, plots, state.board.eaten)
                assert note.met == (note.have == note.need) == (note.lacks is None) == met
                assert not (met and card.id in impossible)
                if note.lacks == "impossible":
                    impossible.add(card.id)
                if card.deck != "panda":
                    (check_pattern if card.deck == "plot" else check_stalks)(
                        card, note, state, plots
                    )
                if players[0] == "random":
                    seen |= {
                        note.lacks,
                        note.chip,
                        *(step for s in note.stalks for step in s.steps),
                    }
                    seen |= {name for name in ("as_copy", "unsupported") if getattr(note, name)}
    assert seen >= {"impossible", "supply", "reserve", "clear", "trim", "as_copy", "unsupported"}
