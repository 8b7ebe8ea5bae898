import pytest

from tests.rig.matches import Playout
from zootable.bundles.registry import GAMES
from zootable.live.absence import HELD_SECONDS, HOST_GONE_SECONDS, IDLE_SECONDS, Absence
from zootable.live.clock import Countdown, TurnClock
from zootable_protocol.record import HandOverEntry, PauseEntry
from zootable_protocol.terms import Settings


class Timed:
    """A table with a clock of a minute, in time that the test moves."""

    def __init__(self):
        self.playout = Playout(GAMES["takenoko"], settings=Settings(clock=60), first=0)
        self.clock, self.now, self.online = TurnClock(), 1000.0, True
        self.update()

    def update(self):
        return self.clock.update(self.playout.match, self.online, self.now)

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.update()

    def add(self, entry):
        self.playout.add(entry)
        return self.update()

    @property
    def shown(self):
        return self.clock.frame(self.now).remaining


@pytest.fixture
def table():
    return Timed()


def test_it_runs_out_and_the_next_turn_has_its_whole_time(table):
    table.wait(59)
    assert (table.shown, table.clock.expired) == (1000, False)
    table.wait(1)
    assert (table.shown, table.clock.expired) == (None, True)
    while table.playout.match.turn == 0:
        table.playout.move()
    assert table.update()
    assert (table.shown, table.clock.expired) == (60_000, False)


def test_it_waits_while_nobody_is_there_or_the_table_is_paused(table):
    table.wait(10)
    table.online = False
    assert table.update()
    table.wait(100)
    table.online = True
    table.add(PauseEntry(0, 0, True))
    table.wait(100)
    assert table.shown is None
    assert table.add(PauseEntry(0, 0, False))
    assert table.shown == 50_000


def test_handing_the_seat_over_and_taking_it_back_does_not_refill_it(table):
    for _ in range(3):
        table.wait(10)
        table.add(HandOverEntry(0, 0, 0, "easy"))
        table.add(HandOverEntry(0, 0, 0, None))
    assert table.shown == 30_000


def test_a_stalled_server_costs_nobody_time(table):
    table.wait(10)
    table.now += 150
    assert table.clock.countdown(table.now).left >= 49
    assert table.update(), "viewers have counted on meanwhile"
    assert table.shown == 50_000


def test_it_follows_a_node_that_is_further_on_in_the_same_turn(table):
    turn = table.clock.countdown(table.now).turn
    assert not table.clock.follow(Countdown((99, 60), 5), table.now)
    assert table.clock.follow(Countdown(turn, 20), table.now)
    assert not table.clock.follow(Countdown(turn, 40), table.now)
    assert table.shown == 20_000


def test_the_host_is_gone_a_while_after_they_were_last_there(table):
    absence, match = Absence(now=0), table.playout.match
    absence.observe(match, {0, 1}, 0)
    assert not absence.host_gone(500)
    absence.observe(match, {1}, 500)
    assert not absence.host_gone(499 + HOST_GONE_SECONDS)
    assert absence.host_gone(500 + HOST_GONE_SECONDS)


def test_a_player_is_idle_a_while_after_their_last_move_or_their_arrival(table):
    absence, playout = Absence(now=0), table.playout
    absence.observe(playout.match, {1}, 0)
    assert absence.is_idle(IDLE_SECONDS)
    absence.observe(playout.match, {0, 1}, 1000)
    assert not absence.is_idle(999 + IDLE_SECONDS)
    absence.observe(playout.move(), {0, 1}, 2000)
    assert not absence.is_idle(1999 + IDLE_SECONDS)
    assert absence.is_idle(2000 + IDLE_SECONDS)
    absence.observe(playout.add(PauseEntry(0, 0, True)), {0, 1}, 3000)
    assert not absence.is_idle(9000)


def test_a_host_is_idle_a_while_after_they_last_tended_a_table_that_waits_for_them(table):
    absence, playout = Absence(now=0), table.playout
    absence.observe(playout.match, {0, 1}, 0)
    assert not absence.host_is_idle(9000)
    absence.observe(playout.add(PauseEntry(0, 0, True)), {0, 1}, 1000)
    absence.hear_from_host(1100)
    assert not absence.host_is_idle(1099 + HELD_SECONDS)
    # What a guest then does must not start the wait again.
    absence.observe(playout.add(HandOverEntry(0, 1, 1, "easy")), {0, 1}, 2000)
    assert absence.host_is_idle(2000)
    absence.observe(playout.add(PauseEntry(0, 1, False)), {0, 1}, 2001)
    assert not absence.host_is_idle(9000)
