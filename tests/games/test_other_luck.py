"""Twin worlds that owe nothing to a game's `redeal`: the same moves, with one other chance outcome.

`test_twin_worlds.py` cannot see a secret that `redeal` forgets. Here, three things must hold:

- A viewer first tells two worlds apart at an open draw, or at a move that shows it something.
- Until then, `redeal` for that viewer makes the two worlds the same.
- Each kind of move that shows something is, in some pair of worlds, the first to give it away.
  Otherwise what it shows was known before.
"""

import dataclasses
import random

import msgspec
import pytest
from msgspec.structs import replace

from tests.games.test_twin_worlds import Blurted, compare_twins
from tests.rig.matches import Playout, every_game, viewers_of
from zootable.bundles.registry import GAMES
from zootable.games.effects import Effects
from zootable.games.interface import Setup
from zootable.match.views import visible_to

MOVES = 60
WORLDS = 120


class World:
    """A game that is played on given chance outcomes, one list of them for each step."""

    def __init__(self, rules, table, outcomes):
        self.rules, self.outcomes = rules, outcomes
        self.game = rules.setup(Setup(len(table.seats), 0, table.options), self._effects(0))

    def play(self, step, action):
        self.game = self.rules.copy(self.game)
        self.rules.apply(self.game, action, self._effects(step))

    def seen_by(self, viewer):
        rules, game = self.rules, self.game
        private = None if viewer is None else rules.private(game, viewer)
        legal = rules.legal(game) if viewer is not None and viewer == rules.turn(game) else []
        events = list(visible_to(viewer, self.effects.events))
        return msgspec.json.encode((rules.public(game), private, legal, events))

    def redealt(self, viewer):
        game = self.rules.copy(self.game)
        self.rules.redeal(game, viewer, random.Random(0).randrange)
        return game

    def _effects(self, step):
        given = iter(self.outcomes[step])
        self.effects = Effects(lambda below: next(given, 0) % below)
        return self.effects


def compare_worlds(rules, playout):
    """Step 0 is the set-up, and the rest are the playout's moves."""
    table, viewers = playout.match.table, viewers_of(playout.match)
    actions = [None, *(entry.action for entry in playout.entries[2:])]
    outcomes = [entry.chance for entry in playout.entries[1:]]
    history, world = [], World(rules, table, outcomes)
    for step, action in enumerate(actions):
        if step:
            world.play(step, action)
        seen = {viewer: world.seen_by(viewer) for viewer in viewers}
        redealt = {viewer: world.redealt(viewer) for viewer in viewers}
        history.append((world.game, seen, world.effects.shown_to, redealt))

    draws = [(step, place) for step, drawn in enumerate(outcomes) for place in range(len(drawn))]
    telling = set()
    for changed, place in random.Random(0).sample(draws, min(WORLDS, len(draws))):
        other = [list(drawn) for drawn in outcomes]
        other[changed][place] += 1
        twin, unaware = World(rules, table, other), set(viewers)
        if changed:
            twin.game = history[changed - 1][0]
        for step in range(changed, len(actions)):
            game, seen, shown, redealt = history[step]
            if step and actions[step] not in rules.legal(twin.game):
                if step > changed and shown and unaware:
                    telling.add(actions[step][0])
                break
            if step:
                twin.play(step, actions[step])
            for viewer in list(unaware):
                if twin.seen_by(viewer) != seen[viewer]:
                    is_open_draw = step == changed and not shown
                    assert is_open_draw or shown & {None, viewer}, f"{actions[step]} leaks"
                    if step and shown:
                        telling.add(actions[step][0])
                    unaware.remove(viewer)
                elif step == changed or shown:
                    assert twin.redealt(viewer) == redealt[viewer], "redeal forgets a secret"
            if not unaware or twin.game == game:
                break
    showing = {action[0] for action, step in zip(actions[1:], history[1:], strict=True) if step[2]}
    assert showing
    assert showing <= telling, f"what {showing - telling} shows was known before"


def played(rules):
    playout = Playout(rules, seed=5, first=0)
    while playout.match.turn is not None and playout.match.seq < MOVES:
        playout.move()
    return playout


@every_game
def test_other_luck_is_noticed_only_when_it_is_shown(rules):
    compare_worlds(rules, played(rules))


def forgotten(rules):
    return {}


def forgotten_and_leaked(rules):
    return {"public": lambda game: Blurted(repr(game))}


@every_game
@pytest.mark.parametrize("fault", [forgotten, forgotten_and_leaked])
def test_a_secret_that_redeal_forgets_is_caught(rules, fault):
    faulty = dataclasses.replace(
        rules, redeal=lambda game, viewer, chance: None, advise=lambda sight: None, **fault(rules)
    )
    with pytest.raises(AssertionError, match=r"forgets a secret|leaks|known before"):
        compare_worlds(faulty, played(rules))


def test_a_forgotten_pile_that_shows_its_top_passes_for_twins_and_fails_here():
    rules = GAMES["takenoko"]

    def redeal(game, viewer, chance):
        plots = game.pile, game.drawn
        rules.redeal(game, viewer, chance)
        game.pile, game.drawn = plots

    def public(game):
        return Blurted(repr((game.pile[:1], rules.public(game))))

    faulty = dataclasses.replace(rules, redeal=redeal, public=public, advise=lambda sight: None)
    playout = Playout(rules)
    playout.matches[-1] = replace(playout.match, rules=faulty)
    tally = compare_twins(playout, last_round_after=30)
    assert tally["different"] > tally["twins"] / 2
    with pytest.raises(AssertionError, match=r"forgets a secret|leaks"):
        compare_worlds(faulty, played(rules))
