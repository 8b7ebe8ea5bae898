from collections import Counter

import pytest

from zootable.games.takenoko.components import CARDS, FULL_DECKS, TILE_MIXES
from zootable.games.takenoko.terms import DIE, Plot

POINTS = {
    "plot-line-{}": (2, 3, 4),
    "plot-bend-{}": (2, 3, 4),
    "plot-triangle-{}": (2, 3, 4),
    "plot-rhombus-{}": (3, 4, 5),
    "gardener-{}-fertilizer": (3, 4, 5),
    "gardener-{}-watershed": (4, 5, 6),
    "gardener-{}-enclosure": (4, 5, 6),
    "gardener-{}-plain": (5, 6, 7),
    "gardener-{}-group": (8, 7, 6),
    "panda-{}": (3, 4, 5),
}


def test_each_deck_has_fifteen_cards_and_its_published_total():
    assert [len(deck) for deck in FULL_DECKS.values()] == [15, 15, 15]
    assert [sum(CARDS[c].points for c in deck) for deck in FULL_DECKS.values()] == [51, 81, 64]


def test_every_card_has_its_points():
    expected = {
        name.format(colour): points
        for name, row in POINTS.items()
        for colour, points in zip(("green", "yellow", "pink"), row, strict=True)
    }
    expected |= {"plot-rhombus-green-yellow": 3, "plot-rhombus-green-pink": 4}
    expected |= {"plot-rhombus-pink-yellow": 5, "panda-mixed": 6}
    assert {card.id: card.points for card in CARDS.values()} == expected


def test_panda_cards_repeat():
    counts = {"panda-green": 5, "panda-yellow": 4, "panda-pink": 3, "panda-mixed": 3}
    assert Counter(FULL_DECKS["panda"]) == counts


@pytest.mark.parametrize(
    ("mix", "eleven", "nine"), [("box", "green", "yellow"), ("article", "yellow", "green")]
)
def test_tile_mix(mix, eleven, nine):
    def row(colour):
        kinds = (None, "watershed", "enclosure", "fertilizer")
        return [TILE_MIXES[mix].count(Plot(colour, kind)) for kind in kinds]

    assert (row(eleven), row(nine), row("pink")) == ([6, 2, 2, 1], [6, 1, 1, 1], [4, 1, 1, 1])


def test_the_die_keeps_the_order_that_stored_rolls_depend_on():
    assert DIE == ("sun", "rain", "wind", "storm", "clouds", "any")
