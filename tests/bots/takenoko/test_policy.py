from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from tests.bots.takenoko.arena import moves_of, play
from tests.games.takenoko.position import Position
from zootable.bots.takenoko.beliefs import likely_cards, likely_hands, likely_meals
from zootable.bots.takenoko.policy import POLICY
from zootable.bots.takenoko.worlds import imagine
from zootable.bundles.registry import find_bundle
from zootable.games.takenoko import events
from zootable.games.takenoko.components import CARDS
from zootable.games.takenoko.rules import TAKENOKO
from zootable_protocol.events import Forked

LEVELS = ("easy", "normal", "hard")
GARDEN = {"1,0": "green 2", "0,1": "pink 3", "-1,1": "yellow 2", "-1,0": "green"}


def choice(level, position):
    return find_bundle("takenoko").policy.choose(level, position.sight(), seed=1)


def last_action(position):
    position.state.used = ("draw_card",)
    return position


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (["hard", "easy"], {"short": True, "must_claim": False, "tie_break": "points"}),
        (["easy", "hard", "normal"], {"short": True, "redraw_met": False}),
        (["normal", "easy", "normal", "easy"], {"tile_mix": "article", "must_claim": False}),
    ],
)
def test_bots_finish_games_with_legal_moves_and_known_reasons(names, options):
    for state, sight, made in moves_of(names, 7, **options):
        if made and len(sight.legal) > 1:
            assert made.reason in POLICY.reasons
            world = imagine(sight, Random(0))
            assert TAKENOKO.public(world) == TAKENOKO.public(state)
            assert TAKENOKO.legal(world) == sight.legal
    assert state.ending == "emperor"


@pytest.mark.parametrize(
    ("stronger", "weaker"), [("easy", "random"), ("normal", "easy"), ("normal", "panda_feeder")]
)
def test_the_stronger_bot_outscores_the_weaker(stronger, weaker):
    boards = [play([stronger, weaker], seed).boards for seed in range(6)]
    assert sum(one.score - other.score for one, other in boards) > 0


@pytest.mark.parametrize("level", LEVELS)
def test_any_position_of_random_play_gets_a_legal_move_that_the_seed_decides(level):
    """As after a fork or a hand-over: no history, and reserves that no bot would have kept."""
    for _, sight, _ in islice(moves_of(["random"] * 4, 3), 5, None, 37):
        if sight:
            forked = replace(sight, events=(Forked(),))
            made = find_bundle("takenoko").policy.choose(level, forked, 9)
            assert made.action in sight.legal
            assert made == find_bundle("takenoko").policy.choose(level, forked, 9)


def test_normal_never_reads_the_secrets_that_it_makes_up():
    for _, sight, _ in islice(moves_of(["normal", "normal"], 2), 0, 80, 3):
        assert (
            len({find_bundle("takenoko").policy.choose("normal", sight, seed) for seed in range(2)})
            == 1
        )


@pytest.mark.parametrize("level", LEVELS)
def test_a_met_card_is_claimed_even_where_it_need_not_be(level):
    position = Position(GARDEN, hand=["panda-pink"], must_claim=False).give(pink=2)
    assert choice(level, position) == (("claim", "panda-pink"), "claim")


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("card", "move", "reason"),
    [
        ("gardener-pink-plain", ("gardener", 0, 1), "complete_card"),
        ("panda-yellow", ("panda", -1, 1), "feed_panda"),
    ],
)
def test_a_move_for_a_card_says_so(level, card, move, reason):
    assert choice(level, last_action(Position(GARDEN, hand=[card]))) == (move, reason)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_channels_are_laid_one_after_another_to_reach_a_pattern(level):
    plots = dict.fromkeys(("1,0", "0,1", "1,1"), "pink")
    position = Position(plots, hand=["plot-triangle-pink"]).give(channels=2)
    reasons = []
    for _ in range(3):
        action, reason = choice(level, position)
        position.play(*action)
        reasons.append(reason)
    assert reasons == ["bring_water", "complete_card", "claim"]


def test_hard_grows_the_bamboo_that_the_panda_then_eats():
    position = Position({"1,0": "pink 0"}, hand=["panda-pink"]).give(pink=1)
    for _ in range(2):
        position.play(*choice("hard", position).action)
    assert position.legal("claim") == [("panda-pink",)]


@pytest.mark.parametrize("hand", [(), ("panda-pink",), ("gardener-pink-plain", "panda-green")])
def test_hard_leaves_the_panda_be_in_a_storm_with_nothing_to_eat(hand):
    plots = {"1,0": "green enclosure 2", "0,1": "pink 0", "1,1": "pink 0 wet", "-1,0": "green 0"}
    position = Position(plots, hand=hand, weather="storm")
    assert choice("hard", position) == (("skip",), "nothing_to_eat")
    assert choice("hard", Position(plots, hand=hand, weather="any")).action[1] != "storm"


def rival_with_a_gardener_card():
    position = Position({"1,0": "pink 3", "0,1": "green 4"})
    position.state.set_hand(1, ("gardener-yellow-group", "panda-green"))
    return position


def test_a_guessed_hand_has_the_backs_on_the_table():
    position = rival_with_a_gardener_card()
    cards, meals = (
        likely_cards(position.sight(), position.state, 1),
        likely_meals(position.state, 1),
    )
    assert {CARDS[card].deck for card in cards} == {"gardener"}
    assert (len(cards), sum(cards.values())) == (15, pytest.approx(1))
    assert {hand: round(15 * odds) for (hand,), odds in meals} == {
        card.id: card.copies for card in CARDS.values() if card.deck == "panda"
    }


def test_guessed_hands_hold_each_card_about_as_often_as_it_is_likely():
    position = rival_with_a_gardener_card()
    sight, state = position.sight(), position.state
    hands = likely_hands(sight, state, 1, 60, Random(0))
    assert {tuple(CARDS[card].deck for card in hand) for hand in hands} == {("panda", "gardener")}
    for card, chance in likely_cards(sight, state, 1).items():
        assert sum(card in hand for hand in hands) == pytest.approx(60 * chance, abs=1)


def test_a_rival_is_thought_to_hold_what_it_grows_and_not_what_it_would_have_claimed():
    position = rival_with_a_gardener_card()
    tended = events.GardenerMoved(1, (0, 0), (1, 0), ((1, 0, 1),))

    def expected(*heard):
        return likely_cards(replace(position.sight(), events=heard), position.state, 1)

    cards = expected(tended)
    assert cards["gardener-pink-plain"] > cards["gardener-yellow-plain"]
    assert cards["gardener-green-plain"] < cards["gardener-yellow-plain"] / 10
    assert expected(tended, Forked()) == expected()
