"""A replica on a real store, with no server around it."""

import asyncio

import pytest
from structlog.testing import capture_logs

from tests.rig.matches import Playout
from tests.rig.tables import refused
from zootable.bundles.registry import GAMES
from zootable.live.broadcast import Broadcast
from zootable.live.changes import Appended, Gone, Reset
from zootable.live.loading import load
from zootable.live.replica import Replica
from zootable.live.viewers import Viewer, Viewers
from zootable.match.access import Holder
from zootable.match.commands.situation import Proposal
from zootable.node.tasks import Tasks
from zootable.node.work import Work
from zootable.store.codes import new_code
from zootable.store.connect import connect
from zootable.store.embedded import shared_store
from zootable.store.entries import to_stored
from zootable_protocol.record import ActEntry


class GatedLogs:
    """The store's logs, with the answers to reads counted, and held back at will."""

    def __init__(self, logs):
        self._logs, self.reads, self.failures = logs, 0, []
        self.asked, self.answering = asyncio.Event(), asyncio.Event()
        self.answering.set()

    def __getattr__(self, name):
        return getattr(self._logs, name)

    async def read(self, *arguments):
        self.reads += 1
        page = await self._logs.read(*arguments)
        self.asked.set()
        await self.answering.wait()
        if self.failures:
            raise self.failures.pop()
        return page


@pytest.fixture
async def logs(server):
    with shared_store(server.data) as url:
        async with connect(url) as store:
            yield store.logs


@pytest.fixture
async def code(logs):
    log = list(map(to_stored, Playout(GAMES["takenoko"], players=3, first=1).entries))
    await logs.put(code := new_code(), log, seconds=600)
    return code


@pytest.fixture
async def replicate(logs, code):
    tasks = Tasks()

    async def make():
        gated = GatedLogs(logs)
        replica = Replica(gated, tasks, Work(1), code, await load(logs, code))
        replica.listen((changes := []).append)
        return replica, gated, changes

    yield make
    await tasks.close()


def any_move(log):
    return Proposal(ActEntry(0, log.match.turn, log.match.legal[0]))


async def test_waiters_share_one_read_and_a_move_waits_for_none(replicate):
    replica, gated, changes = await replicate()
    gated.answering.clear()
    early = [asyncio.create_task(replica.refresh()) for _ in range(500)]
    await gated.asked.wait()
    late = [asyncio.create_task(replica.refresh()) for _ in range(500)]
    await replica.commit(any_move)
    assert not any(task.done() for task in early + late)
    gated.answering.set()
    await asyncio.gather(*early, *late)
    assert gated.reads == 2
    assert [type(change) for change in changes] == [Reset, Appended]


async def test_the_loser_of_a_race_catches_up_and_decides_again(replicate):
    (one, _, _), (other, _, changes) = await replicate(), await replicate()
    await one.commit(any_move)
    await other.commit(any_move)
    assert [change.own for change in changes[1:]] == [False, True]
    await one.refresh()
    assert one.log.head == other.log.head


async def test_it_follows_its_log_again_after_a_bug_in_a_read_or_a_listener(replicate):
    (one, _, _), (other, gated, _) = await replicate(), await replicate()
    other.listen(lambda change: isinstance(change, Appended) and 1 / 0, (changes := []).append)
    await one.commit(any_move)
    gated.failures.append(KeyError("a bug"))
    with capture_logs() as lines:
        await refused("unavailable", other.refresh())
        while len(changes) < 2:
            await asyncio.sleep(0.02)
    assert [line["event"] for line in lines] == ["task_failed", "listener_failed"]
    assert other.log.head == one.log.head


async def test_another_history_is_a_reset_and_none_is_the_end(replicate, logs, code):
    replica, _, changes = await replicate()
    await logs.delete(code)
    await logs.put(code, list(map(to_stored, Playout(GAMES["safari"]).entries)), seconds=600)
    await replica.refresh()
    assert replica.log.match.rules.id == "safari"
    await logs.delete(code)
    await refused("no_such_match", replica.refresh())
    assert [type(change) for change in changes] == [Reset, Reset, Gone]


async def test_the_mover_hears_first_and_advice_comes_after_the_commit(replicate):
    replica, _, _ = await replicate()
    written = []

    class Socket:
        def __init__(self, name):
            self.name = name

        def write(self, frames):
            kinds = (b"update", b"ack", b"advice")
            written.append(
                (self.name, *(k.decode() for k in kinds if b'"type":"%b"' % k in frames))
            )

    broadcast = Broadcast(Viewers(), build="")
    replica.listen(broadcast.on_change)
    replica.log.access.holders = {seat: Holder((str(seat),)) for seat in range(3)}
    viewers = [Viewer(Socket(name), name, wants_advice=True) for name in (None, "0", "1", "2")]
    for viewer in viewers:
        broadcast.add(viewer, replica.log)
    written.clear()
    viewers[2].awaited_ack = "move"
    await replica.commit(any_move, author=viewers[2])
    assert written == [("1", "update", "ack"), ("0", "update"), ("2", "update"), (None, "update")]
    await asyncio.sleep(0)
    assert written[4:] == [(seat, "advice") for seat in "012"]
