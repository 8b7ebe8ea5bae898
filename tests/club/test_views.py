"""Twin worlds for the overview: matches that differ only in their secrets look the same in it."""

import dataclasses

from msgspec.json import encode
from msgspec.structs import replace

from tests.games.test_twin_worlds import twin_of
from tests.rig.matches import VERSIONS, Playout, every_game
from zootable.club.views import board_view, table_view
from zootable.match.access import Access


def overview_of(match):
    return encode([table_view("CODE", match, Access(), set()), board_view(match, stuck=False)])


def twins(rules):
    playout = Playout(rules, 3, seed=1)
    for before, _, _ in playout.steps(playout.live, 60):
        if before.game is not None:
            twin = twin_of(before, None, playout.luck)
            yield before, replace(twin, draws=twin.draws + 1000)


@every_game
def test_twins_look_the_same(rules):
    pairs = list(twins(rules))
    assert any(match.game != twin.game for match, twin in pairs)
    for match, twin in pairs:
        assert overview_of(match) == overview_of(twin)


@every_game
def test_a_leak_would_be_noticed(rules):
    def leaking(match):
        return replace(match, rules=dataclasses.replace(match.rules, public=repr))

    assert any(
        overview_of(leaking(one)) != overview_of(leaking(twin)) for one, twin in twins(rules)
    )


def test_a_table_that_bars_spectators_shows_no_board():
    match, _ = next(twins(VERSIONS[0]))
    settings = replace(match.table.settings, spectators=False)
    barred = replace(match, table=replace(match.table, settings=settings))
    assert board_view(match, False).public.game != board_view(barred, False).public.game == {}
