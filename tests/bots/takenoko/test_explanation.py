"""A hint's reason is held against what its move then does."""

from collections import Counter

import pytest
from msgspec.structs import asdict

from tests.bots.takenoko.arena import moves_of
from tests.games.takenoko import referee
from tests.games.takenoko.position import Position
from zootable.bots.takenoko.explanation import explain
from zootable.bots.takenoko.policy import POLICY
from zootable.games.takenoko.components import CARDS


def hint(position):
    return POLICY.choose(POLICY.hint_level, position.sight(), seed=1)


def test_a_card_that_was_met_before_the_rain_is_not_said_to_be_completed_by_it():
    position = Position({"1,0": "green"}, hand=["panda-pink"], weather="rain").give(pink=2)
    assert explain(position.state, ("rain", 1, 0)) == "grow_food"
    assert hint(position).reason != "complete_card"


def test_in_a_storm_with_nothing_to_eat_the_panda_is_left_be():
    plots = {"1,0": "green enclosure 2", "0,1": "pink 0"}
    position = Position(plots, hand=["panda-pink"], weather="storm")
    assert hint(position) == (("skip",), "nothing_to_eat")


@pytest.mark.parametrize("hand", [(), ("panda-pink",), ("plot-line-pink", "gardener-pink-plain")])
def test_no_weather_is_chosen_that_has_nothing_to_act_on(hand):
    assert hint(Position(hand=hand, weather="any")).action[1] not in ("rain", "storm")


