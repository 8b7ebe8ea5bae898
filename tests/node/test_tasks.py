import asyncio

import pytest
from structlog.testing import capture_logs

from zootable.node import tasks
from zootable.node.arrivals import Arrivals
from zootable.node.tasks import Job, Tasks


@pytest.fixture
async def running(monkeypatch):
    monkeypatch.setattr(tasks, "RETRY_SECONDS", 0)
    yield (opened := Tasks())
    await opened.close()


class Flaky:
    """Work that fails on its first run, and reports each of the others."""

    def __init__(self):
        self.runs, self.done = 0, asyncio.Queue()

    async def __call__(self):
        self.runs += 1
        if self.runs == 1:
            raise KeyError("a bug")
        self.done.put_nowait(self.runs)


async def test_a_job_that_fails_is_logged_and_runs_again(running):
    job = Job(running, work := Flaky())
    with capture_logs() as lines:
        job.wake()
        assert await work.done.get() == 2
    assert [line["event"] for line in lines] == ["task_failed"]
    for _ in range(5):
        job.wake()
    assert await work.done.get() == 3
    await asyncio.sleep(0)
    assert work.runs == 3


async def test_repeated_work_outlives_a_failure(running):
    with capture_logs():
        running.repeat(work := Flaky(), pause=0)
        assert [await work.done.get() for _ in range(2)] == [2, 3]


async def test_a_crowd_is_let_in_over_many_turns_of_the_loop_in_its_order():
    arrivals, started, turns = Arrivals(), [], 0
    for number in range(200):
        arrivals.add(lambda number=number: started.append(number))
    while len(started) < 200:
        turns += 1
        await asyncio.sleep(0)
    assert started == list(range(200))
    assert turns >= 20
