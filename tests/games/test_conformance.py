"""What every game owes the rest of the server."""

from importlib import import_module

import msgspec
import pytest

from tests.rig.matches import Playout, every_game, every_table, viewers_of
from zootable.bundles.registry import bundle_of
from zootable.cli.narration import narrate
from zootable.match.fold import decide
from zootable.match.history import replay
from zootable.match.projector import Projector
from zootable.match.state import MAX_ENTRIES
from zootable.match.verify import verify
from zootable.match.views import sight_of
from zootable_protocol.events import TABLE_EVENTS
from zootable_protocol.record import ActEntry, Record
from zootable_protocol.refusals import Refusal


def check_pieces(match):
    import_module(f"tests.games.{match.rules.id}.pieces").check_pieces(match.game)


@every_table
def test_random_play_ends_with_every_piece_and_folds_back(rules, players, options):
    playout = Playout(rules, players, options)
    for _, _, match in playout.steps(playout.move):
        assert match.seq < MAX_ENTRIES / 2
        assert len(set(match.legal)) == len(match.legal)
        assert bool(match.legal) == (match.turn is not None)
        check_pieces(match)

    result = playout.match.table.result
    assert len(result.scores) == players
    assert {result.scores[winner] for winner in result.winners} == {max(result.scores)}
    stored = msgspec.json.decode(msgspec.json.encode(playout.record), type=Record)
    # Every earlier match is compared too, so a move that changed its past would show.
    for folded, live in zip(replay(stored.entries), playout.matches, strict=True):
        assert (folded.game, folded.table, folded.turn) == (live.game, live.table, live.turn)
    assert verify(stored).table.result == result


@every_table
def test_listed_actions_apply_and_no_others(rules, players, options):
    playout = Playout(rules, players, options, seed=1)
    ever_legal = {("no_such_move",), (0,)}
    for match, _, _ in playout.steps(playout.move, last_round_after=200):
        ever_legal.update(match.legal)
        if match.seq % 5:
            continue
        for action in match.legal:
            check_pieces(decide(match, ActEntry(0, match.turn, action))[1])
        unlisted = sorted(ever_legal - set(match.legal), key=repr)
        for action in [*playout.luck.choices(unlisted, k=10), (*match.legal[0], 99)]:
            with pytest.raises(Refusal, match="not among the legal"):
                decide(match, ActEntry(0, match.turn, action))
        with pytest.raises(Refusal, match="turn"):
            decide(match, ActEntry(0, (match.turn + 1) % players, match.legal[0]))


@every_game
def test_everything_said_is_declared_and_can_be_narrated(rules):
    tags = [event.__struct_config__.tag for event in (*TABLE_EVENTS, *bundle_of(rules).wire.events)]
    assert len(set(tags)) == len(tags)
    playout = Playout(rules, rules.max_players)
    for _, _, match in playout.steps(playout.live, last_round_after=400):
        for event in (sent.event for sent in match.batch.events):
            assert isinstance(event, (*TABLE_EVENTS, *bundle_of(rules).wire.events))
            assert narrate(match, event).strip()
        sight = sight_of(match, match.seq % rules.max_players)
        assert isinstance(sight.public, bundle_of(rules).wire.public)
        assert isinstance(sight.private, bundle_of(rules).wire.private)
        assert isinstance(rules.advise(sight), bundle_of(rules).wire.advice)


@every_game
def test_a_change_of_turn_is_always_announced(rules):
    playout = Playout(rules)
    for before, _, after in playout.steps(playout.move, last_round_after=400):
        if after.turn not in (before.turn, None):
            assert after.turn_began_at == after.seq
            assert not after.undoable


@every_game
@pytest.mark.parametrize("seed", range(4))
def test_a_fork_from_anywhere_keeps_the_table_and_plays_to_a_verified_end(rules, seed):
    playout = Playout(rules, seed=seed).finish(last_round_after=150)
    at = playout.luck.randrange(2, playout.match.seq)
    then = playout.matches[at - 1]
    forked = playout.fork(at)
    assert rules.public(forked.game) == rules.public(then.game)
    assert forked.turn == then.turn
    assert forked.table.seed_hash != then.table.seed_hash
    check_pieces(forked)
    playout.finish(last_round_after=at + 60)
    assert verify(playout.record).table.result == playout.match.table.result


@every_game
def test_a_game_can_stop_in_any_position(rules):
    playout = Playout(rules)
    for match, _, _ in playout.steps(playout.move, last_round_after=150):
        game = rules.copy(match.game)
        rules.stop(game)
        assert rules.turn(game) is None
        assert rules.standing(game) == rules.standing(match.game)
        stopped = msgspec.structs.replace(match, game=game, turn=None)
        check_pieces(stopped)
        for viewer in viewers_of(match):
            assert b'"pending"' not in Projector(stopped).snapshot(viewer)
