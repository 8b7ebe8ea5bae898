"""No hindsight, and reasons that are true."""

from random import Random

from msgspec.structs import replace

from tests.rig.matches import every_game
from tests.rig.reviews import careless_review
from zootable.bundles.registry import bundle_of
from zootable.match.views import sight_of
from zootable.review.attempts import play_again
from zootable.review.judging import judge
from zootable.review.turns import Move, Turn, ends_turn


def twin_of(turn, luck):
    """The turn's start, with other hidden things and other luck to come."""
    match = turn.start
    game = match.rules.copy(match.game)
    match.rules.redeal(game, turn.seat, luck.randrange)
    twin = replace(match, game=game, table=replace(match.table, seed=luck.randbytes(32)))
    assert sight_of(twin, turn.seat) == sight_of(match, turn.seat)
    return Turn([Move(twin, (), twin)])


def until_something_shows(turn):
    reveals, moves = bundle_of(turn.start.rules).reviewer.reveals, []
    for move in turn.moves:
        moves.append(move.action)
        if reveals(sight_of(move.before, turn.seat), move.action):
            break
    return moves


@every_game
def test_twin_worlds_are_judged_alike_however_they_turn_out(rules):
    """From the start of a turn, and from just after each thing that it showed."""
    luck, faulted, diverged = Random(1), 0, 0
    turns, review = careless_review(rules.id)
    costly = [turn for turn, judged in zip(turns, review.turns, strict=True) if judged.loss]
    for whole in [*costly[:4], *turns[4:6]]:
        rest = whole.moves
        while rest:
            turn = Turn(rest)
            moves = until_something_shows(turn)
            here, there = play_again(turn, moves), play_again(twin_of(turn, luck), moves)
            one, other = judge(here), judge(there)
            assert (one.loss, one.better, one.gain) == (other.loss, other.better, other.gain)
            ends = [sight_of(each.moves[-1].after, turn.seat) for each in (here, there)]
            faulted, diverged = faulted + bool(one.loss), diverged + (ends[0] != ends[1])
            rest = rest[len(moves) :]
    assert faulted
    assert diverged


@every_game
def test_a_better_turn_stops_where_its_player_would_learn_something(rules):
    turns, review = careless_review(rules.id)
    for turn, judged in zip(turns, review.turns, strict=True):
        if judged.better:
            advice = Turn(play_again(turn, judged.better).moves[judged.shared :])
            assert len(until_something_shows(advice)) == len(advice.moves)
            last = advice.moves[-1]
            reveals = bundle_of(rules).reviewer.reveals
            assert ends_turn(last.after) or reveals(sight_of(last.before, turn.seat), last.action)
