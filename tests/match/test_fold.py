import pytest

from tests.rig.matches import Playout, every_game
from zootable.bundles.registry import GAMES
from zootable.match import creation
from zootable.match.fold import Unreadable, fold
from zootable.match.state import MAX_ENTRIES
from zootable.match.verify import BadRecord, verify
from zootable.match.views import SightBuilder, private_view, public_view, sight_of
from zootable_protocol import record
from zootable_protocol.events import TurnBegan
from zootable_protocol.refusals import Refusal
from zootable_protocol.terms import Seat, Settings

TAKENOKO = GAMES["takenoko"]
FINAL = {"roll", "draw", "peek", "reach", "grab", "flip", "claim", "draw_plots", "draw_card"}


def refusal_of(playout, entry):
    with pytest.raises(Refusal) as caught:
        playout.add(entry)
    return caught.value


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_no_undo_crosses_a_roll_a_draw_a_peek_a_reach_or_a_claim(rules, seed):
    playout = Playout(rules, seed=seed)
    crossings = 0
    for _, entry, after in playout.steps(playout.move):
        if entry.action[0] in FINAL:
            crossings += 1
            assert refusal_of(playout, record.UndoEntry(0, entry.seat, 1)).code == "cannot_undo"
            assert not after.undoable
    assert crossings


def test_undo_goes_back_as_far_as_the_last_thing_shown():
    playout = Playout(TAKENOKO, first=0)
    drawn = playout.act(("draw_card", "panda"))
    playout.act(("take_channel",))
    assert private_view(playout.match, 0).undo == 1
    assert "shown" in refusal_of(playout, record.UndoEntry(0, 0, 2)).message
    undone = playout.add(record.UndoEntry(0, 0, 1))
    assert public_view(undone) == public_view(drawn)
    assert private_view(undone, 0) == private_view(drawn, 0)
    assert sight_of(undone, 0) == sight_of(drawn, 0)
    assert private_view(undone, 0).undo_barrier == "shown"


def test_the_host_can_turn_undo_off():
    playout = Playout(TAKENOKO, first=0, settings=Settings(undo=False))
    playout.act(("take_channel",))
    assert private_view(playout.match, 0).undo == 0
    assert "turned undo off" in refusal_of(playout, record.UndoEntry(0, 0, 1)).message


@every_game
@pytest.mark.parametrize("called_at", [20, 23, 31])
def test_the_last_round_evens_out_the_turns(rules, called_at):
    match = Playout(rules, 3, first=1).finish(last_round_after=called_at).match
    turns = [event.seat for event in sight_of(match, 0).events if isinstance(event, TurnBegan)]
    assert turns == [1, 2, 0] * (len(turns) // 3)
    assert match.table.result == rules.standing(match.game)
    assert match.seq < called_at + 30


def test_a_full_log_ends_with_a_result_and_still_verifies():
    playout = Playout(TAKENOKO, first=0)
    while not playout.match.must_stop:
        assert refusal_of(playout, record.StopEntry(0)).code == "illegal"
        playout.add(record.HintEntry(0, 0))
    assert refusal_of(playout, record.ActEntry(0, 0, ("take_channel",))).code == "log_full"
    assert playout.add(record.StopEntry(0)).seq == MAX_ENTRIES
    assert verify(playout.record).table.result.winners == (0, 1)


def test_leaving_closes_the_gap_and_passes_on_the_table():
    playout = Playout(TAKENOKO, 3, start=False, first=2)
    table = playout.add(record.LeaveEntry(0, 0)).table
    assert [seat.name for seat in table.seats] == ["Player 1", "Player 2"]
    assert (table.host, table.first) == (0, 1)
    assert playout.add(record.LeaveEntry(0, 1)).table.first is None


def test_a_record_whose_host_leaves_a_table_of_bots_is_bad():
    bots = (Seat("One", "red", bot="easy"), Seat("Two", "blue", bot="easy"))
    entries = [creation.create_entry(TAKENOKO, bots, at=0, seed=bytes(32)), record.LeaveEntry(0, 0)]
    with pytest.raises(BadRecord, match="entry 2"):
        verify(record.Record(record.FORMAT, TAKENOKO.id, TAKENOKO.version, entries))


def test_a_seat_cannot_grow_by_repeating_a_helper():
    playout = Playout(GAMES["safari"])
    padded = Seat("Player 0", "red", helpers=("keep_peeks",) * 2)
    assert "once" in refusal_of(playout, record.ProfileEntry(0, 0, padded)).message


def test_a_fork_shows_no_hand_before_it_starts_and_keeps_its_seats():
    playout = Playout(TAKENOKO)
    fork = playout.add(record.ForkEntry(0, "ab" * 32, 1, Seat("Guest", "yellow")))
    assert private_view(fork, 1).game == {}
    assert refusal_of(playout, record.StartEntry(0, fork.table.first)).code == "seats_vacant"
    assert refusal_of(playout, record.JoinEntry(0, 2, Seat("Third", "blue"))).code == "table_full"
    playout.add(record.JoinEntry(0, 0, Seat("Other", "red")))
    table = playout.add(record.LeaveEntry(0, 1)).table
    assert (table.vacancies, table.host) == ([1], 0)


def test_a_fork_deals_the_hands_afresh():
    playout = Playout(TAKENOKO, 4)
    before, after = playout.match, playout.fork(2)
    hands = [[private_view(m, seat).game.hand for seat in range(4)] for m in (before, after)]
    assert all(old != new for old, new in zip(*hands, strict=True))


@pytest.mark.parametrize("change", [lambda c: c[:-1], lambda c: (*c, 0), lambda c: (999, *c[1:])])
def test_an_entry_whose_chance_does_not_fit_is_unreadable(change):
    playout = Playout(TAKENOKO)
    with pytest.raises(Unreadable, match="chance"):
        fold(playout.matches[0], record.StartEntry(0, None, change(playout.entries[1].chance)))


@every_game
def test_a_story_that_is_kept_equals_one_read_afresh(rules):
    playout, builder = Playout(rules), SightBuilder(0)
    for _, _, match in playout.steps(playout.live, last_round_after=300):
        if playout.luck.random() < 0.7:
            assert builder.sight(match) == sight_of(match, 0)
