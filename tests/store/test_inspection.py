"""Somebody else's store: its rights, and what it hides or has skipped."""

import asyncio

import pytest
from structlog.testing import capture_logs

from loadtest.faults.stores import StoreServer
from tests.rig.tables import eventually
from tests.store.folders import CODES, LENGTH, LOGS, REFUSED
from zootable.store import keys
from zootable.store.connect import connect
from zootable.store.inspection import RIGHTS
from zootable.store.pipeline import StoreUnavailable
from zootable.store.rows import Head, damage_in


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with StoreServer(tmp_path_factory.mktemp("store")) as running:
        yield running


def as_user(server, rights):
    server.ask("ACL", "SETUSER", "zoo", "reset", "on", ">secret", *rights.split())
    return connect(server.url.replace("//", "//zoo:secret@"))


async def test_the_documented_rights_are_enough(server):
    async with as_user(server, RIGHTS) as store:
        assert (await store.risks(), await store.missing_rights()) == ([], [])
        assert await store.used_bytes() > 100_000


async def test_a_user_without_channels_is_warned_at_the_start_and_when_it_follows(server):
    async with as_user(server, "~zootable:* +@all") as store:
        (warning,) = await store.missing_rights()
        assert "channels" in warning
        assert "&zootable:*" in warning

        async def warned():
            await asyncio.sleep(0)
            return [event["event"] for event in events] == ["store_lacks_rights"]

        with capture_logs() as events:
            store.channels.follow(keys.channel("CODE"), lambda _: None)
            await eventually(warned)


@pytest.mark.parametrize("rights", ["~other:* &* +@all", f"{RIGHTS} -xadd", f"{RIGHTS} -pubsub"])
async def test_a_user_who_cannot_store_a_move_is_refused(server, rights):
    async with as_user(server, rights) as store:
        with pytest.raises(StoreUnavailable, match=r"may not run .*~zootable:\*"):
            await store.missing_rights()


@pytest.mark.parametrize("barred", ["config", "info"])
async def test_durability_that_cannot_be_checked_is_said(server, barred):
    async with as_user(server, f"{RIGHTS} -{barred}") as store:
        (risk,) = await store.risks()
        assert f"cannot be checked, since the store bars {barred.upper()}" in risk
        assert (await store.used_bytes() is None) == (barred == "info")


async def test_commands_skipped_at_load_are_said_and_a_gap_is_never_served_or_added_to(data):
    REFUSED["a lower id"](data)
    code = CODES[0]
    with StoreServer(data / "store") as server:
        async with connect(server.url) as store:
            assert "skipped 1 commands" in "".join(await store.risks())
            for first in (1, 10, 17):
                assert "entry 17 is missing" in damage_in(await store.logs.read(code, first))
            assert await store.logs.read(code, 1, 16) == LOGS[code][:16]
            with pytest.raises(StoreUnavailable, match="gap"):
                await store.logs.append(code, Head(LENGTH, LOGS[code][-1].tag), LOGS[code][0])
