from zootable.match.fold import begin, fold
from zootable.match.parsing import read_record
from zootable.match.views import SightBuilder
from zootable.offline.sight import wire_sight
from zootable.simulation.live_seat import LiveSeat, kept


async def test_a_live_sight_is_the_offline_one_after_an_undo_and_a_late_arrival(client):
    host = await client.create("takenoko", "Host", first=0)
    me = await client.join(host.match, "Bot")
    await client.start(host)
    await client.request("POST", f"/api/matches/{host.match}/last-round", dict, {}, host.token)
    async with client.connect(host.match, host.token) as person:
        await person.act(["take_channel"])
        await person.undo()
        for move in (["draw_card", "panda"], ["take_channel"], ["end_turn"]):
            await person.act(move)

    sights = {}
    async with client.connect(me.match, me.token) as table:
        seat = LiveSeat(client, table, me.match, me.token)
        for move in (("draw_card", "plot"), ("take_channel",), ("end_turn",)):
            sights[table.seq] = await seat.next_turn()
            await seat.act(move)
        assert await seat.next_turn() is None

    first, *entries = read_record(await client.record(host.match)).entries
    match = begin(first)
    for entry in entries:
        match = fold(match, entry)
        if match.seq in sights:
            assert sights.pop(match.seq) == wire_sight(match, SightBuilder(1))
    assert not sights


def test_a_fork_forgets_what_came_before_and_an_undo_only_the_moves():
    before, forked, one, hint, two = (
        [{"type": kind}] for kind in ("peeked", "forked", "pick", "hint_taken", "drop")
    )
    undone = [{"type": "undone", "seat": 0, "moves": 2}]
    assert kept([before, forked, one, one, hint, two, undone]) == forked + one + hint
