"""No hindsight, and reasons that are true."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.rig.matches import every_game
from tests.rig.reviews import careless_review
from zootable.bundles.registry import bundle_of
from zootable.games.safari.scoring import score_sheet
from zootable.games.takenoko.components import CARDS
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


def told(turn, kind):
    events = (sent.event for move in turn.moves for sent in move.after.batch.events)
    return [event for event in events if event.__struct_config__.tag == kind]


def holds(why, turn, other):
    """A second statement of the commonest reasons, from the real table. None for the rest."""
    moves, others = ([move.action for move in each.moves] for each in (turn, other))
    seat, start, end = turn.seat, turn.start.game, turn.moves[-1].after.game
    match why.name:
        case "claim_card":
            more = moves.count(("claim", why.card)) > others.count(("claim", why.card))
            return more and why.points == CARDS[why.card].points
        case "feed_panda":
            ate = [[meal.ate for meal in told(each, "panda_moved")] for each in (turn, other)]
            more = ate[0].count(why.kind) > ate[1].count(why.kind)
            return more and why.card in end.hands[seat] and CARDS[why.card].sections[why.kind] > 0
        case "nearer_card":
            return why.card in start.hands[seat] and why.card in end.hands[seat]
        case "new_card":
            return ("draw_card", why.kind) in set(moves) - set(others)
        case "win_card" | "remember_card":
            (won,) = told(turn, "mission_won")
            lying = start.row.slots[won.slot]
            was_peeked = seat in lying.peeked_by and not lying.face_up
            is_named = (won.card, won.points) == (why.card, why.points)
            less = all(each.points < won.points for each in told(other, "mission_won"))
            return is_named and less and was_peeked == (why.name == "remember_card")
        case "take_token":
            return bool(told(turn, "token")) and not told(other, "token")
        case "collect_friend":
            instead = other.moves[-1].after.game if others else start
            more = score_sheet(end.players[seat]).friend - score_sheet(instead.players[seat]).friend
            return (more, end.players[seat].friend) == (why.points, why.kind)
    return None


@pytest.mark.parametrize(
    ("game", "expected"),
    [("takenoko", "claim_card"), ("safari", "win_card"), ("touch", "remember_card")],
)
def test_reasons_are_true_at_the_real_table(game, expected):
    (turns, review), checked = careless_review(game), Counter()
    for turn, judged in zip(turns, review.turns, strict=True):
        if not judged.why:
            continue
        if judged.loss:
            better = Turn(play_again(turn, judged.better).moves[judged.shared :])
            is_true = holds(judged.why, better, Turn(turn.moves[judged.shared :]))
        else:
            is_true = holds(judged.why, turn, Turn())
        assert judged.why.name in bundle_of(turn.start.rules).reviewer.reasons
        assert is_true in (True, None), judged
        checked[judged.why.name] += bool(is_true)
    assert checked[expected]
