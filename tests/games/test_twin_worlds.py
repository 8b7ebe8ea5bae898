"""Two matches that differ only in what a viewer must not know look the same to that viewer."""

import dataclasses
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from tests.rig.matches import Playout, every_game, every_table, viewers_of
from zootable.bundles.registry import bundle_of
from zootable.games.effects import Effects
from zootable.match.fold import decide
from zootable.match.projector import Projector
from zootable.match.views import sight_of
from zootable_protocol.events import Event
from zootable_protocol.record import ActEntry
from zootable_protocol.terms import LEVELS


def twin_of(match, viewer, luck):
    def redealt(game):
        game = match.rules.copy(game)
        match.rules.redeal(game, viewer, luck.randrange)
        return game

    return replace(match, game=redealt(match.game), undoable=tuple(map(redealt, match.undoable)))


def shown_to(match, entry):
    if not isinstance(entry, ActEntry):
        return set()
    outcomes = iter(entry.chance)
    effects = Effects(lambda _: next(outcomes))
    match.rules.apply(match.rules.copy(match.game), entry.action, effects)
    return effects.shown_to


def sent(before, after, viewer):
    projector = Projector(before)
    return projector.advance(after)[viewer], projector.snapshot(viewer), advice(after, viewer)


def advice(match, viewer):
    return viewer is not None and msgspec.json.encode(match.rules.advise(sight_of(match, viewer)))


def compare_twins(playout, last_round_after=300):
    tally = Counter()
    for before, entry, after in playout.steps(playout.live, last_round_after):
        undoable = isinstance(entry, ActEntry) and bool(after.undoable)
        shown = shown_to(before, entry)
        assert not (undoable and (shown or entry.chance))
        for viewer in {before.turn, playout.luck.choice(viewers_of(before))}:
            twin = twin_of(before, viewer, playout.luck)
            tally["twins"] += 1
            tally["different"] += twin.game != before.game
            assert Projector(twin).snapshot(viewer) == Projector(before).snapshot(viewer)

            if isinstance(entry, ActEntry) and entry.action not in twin.legal:
                assert not undoable, "a move that can be undone says something about a hand"
            elif not shown & {None, viewer}:
                if shown:
                    # What another seat drew in secret may differ as well.
                    twin = replace(twin, draws=twin.draws + 1000)
                tally["updates"] += 1
                assert sent(twin, decide(twin, entry)[1], viewer) == sent(before, after, viewer)
    return tally


@every_table
def test_no_viewer_can_tell_twins_apart(rules, players, options):
    tally = compare_twins(Playout(rules, players, options, seed=3))
    assert tally["different"] > tally["twins"] / 10
    assert tally["updates"] > tally["twins"] / 2


class Blurted(Event, tag="blurted", frozen=True):
    secrets: str


def leaky_view(rules):
    return {"private": lambda game, seat: Blurted(repr(game))}


def leaky_event(rules):
    def apply(game, action, effects):
        effects.emit(Blurted(repr(game)))
        rules.apply(game, action, effects)

    return {"apply": apply}


def undeclared_disclosure(rules):
    def apply(game, action, effects):
        rules.apply(game, action, effects)
        effects.shown_to.clear()

    return {"apply": apply}


@every_game
@pytest.mark.parametrize("fault", [leaky_view, leaky_event, undeclared_disclosure])
def test_a_planted_leak_is_caught(rules, fault):
    playout = Playout(rules)
    faulty = dataclasses.replace(rules, advise=lambda sight: None, **fault(rules))
    playout.matches[-1] = replace(playout.match, rules=faulty)
    with pytest.raises(AssertionError):
        compare_twins(playout)


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_hidden_state_changes_no_bots_move_and_no_hint(rules, level):
    playout = Playout(rules, seed=4).finish(last_round_after=120)
    choices = [match for match in playout.matches if len(match.legal) > 1]
    twins = [(match, twin_of(match, match.turn, playout.luck)) for match in choices]
    different = [(match, twin) for match, twin in twins if twin.game != match.game]
    for match, twin in playout.luck.sample(different, 3 if level == "hard" else 10):
        moves = [
            bundle_of(rules).policy.choose(level, sight_of(m, m.turn), seed=7)
            for m in (match, twin)
        ]
        assert moves[0] == moves[1]
        assert moves[0].action in match.legal
