"""What is counted of a match, and the awards and progress that come of it."""

from collections import Counter

import pytest
from msgspec.structs import replace

from tests.rig.matches import Playout, every_game
from zootable.bundles.registry import GAMES, bundle_of
from zootable.match.access import Access, Holder
from zootable.match.awards import awards
from zootable.match.counts import MatchCounts, SeatCounts, count_match
from zootable.match.progress import progress
from zootable.match.summary import outline
from zootable.match.views import sight_of
from zootable_protocol import record
from zootable_protocol.progress import Award, Rival
from zootable_protocol.terms import Result, Seat


def lively(rules, seed=0):
    playout = Playout(rules, seed=seed)
    for _ in playout.steps(playout.live, last_round_after=150):
        if playout.match.seq > 400 and playout.match.turn is not None:
            playout.add(record.EndEntry(0, 0))
    return playout


@every_game
def test_every_award_is_a_count_of_the_game_and_each_is_earned_in_some_match(rules):
    counting, seen = bundle_of(rules).counting, set()
    for seed in range(8):
        if seen == set(counting.awards):
            break
        playout = Playout(rules, seed=seed)
        while (match := playout.match).turn is not None:
            sight = sight_of(match, match.turn)
            playout.act(bundle_of(rules).policy.choose("normal", sight, match.seq).action)
        for seat in count_match(playout.entries).seats:
            seen |= seat.own.keys()
    assert seen == set(counting.awards) >= set(counting.trained)


@every_game
def test_moves_that_were_taken_back_are_not_counted(rules):
    playout = Playout(rules)
    twin = Playout(rules)
    undone = 0
    while playout.match.turn is not None and twin.match.seq < 200:
        playout.move()
        action = playout.entries[-1].action
        if playout.match.undoable:
            playout.add(record.UndoEntry(0, playout.match.turn, 1))
            playout.act(action)
            undone += 1
        twin.act(action)
    assert undone and count_match(playout.entries) == count_match(twin.entries)


def test_the_counts_agree_with_the_final_table():
    playout = Playout(GAMES["safari"]).finish()
    for seat, player in zip(
        count_match(playout.entries).seats, playout.match.game.players, strict=True
    ):
        assert seat.own.get("tokens", 0) == player.tokens
        assert seat.own.get("missions", 0) == len(player.missions)


def test_what_a_robot_does_for_someone_is_not_theirs():
    playout = Playout(GAMES["takenoko"])
    playout.add(record.HandOverEntry(0, 1, 1, "easy"))
    mine, handed = count_match(playout.finish(80).entries).seats
    assert mine.own == mine.all != {} and mine.is_own_game
    assert handed.own == {} != handed.all and not handed.is_own_game


def test_a_fork_counts_only_its_own_moves():
    playout = Playout(GAMES["safari"]).finish()
    playout.fork(len(playout.entries) - 12)
    begun = playout.match.seq
    counts = count_match(playout.finish().entries)
    assert not counts.is_whole
    assert sum(seat.moves for seat in counts.seats) == playout.match.seq - begun


@pytest.mark.parametrize("way", ["from memory", "at once", "unseen", "helped", "hinted"])
def test_a_card_is_remembered_only_if_it_was_out_of_sight_and_nothing_helped(way):
    playout = Playout(GAMES["touch"], first=0)
    if way == "helped":
        player = replace(playout.match.table.seats[0], helpers=("keep_peeks",))
        playout.add(record.ProfileEntry(0, 0, player))
    mission = bundle_of(playout.match.rules).catalogue.missions[playout.match.game.row.card(0)]
    peeks = {"at once": [1, 0], "unseen": [1, 2]}.get(way, [0, 1])
    playout.act(("peek", peeks[0]))
    playout.act(("skip",))
    # The others fill the habitat, with a look into the bag that no player has.
    while playout.match.turn != 0 or _lacking(playout, mission):
        if playout.match.turn == 0:
            playout.act(("peek", 3))
        else:
            playout.act(("reach",))
            finds = [find.animal for find in playout.match.game.finds]
            wanted = [n for n, animal in enumerate(finds) if animal in _lacking(playout, mission)]
            playout.act(("grab", (wanted or [0])[0]))
            playout.act(("place", mission.habitat))
        playout.act(("skip",))
    playout.act(("peek", peeks[1]))
    if way == "hinted":
        playout.add(record.HintEntry(0, 0))
    playout.act(("flip", 0))
    own = count_match(playout.entries).seats[0].own
    assert (own["missions"], own.get("remembered", 0)) == (1, way == "from memory")


