from itertools import chain

from tests.bots.takenoko.arena import moves_of
from tests.games.takenoko import referee
from tests.games.takenoko.position import SHORE, Position
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.hexes import SPOTS
from zootable.games.takenoko.previews import Preview
from zootable.games.takenoko.rules import TAKENOKO
from zootable.games.takenoko.terms import COLOURS, Sections


def advice(position, seat=0):
    return TAKENOKO.advise(position.sight(seat))


def outcome(state, action, unmet):
    """What really happens, in the terms of a preview. `unmet` are the cards not met before."""
    then = referee.after(state, action)
    grows, waters = set(), set()
    for cell, plot in then.garden.plots.items():
        before = state.garden.plots.get(cell)
        if (added := plot.bamboo - (before.bamboo if before else 0)) > 0:
            grows.add((*SPOTS[cell], added))
        if plot.watered and not (before and before.watered):
            waters.add(SPOTS[cell])
    had, has = state.board.eaten, then.boards[state.seat].eaten
    eats = next((colour for colour in COLOURS if has[colour] > had[colour]), None)
    later = referee.plots_of(then)
    completes = {card for card in unmet if referee.is_met(CARDS[card], later, has)}
    return grows, waters, eats, completes


def test_every_preview_of_a_game_comes_true():
    completed = set()
    for state, sight, _ in chain(moves_of(["normal", "easy"], 11), moves_of(["random"] * 2, 11)):
        legal = sight.legal if sight else []
        previews = TAKENOKO.advise(sight).previews if sight else []
        plots, eaten = referee.plots_of(state), state.board.eaten
        unmet = [c for c in state.hands[state.seat] if not referee.is_met(CARDS[c], plots, eaten)]
        for action, seen in zip(legal, previews, strict=True):
            told = set(seen.grows), set(seen.waters), seen.eats, set(seen.completes)
            assert (seen.action, told) == (action, outcome(state, action, unmet))
            completed |= {CARDS[card].deck for card in seen.completes}
    assert completed == {"plot", "gardener", "panda"}


def test_weather_with_nothing_to_act_on_is_called_useless():
    def useless(plots):
        previews = advice(Position(plots, weather="any")).previews
        return [seen.action[1] for seen in previews if seen.useless]

    assert useless({}) == ["rain", "storm"]
    assert useless({"1,0": "green 4"}) == ["rain"]
    assert useless({"1,0": "green enclosure 1"}) == ["storm"]


def test_a_channel_between_two_wet_ends_is_called_useless():
    position = Position(dict.fromkeys((*SHORE, "1,1", "2,-1", "2,0"), "green")).give(channels=9)
    for edge in ((0, 1, 1, 0), (1, 0, 1, 1), (1, -1, 1, 0), (1, 0, 2, -1)):
        position.play("lay_channel", *edge)
    position.play("lay_channel", 1, 1, 2, 0)
    useless = [seen.action for seen in advice(position).previews if seen.useless]
    assert useless == [("lay_channel", 1, 0, 2, 0)]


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
