import os

import pytest
from structlog.testing import capture_logs

from tests.rig.matches import Playout
from tests.rig.tables import refused
from zootable.bots.interface import Choice
from zootable.bundles.registry import GAMES
from zootable.node.bot_runner import BotRunner
from zootable.node.pool import Pool


class Inline:
    """Stands where a pool would, to make a bot misbehave at one level."""

    def __init__(self, broken):
        self.broken, self.asked = broken, []

    async def run(self, job, game, level, sight, seed):
        self.asked.append(level)
        return self.broken[level]() if level in self.broken else job(game, level, sight, seed)


def crash():
    raise KeyError("a bug")


@pytest.mark.parametrize("fault", [crash, lambda: Choice(("fly",), "why_not")])
async def test_a_failing_bot_is_logged_and_replaced_by_a_legal_move(fault):
    match, pool = Playout(GAMES["takenoko"]).match, Inline({"hard": fault, "normal": fault})
    with capture_logs() as lines:
        assert (await BotRunner(pool, pool).choose(match, "hard")).action in match.legal
    assert [(line["event"], line["bot"]) for line in lines] == [
        ("bot_failed", "hard"),
        ("bot_failed", "normal"),
    ]


async def test_a_busy_search_falls_back_to_the_heuristic():
    match, jobs = Playout(GAMES["takenoko"]).match, Inline({})
    full = Pool(workers=1, backlog=0, niceness=0)
    assert (await BotRunner(full, jobs).choose(match, "hard")).action in match.legal
    assert jobs.asked == ["normal"]


async def test_a_pool_outlives_its_workers():
    pool = Pool(workers=1, backlog=2, niceness=0)
    await refused("unavailable", pool.run(os._exit, 1))
    assert await pool.run(os.getpid) != os.getpid()
    pool.close()
