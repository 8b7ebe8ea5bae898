"""The short form of `loadtest faults`, and proof that its audit can fail."""

import copy

import pytest
from msgspec.structs import replace

from loadtest.faults.audit import Audit
from loadtest.faults.party import Party
from loadtest.faults.run import FaultRun, Plan
from zootable.store.connect import connect
from zootable.store.entries import read_meta

SHORT = Plan(matches=6, faults=5, tables=4, last_round_at=25, calm_acks=40, match_seconds=200)


async def test_no_move_is_lost_or_doubled_while_nodes_and_store_are_killed(tmp_path):
    verdict = await FaultRun(SHORT, tmp_path, print).verdict()
    assert verdict.audit.findings + verdict.crashes == []
    assert {"node killed", "store killed"} <= verdict.faults.keys()
    assert verdict.audit.matches >= 6
    assert verdict.audit.acknowledged > 50
    assert verdict.audit.resends > 0


async def test_a_server_that_acknowledges_before_it_writes_is_caught(tmp_path):
    plan = replace(SHORT, matches=1, faults=2, last_round_at=15, module="loadtest.faults.hasty")
    verdict = await FaultRun(plan, tmp_path, print).verdict()
    assert verdict.audit.lost


@pytest.fixture
async def evidence(store, east):
    party = Party(0, 0, [east], 0, 8, lambda: None)
    await party.play()
    async with connect(store.url) as opened:
        return await opened.logs.read(party.code), [each.testimony for each in party.witnesses]


def examined(log, testimonies, failovers=False):
    audit = Audit(failovers)
    audit.examine("CODE", log, testimonies)
    return audit


async def test_the_audit_notices_each_kind_of_wrong(evidence):
    log, testimonies = evidence
    assert examined(log, testimonies).findings == []
    assert examined(log[:-1], testimonies).unfinished

    mover = max(testimonies, key=lambda testimony: len(testimony.acks))
    first, second = sorted({ack.seq for ack in mover.acks})[:2]
    twice = [*log]
    twice[second - 1] = log[second - 1]._replace(meta=log[first - 1].meta)
    assert examined(twice, [mover]).doubled
    assert examined(twice, [mover]).lost

    misled = copy.deepcopy(mover)
    misled.refused.add(read_meta(log[first - 1].meta).id)
    assert examined(log, [misled]).doubled

    *before, last = mover.sightings
    wrong = last._replace(digest=b"other")
    for sightings in ([*before, wrong], [s for s in before if s.seq < last.seq]):
        misled.sightings = sightings
        assert examined(log, [misled], failovers=True).diverged

    misled.sightings = [*before, wrong, last._replace(in_snapshot=True)]
    assert examined(log, [misled]).diverged
    assert not examined(log, [misled], failovers=True).diverged
