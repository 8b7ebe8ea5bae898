"""The short form of `loadtest faults`, and proof that its audit can fail."""

import copy

import pytest
from msgspec.structs import replace

from loadtest.faults.audit import Audit
from loadtest.faults.club_driver import ClubDriver
from loadtest.faults.match_driver import MatchDriver
from loadtest.faults.run import FaultRun, Plan
from zootable.service.clubs.log import load
from zootable.store.connect import connect
from zootable.store.entries import read_meta

SHORT = Plan(matches=6, faults=7, tables=4, last_round_at=25, acks_between=40, match_seconds=200)


async def test_no_move_is_lost_or_doubled_while_nodes_and_store_are_killed(tmp_path):
    verdict = await FaultRun(SHORT, tmp_path, print).verdict()
    assert verdict.audit.findings + verdict.crashes == []
    assert {"node killed", "store killed", "store black-holed"} <= verdict.faults.keys()
    assert verdict.audit.matches >= 6
    assert verdict.audit.club_rounds >= 1
    assert verdict.audit.acknowledged > 50
    assert verdict.audit.resends > 0


async def test_a_server_that_acknowledges_before_it_writes_is_caught(tmp_path):
    plan = replace(SHORT, matches=1, faults=2, last_round_at=15, module="loadtest.faults.early_ack")
    verdict = await FaultRun(plan, tmp_path, print).verdict()
    assert verdict.audit.lost


@pytest.fixture
async def evidence(store, east):
    driver = MatchDriver(0, 0, [east], 0, 8, lambda: None)
    await driver.play()
    async with connect(store.url) as opened:
        return await opened.logs.read(driver.code), [each.transcript for each in driver.clients]


def examined(log, transcripts, failovers=False):
    audit = Audit(failovers)
    audit.examine("CODE", log, transcripts)
    return audit


async def test_the_audit_notices_each_kind_of_wrong(evidence):
    log, transcripts = evidence
    assert examined(log, transcripts).findings == []
    assert examined(log[:-1], transcripts).unfinished

    mover = max(transcripts, key=lambda transcript: len(transcript.acks))
    first, second = sorted({ack.seq for ack in mover.acks})[:2]
    twice = [*log]
    twice[second - 1] = log[second - 1]._replace(meta=log[first - 1].meta)
    assert examined(twice, [mover]).doubled
    assert examined(twice, [mover]).lost

    misled = copy.deepcopy(mover)
    misled.refused.add(read_meta(log[first - 1].meta).id)
    assert examined(log, [misled]).doubled

    *before, last = mover.views
    wrong = last._replace(digest=b"other")
    for views in ([*before, wrong], [s for s in before if s.seq < last.seq]):
        misled.views = views
        assert examined(log, [misled], failovers=True).diverged

    misled.views = [*before, wrong, last._replace(in_snapshot=True)]
    assert examined(log, [misled]).diverged
    assert not examined(log, [misled], failovers=True).diverged


async def test_the_audit_notices_a_wrong_club(store, east):
    async def play(seats):
        await MatchDriver(0, 0, [east], 0, 6, lambda: None).play(seats)

    driver = ClubDriver(0, [east], play)
    await driver.run(lambda: not driver.rounds, 60)
    async with connect(store.url) as opened:
        club = (await load(opened, driver.code)).club
        logs = {code: await opened.logs.read(code) for code in club.matches}

    def audit_of(club, logs):
        driver.examine(audit := Audit(), club, logs)
        return audit

    assert audit_of(club, logs).findings == []
    assert audit_of(replace(club, rounds=()), logs).lost
    assert audit_of(replace(club, rounds=club.rounds * 2), logs).doubled
    assert audit_of(replace(club, members=club.members | {99: "New 0"}), logs).diverged
    assert len(audit_of(club, {code: log[:-1] for code, log in logs.items()}).diverged) == 4
