import pytest

from tests.match.commands.table import Table
from zootable.match.commands.keys import AddKey, LetIn, ReplaceKeys, request_seat
from zootable.match.commands.seats import ChangeSeat, HandOver, Join, Leave, SeatBot
from zootable.match.commands.situation import Attendance, Deletion
from zootable.match.commands.table import Configure, Start, StartWhenFull
from zootable_protocol.bodies import NewSeat, SeatChange, TableChange

BOT = NewSeat(bot="easy")


@pytest.mark.parametrize(
    "late",
    [
        lambda seen: Leave(2, seen),
        lambda seen: ChangeSeat(2, SeatChange(name="X"), seen),
        lambda seen: Start(2, seen),
        lambda seen: Configure(TableChange(first=2), seen),
        lambda seen: SeatBot(NewSeat(bot="easy", seat=3), seen),
    ],
)
def test_a_number_chosen_before_a_renumbering_is_stale(late):
    table = Table.of("Host", "A", "B", "C")
    seen = table.match.seq
    table.do("A", Leave(1, seen))
    assert table.refusal("Host", late(seen)) == "stale"
    assert table.names == ["Host", "B", "C"]


def test_a_resent_removal_spares_whoever_has_the_last_seat_now():
    table = Table.of("Host", "A", "B")
    removal, other = Leave(2, table.match.seq), Leave(1, table.match.seq)
    table.do("Host", removal)
    table.do("C", Join(NewSeat("C")))
    assert table.refusal("Host", removal) == "stale"
    table.do("Host", other)
    assert table.names == ["Host", "C"]


def test_the_last_person_to_leave_closes_the_table():
    table = Table.of("Host")
    table.do("Host", SeatBot(BOT))
    assert table.do("Host", Leave(0, 2)) == Deletion()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Panda", "Panda", "panda"], ["Panda", "Panda 2", "panda 3"]),
        (["Mei", "Ｍｅｉ", "M\u200bei\u3164"], ["Mei", "Ｍｅｉ 2", "M\u200bei\u3164 3"]),
        (["\u3164", "\u2800\ufe0f", "#2"], ["#2", "#3", "#2 2"]),
        (["熊" * 24] * 2, ["熊" * 24, "熊" * 22 + " 2"]),
    ],
)
def test_players_can_be_seen_and_told_apart(typed, shown):
    table = Table.of("Host")
    for token, name in enumerate(typed):
        table.do(str(token), Join(NewSeat(name)))
    assert table.names[1:] == shown


def test_a_new_name_cannot_pass_for_someone_elses():
    table = Table.of("Host", "A")
    table.do("A", ChangeSeat(1, SeatChange(name="Host")))
    assert table.do("A", ChangeSeat(1, SeatChange(name="Host"))) is None
    assert table.names == ["Host", "Host 2"]


def test_a_rematch_keeps_each_seat_colour_and_the_host_whoever_comes_first():
    old = Table.of("Host", "A", "B", started=True)
    table = old.rematch()

    def come(name):
        table.do(name, Join(NewSeat(name), seat_before=old.access.seat_of(name)))
        table.do(name, StartWhenFull(3))

    come("B")
    assert table.refusal("B", SeatBot(BOT)) == "not_host"
    assert table.refusal("Stranger", Join(NewSeat("A", seat=1))) == "table_full"
    come("Host")
    table.do("Host", SeatBot(BOT))
    assert table.match.table.status == "open"
    come("A")
    assert table.match.table.seats[:3] == old.match.table.seats
    assert (table.names[3], table.match.table.host, table.match.turn) == ("Bot", 0, 1)


def test_a_kept_seat_follows_its_person_when_another_is_removed():
    table = Table.of("Host", "A", "B", started=True).rematch()
    table.do("Host", Join(NewSeat("Host"), seat_before=0))
    table.do("Host", Leave(1, table.match.seq))
    table.do("B", Join(NewSeat("B"), seat_before=2))
    assert [seat.colour for seat in table.match.table.seats] == ["red", "blue"]


def test_a_bot_in_the_seat_of_a_host_who_never_came_does_not_host():
    table = Table.of("Host", "A", started=True).rematch()
    table.do("A", Join(NewSeat("A"), seat_before=1))
    table.attendance = Attendance(host_gone=True)
    table.do("A", SeatBot(NewSeat(bot="easy", seat=0)))
    assert table.match.table.host == 1


def test_a_request_follows_the_person_and_lapses_when_they_leave():
    table = Table.of("Host", "A", "B", "C")
    table.attendance = Attendance()
    for_b, for_c = (request_seat(table.situation(f"new {n}"), n, None) for n in (2, 3))
    table.do("A", Leave(1, table.match.seq))
    table.do("Host", LetIn(for_b))
    assert table.do("Host", LetIn(for_b)) is None
    assert [table.access.seat_of(token) for token in ("new 2", "B", "C")] == [1, None, 2]
    table.do("C", Leave(2, table.match.seq))
    table.do("D", Join(NewSeat("D")))
    assert table.refusal("Host", LetIn(for_c)) == "no_such_request"


def test_a_key_is_added_beside_the_old_token_and_a_new_one_replaces_both():
    table = Table.of("Host", "A", started=True)
    assert table.refusal("A", AddKey("Host")) == "already_seated"
    table.do("A", AddKey("key"))
    assert table.do("A", AddKey("key")) is None
    assert [table.access.seat_of(token) for token in ("A", "key")] == [1, 1]
    table.do("key", ReplaceKeys("new"))
    assert table.do("key", ReplaceKeys("new")) is None
    assert [table.access.seat_of(token) for token in ("A", "key", "new")] == [None, None, 1]


def test_an_idle_player_can_be_handed_over_but_gains_nothing_by_idling():
    table = Table.of("Host", "A", "B", started=True)
    assert table.refusal("A", HandOver(0, "easy")) == "not_host"
    table.attendance = Attendance(frozenset({0, 1}), idle=1)
    assert table.refusal("A", HandOver(2, "easy")) == "not_host"
    table.attendance = Attendance(frozenset({0, 1, 2}), idle=0)
    assert table.refusal("A", HandOver(2, "easy")) == "seat_online"
    table.do("A", HandOver(0, "easy"))
    assert table.match.table.seats[0].away