class Change:
    """What one move really does."""

    def __init__(self, state, action):
        self.state, self.action, self.then = state, action, referee.after(state, action)
        self.plots, self.later = referee.plots_of(state), referee.plots_of(self.then)
        self.hand = [CARDS[card] for card in state.hands[state.seat]]
        self.eaten, self.fed = state.board.eaten, self.then.boards[state.seat].eaten
        self.ate = next(iter(Counter(asdict(self.fed)) - Counter(asdict(self.eaten))), None)
        self.changed = [
            (self.plots.get(s), p) for s, p in self.later.items() if p != self.plots.get(s)
        ]
        self.grew = [
            (old, new) for old, new in self.changed if old and new["bamboo"] > old["bamboo"]
        ]
        self.more_turns = state.emperor is None

    def cards(self, deck):
        return [card for card in self.hand if card.deck == deck]

    def claimable(self, plots, eaten):
        """For each card in hand, how many copies could be claimed."""

        def copies(card):
            if card.deck != "panda":
                return int(referee.is_met(card, plots, eaten))
            paid = min(eaten[colour] // n for colour, n in asdict(card.sections).items() if n)
            return min(paid, self.hand.count(card))

        return Counter({card.id: copies(card) for card in self.hand})

    def unmet(self, deck):
        return [c for c in self.cards(deck) if not referee.is_met(c, self.plots, self.eaten)]

    def serving(self, plot):
        return [c for c in self.unmet("gardener") if referee.may_serve(c, self.state, plot)]

    def food(self):
        return [p for p in self.plots.values() if p["bamboo"] and p["improvement"] != "enclosure"]


def builds_a_pattern(c):
    """The new plot is part of a place that is as near as any was."""
    return any(
        c.action[2:4] in place and len(place.keys() - c.later.keys()) <= fewest
        for card in c.unmet("plot")
        if (fewest := referee.fewest_plots(card, c.state)) is not None
        for place in referee.begun_places(card, c.later)
    )


def needs_a_plot(c):
    def laid(card):
        return sum(referee.may_serve(card, c.state, plot) for plot in c.plots.values())

    return any(referee.fewest_plots(card, c.state) for card in c.cards("plot")) or any(
        laid(card) < card.stalks or not any(referee.suits(card, p) for p in c.plots.values())
        for card in c.unmet("gardener")
    )


def needs_water(c):
    dry = {spot for spot, plot in c.plots.items() if not plot["watered"]}
    places = (place for card in c.unmet("plot") for place in referee.begun_places(card, c.plots))
    return any(dry & place.keys() for place in places) or any(c.serving(c.plots[s]) for s in dry)


def is_for_later_meals(c):
    cards = [card for stack in (c.state.decks["panda"], *c.state.hands) for card in stack]
    wanted = any(CARDS[card].deck == "panda" and CARDS[card].sections[c.ate] for card in cards)
    return c.more_turns and c.state.decks["panda"] and wanted


CLAIMS = {
    "claim": lambda c: c.then.board.score > c.state.board.score,
    "complete_card": lambda c: c.claimable(c.later, c.fed) - c.claimable(c.plots, c.eaten),
    "feed_panda": lambda c: any(
        card.sections[c.ate] * c.hand.count(card) > c.eaten[c.ate] for card in c.cards("panda")
    ),
    "stock_bamboo": is_for_later_meals,
    "trim_bamboo": lambda c: any(
        old["bamboo"] > card.height or not referee.suits(card, old)
        for old, _ in c.changed
        for card in c.serving(old)
    ),
    "grow_for_card": lambda c: any(
        old["bamboo"] < card.height and referee.suits(card, old)
        for old, _ in c.grew
        for card in c.serving(old)
    ),
    "grow_food": lambda c: any(new["improvement"] != "enclosure" for _, new in c.grew),
    "build_pattern": lambda c: len(c.later) > len(c.plots) and builds_a_pattern(c),
    "plot_for_card": lambda c: any(c.serving(new) for old, new in c.changed if not old),
    "seek_plot": lambda c: c.then.drawn and needs_a_plot(c),
    "widen_garden": lambda c: c.then.drawn or len(c.later) > len(c.plots),
    "bring_water": lambda c: c.grew or set(c.then.garden.fed) - set(c.state.garden.fed),
    "need_water": lambda c: c.action == ("take_channel",) and needs_water(c),
    "improve_plot": lambda c: any(
        card.ground == new["improvement"] for old, new in c.changed for card in c.serving(old)
    ),
    "need_chip": lambda c: any(card.ground == c.action[1] for card in c.unmet("gardener")),
    "save_for_later": lambda c: c.more_turns and c.then.supply != c.state.supply,
    "new_card": lambda c: len(c.then.hands[c.state.seat]) > len(c.hand),
    "extra_action": lambda c: c.then.allowance == 3,
    "repeat_action": lambda c: c.then.weather == "wind",
    "best_weather": lambda c: c.then.pending and (c.then.weather != "storm" or c.food()),
    "nothing_to_eat": lambda c: c.state.pending == "storm" and not c.food(),
    "skip_weather": lambda c: c.action == ("skip",),
    "nothing_better": lambda c: c.action == ("end_turn",),
    "no_better_move": lambda c: not c.claimable(c.later, c.fed) - c.claimable(c.plots, c.eaten),
}
GAMES = [
    (["normal", "easy"], {}),
    (["easy", "normal", "easy"], {"must_claim": False, "redraw_met": False}),
    (["normal", "random", "easy", "random"], {"tile_mix": "article", "must_claim": False}),
]


def test_every_reason_of_whole_games_is_true():
    """Of each hint, and of each move that was made in its place, good or bad."""
    given = set()
    for seed, (players, options) in enumerate(GAMES * 2):
        for state, sight, made in moves_of(players, seed, **options):
            if not sight or len(sight.legal) == 1:
                continue
            reasons = [POLICY.choose(POLICY.hint_level, sight, seed)]
            if made.action[0] != "weather":
                reasons.append((made.action, explain(state, made.action)))
            for action, reason in reasons:
                assert CLAIMS[reason](Change(state, action)), (seed, action, reason)
                given.add(reason)
    assert len(given) >= 17
    assert set(CLAIMS) | {"set_up", "hinder"} == set(POLICY.reasons)
