import pytest

from tests.match.commands.table import Table
from zootable.match.commands.moves import BotMove, Move, TakeHint
from zootable.match.commands.seats import HandOver, Leave, SeatBot
from zootable.match.commands.situation import Attendance
from zootable.match.commands.table import CallLastRound, Configure, Delete, End, Pause, Start
from zootable.match.views import legal_for
from zootable_protocol import frames
from zootable_protocol.bodies import NewSeat, SettingsChange, TableChange


def setting(**change):
    return Configure(TableChange(settings=SettingsChange(**change)))


@pytest.mark.parametrize(
    "command", [Start(), setting(hints=False), SeatBot(NewSeat(bot="easy")), Leave(0, 9)]
)
def test_guests_manage_an_open_table_once_its_host_is_gone(command):
    table = Table.of("Host", "A")
    table.attendance = Attendance(frozenset({1}))
    assert table.refusal("A", command) == "not_host"
    table.attendance = Attendance(frozenset({1}), host_gone=True)
    assert table.refusal("Stranger", command) == "bad_token"
    assert table.refusal("A", Delete()) == "not_host"
    assert table.do("A", command)


def test_a_locked_phone_lets_others_go_on_but_not_change_the_settings():
    table = Table.of("Host", "A", started=True)
    table.attendance = Attendance(frozenset({1}))
    assert table.refusal("A", setting(hints=False)) == "not_host"
    assert table.do("A", CallLastRound())


def test_a_third_players_dawdling_gives_nobody_the_controls_of_a_host_who_is_there():
    table = Table.of("Host", "A", "B", started=True)
    table.attendance = Attendance(frozenset({0, 1, 2}), idle=2)
    for command in (CallLastRound(), Pause(True)):
        assert table.refusal("A", command) == "not_host"
    assert table.do("A", HandOver(2, "easy"))


def test_guests_go_on_once_a_hosts_open_tab_has_held_the_table_for_long():
    table, held = Table.of("Host", "A"), Attendance(frozenset({0, 1}), host_idle=True)
    table.attendance = held
    assert table.do("A", Start())
    table.do("Host", Pause(True))
    assert table.do("A", Pause(False))


def test_a_paused_table_takes_no_move_until_the_host_or_without_one_anyone_resumes():
    table = Table.of("Host", "A", started=True)
    action, game, seq = table.match.legal[0], table.match.game, table.match.seq
    move = Move(frames.Act("m", seq, action))
    assert table.refusal("A", Pause(True)) == "not_host"
    table.do("Host", Pause(True))
    assert table.do("Host", Pause(True)) is None
    assert legal_for(table.match, 0) == []
    for command in (move, Move(frames.Undo("u", seq)), TakeHint(seq)):
        assert table.refusal("Host", command) == "paused"
    assert table.do(None, BotMove(game, action, "clock")) is None
    assert table.refusal("A", Pause(False)) == "not_host"
    table.attendance = Attendance(frozenset({1}))
    table.do("A", Pause(False))
    assert table.do("Host", move)


def test_a_bots_move_lapses_when_the_seat_is_taken_back():
    table = Table.of("Host", "A", started=True)
    table.do("Host", HandOver(0, "easy"))
    thought = BotMove(table.match.game, table.match.legal[0], "bot")
    table.do("Host", HandOver(0, None))
    assert table.do(None, thought) is None


def test_a_match_is_ended_only_with_nobody_else_there_and_can_then_be_opened_to_spectators():
    table = Table.of("Host", "A", started=True)
    table.do("Host", setting(spectators=False))
    assert table.refusal("A", End()) == "seat_online"
    table.attendance = Attendance(frozenset({1}))
    table.do("A", End())
    assert table.match.table.result
    assert table.do("A", End()) is None
    assert table.refusal("Host", setting(clock=60)) == "finished"
    table.do("Host", setting(spectators=True))
    assert table.access.admit(table.match, None) is None