def _lacking(playout, mission):
    return Counter(mission.animals) - Counter(playout.match.game.herds[mission.habitat])


@every_game
def test_each_seat_has_an_award_that_is_true(rules):
    for seed in range(3):
        seats = count_match(lively(rules, seed).entries).seats
        given = awards(bundle_of(rules).counting.awards, seats, people=[0])
        assert list(given) == list(range(len(seats)))
        for number, (name, count, most) in enumerate(
            (a.name, a.count, a.most) for a in given.values()
        ):
            others = [seat.all.get(name, 0) for n, seat in enumerate(seats) if n != number]
            assert count == seats[number].own.get(name, 0)
            assert most == (count > max(others))
            assert count or not seats[number].own


def did(robot=None, **own):
    return SeatCounts(own, dict(Counter(own) + Counter(robot)), 1, 1)


def test_someone_who_led_in_nothing_still_gets_an_award_of_their_own():
    seats = [did(a=5, b=5, c=5), did(a=1, b=1), did(a=1), did(robot={"c": 9})]
    assert list(awards("abc", seats, range(4)).values()) == [
        Award("a", 5, most=True),
        Award("b", 1),
        Award("a", 1),
        Award("took_part", 0),
    ]


def test_a_robot_does_not_take_the_finer_award_from_a_person():
    given = awards("ab", [did(a=1), did(a=1, b=1), did(b=1)], people=[1])
    assert given[1] == Award("a", 1)


def finished(at, scores, *others, winners=None, whole=True, own_moves=10):
    """A match of Safari in which the key "me" has seat 0. Others are levels, or (name, key)."""
    match, access = Playout(GAMES["safari"], len(scores)).match, Access()
    seats, access.holders = [Seat("Me", "red")], {0: Holder(("me",))}
    for number, other in enumerate(others, 1):
        is_robot = isinstance(other, str)
        seats.append(Seat("Bot", "blue", bot=other) if is_robot else Seat(other[0], "blue"))
        access.holders[number] = Holder(() if is_robot else (other[1],))
    best = tuple(n for n, score in enumerate(scores) if score == max(scores))
    table = replace(match.table, seats=tuple(seats), result=Result(scores, winners or best))
    counts = [SeatCounts({"peeks": 2}, {"peeks": 3}, own_moves, 10), *[did()] * len(others)]
    return outline(f"M{at}", replace(match, table=table), access), MatchCounts(counts, at, whole)


def test_progress_keeps_a_record_against_each_level_and_each_person():
    [game] = progress(
        "me",
        [
            finished(2, (5, 3, 7), "easy", "easy"),
            finished(1, (5, 3, 4), "easy", ("Mei", "hers")),
            finished(3, (5, 5), ("Mei Mei", "hers"), winners=(1,)),
            finished(4, (0, 0), ("Mei", "another's")),
            finished(5, (9, 0), "hard", whole=False),
            finished(6, (9, 0), "hard", own_moves=5),
        ],
    )
    assert [(one.match, one.won) for one in game.results] == [
        ("M1", True),
        ("M2", False),
        ("M3", False),
        ("M4", False),
    ]
    assert game.results[0].counts == {"remembered": 0, "missions": 0, "peeks": 2}
    assert game.rivals == [
        Rival(bot="easy", ahead=1, behind=1),
        Rival("Mei Mei", ahead=1, behind=1),
        Rival("Mei", level=1),
    ]
