"""Whole reviews, of every game and of everything that can happen at a table."""

import pytest

from tests.rig.matches import VERSIONS, Playout, every_game
from tests.rig.reviews import careless_review, review_of
from zootable.review.attempts import play_again
from zootable.review.turns import ends_turn
from zootable_protocol import record

SEAT_COUNTS = [
    pytest.param(rules, players, id=f"{rules.id}-{players}")
    for rules in VERSIONS
    for players in range(rules.min_players, rules.max_players + 1)
]


def check(turns, review, result):
    seats = range(len(result.scores))
    shares = [(seat in result.winners) / len(result.winners) for seat in seats]
    assert [point.seq + 1 for point in review.chances[:-1]] == [t.first for t in review.turns]
    assert review.chances[-1].chances == pytest.approx(shares, abs=5e-3)
    for point in review.chances:
        assert sum(point.chances) == pytest.approx(1)
        assert min(point.chances) >= 0
    for turn, judged in zip(turns, review.turns, strict=True):
        assert (judged.loss > 0) == bool(judged.better)
        if judged.better:
            play_again(turn, judged.better)  # It refuses an illegal move.
            at = judged.shared
            assert judged.better[:at] == judged.played[:at]
            assert judged.better[at] != judged.played[at]
    for seat, account in enumerate(review.seats):
        parts = 1 / len(seats) + account.own + account.others + account.luck
        assert parts == pytest.approx(shares[seat], abs=5e-3)
        for index in [*account.costliest, *{account.best} - {None}]:
            assert (review.turns[index].seat, review.turns[index].by) == (seat, None)
            assert review.turns[index].why
    assert sum(account.luck for account in review.seats) == pytest.approx(0, abs=5e-3)


@every_game
def test_the_careless_seat_is_told_its_costliest_turns_and_its_best(rules):
    turns, review = careless_review(rules.id)
    check(turns, review, turns[-1].moves[-1].after.table.result)
    careless, careful, *_ = review.seats
    losses = sorted((turn.loss for turn in review.turns if turn.seat == 0), reverse=True)
    named = [review.turns[index].loss for index in careless.costliest]
    assert named
    assert named == [loss for loss in losses[:3] if loss]
    assert careless.own < careful.own
    assert review.turns[careful.best].loss == 0 < review.turns[careful.best].gain
    assert review.turns[careful.best].why.name in ("claim_card", "win_card", "remember_card")


@pytest.mark.parametrize(("rules", "players"), SEAT_COUNTS)
def test_every_seat_count_with_undos_hand_overs_and_a_last_round(rules, players):
    options = {name: option.choices[-1] for name, option in rules.options.items()}
    playout = Playout(rules, players, options)
    for _ in playout.steps(playout.live, last_round_after=14):
        pass
    turns, review = review_of(playout.entries)
    check(turns, review, playout.match.table.result)
    undone = sum(e.moves for e in playout.entries if isinstance(e, record.UndoEntry))
    made = sum(isinstance(entry, record.ActEntry) for entry in playout.entries)
    assert sum(len(turn.played) for turn in review.turns) == made - undone


def takenoko():
    return Playout(VERSIONS[0], first=0)


def waste_turn(playout):
    """Take no card and no plot, which the first turns of a game need most."""
    while True:
        legal = playout.match.legal
        idle = [a for a in legal if a[0] in ("end_turn", "take_channel", "skip", "lay_channel")]
        if ends_turn(playout.act((idle or legal)[-1])):
            return


def test_a_move_that_was_taken_back_is_not_judged():
    straight, wavering = takenoko(), takenoko()
    wavering.act(("take_channel",))
    wavering.add(record.UndoEntry(0, 0, 1))
    for playout in (straight, wavering):
        waste_turn(playout)
        playout.add(record.EndEntry(0, 0))
    (one,), (other,) = (review_of(p.entries)[1].turns for p in (straight, wavering))
    assert (other.first, other.last) == (one.first + 2, one.last + 2)
    assert (other.played, other.loss, other.better) == (one.played, one.loss, one.better)


def test_nobody_is_blamed_for_a_stand_in_or_for_what_came_before_a_fork():
    playout = takenoko()
    waste_turn(playout)
    playout.act(("draw_plots",))
    playout.fork(playout.match.seq)
    waste_turn(playout)
    playout.add(record.HandOverEntry(0, 0, 0, "easy"))
    waste_turn(playout)
    playout.add(record.EndEntry(0, 1))
    turns, review = review_of(playout.entries)
    check(turns, review, playout.match.table.result)
    assert [(turn.seat, turn.by) for turn in review.turns] == [
        (0, "before_fork"),
        (1, "before_fork"),
        (1, None),
        (0, "stand_in"),
    ]
    assert [account.turns for account in review.seats] == [0, 1]


@pytest.mark.parametrize("moves", [[], [("take_channel",)]])
def test_a_match_that_ends_before_any_turn_does_has_nothing_to_mend(moves):
    playout = takenoko()
    for move in moves:
        playout.act(move)
    playout.add(record.EndEntry(0, 0))
    turns, review = review_of(playout.entries)
    check(turns, review, playout.match.table.result)
    assert [turn.loss for turn in review.turns] == [0] * len(moves)
