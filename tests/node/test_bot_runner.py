import os

import pytest
from structlog.testing import capture_logs

from tests.rig.matches import Playout
from tests.rig.tables import refused
from zootable.bots.interface import Choice
from zootable.bundles.registry import GAMES
from zootable.node.bot_runner import BotRunner
from zootable.node.pool import Pool
from zootable_protocol.refusals import Code, Refusal


class Inline:
    """Stands where the pools would, to make a bot misbehave at one level."""

    def __init__(self, broken):
        self.broken, self.asked = broken, []

    async def run(self, priority, caller, job, game, level, sight, seed):
        self.asked.append(level)
        return self.broken[level]() if level in self.broken else job(game, level, sight, seed)


def crash():
    raise KeyError("a bug")


def busy():
    raise Refusal(Code.SERVER_FULL, "The server is busy.")


@pytest.fixture
def match():
    return Playout(GAMES["takenoko"]).match


@pytest.mark.parametrize("fault", [crash, lambda: Choice(("fly",), "why_not")])
async def test_a_failing_bot_is_logged_and_replaced_by_a_legal_move(match, fault):
    runner = BotRunner(Inline({"hard": fault, "normal": fault}))
    with capture_logs() as lines:
        assert (await runner.move(match, "hard", "")).action in match.legal
    assert [(line["event"], line["bot"]) for line in lines] == [
        ("bot_failed", "hard"),
        ("bot_failed", "normal"),
    ]


async def test_a_busy_search_falls_back_to_the_heuristic(match):
    work = Inline({"hard": busy})
    assert (await BotRunner(work).move(match, "hard", "")).action in match.legal
    assert work.asked == ["hard", "normal"]


async def test_a_busy_server_gives_no_random_move_and_no_random_hint(match):
    runner = BotRunner(Inline({"normal": busy}))
    await refused("server_full", runner.move(match, "normal", ""))
    await refused("server_full", runner.hint(match, ""))
    await refused("hints_off", BotRunner(Inline({"normal": crash})).hint(match, ""))


async def test_a_pool_outlives_its_workers():
    pool = Pool(workers=1, niceness=0)
    await refused("unavailable", pool.run(os._exit, 1))
    assert await pool.run(os.getpid) != os.getpid()
    pool.close()
