from zootable.club.entries import ProfileEntry
from zootable.club.fold import Club
from zootable.club.standings import place_at_table, standings
from zootable_protocol.clubs import ClubSeat, MatchResult
from zootable_protocol.terms import Result, Seat


def played(members, scores=None, winners=()):
    seats = tuple(ClubSeat(Seat(f"Seat of {member}", "red"), member) for member in members)
    return MatchResult("M", 1, 0, "g", "finished", 0, seats, scores and Result(scores, winners))


def test_wins_count_before_points_and_equals_share_a_place():
    club = Club(ProfileEntry(0, "Club", "", ""), {1: "Amy", 2: "Amy", 3: "Cy"}, 0)
    matches = [
        played([1, 2, None], (3, 9, 10), (2,)),
        played([3, 4], (2, 2), (0, 1)),
        played([1, 2], (1, 0), (0,)),
        played([2, 3]),
        played([2, None], (0, 0), (0, 1)),
    ]
    rows = [(r.place, r.name, r.played, r.wins, r.points) for r in standings(club, matches)]
    assert rows == [
        (1, "Amy", 2, 1, 4),
        (2, "Cy", 1, 1, 2),
        (2, "Seat of 4", 1, 1, 2),
        (4, "Amy", 3, 0, 9),
    ]


def test_a_tie_that_the_game_broke_is_no_tie():
    result = Result((7, 7, 3, 3), (1,))
    assert [place_at_table(result, seat) for seat in range(4)] == [2, 1, 3, 3]
