"""Two nodes on one store, which a test may break if it mends it again."""

import pytest

from loadtest.faults.stores import StoreServer
from tests.rig.nodes import several_nodes
from zootable_protocol.client import Client


@pytest.fixture(scope="session")
def store(tmp_path_factory):
    with StoreServer(tmp_path_factory.mktemp("store"), password="p@ss/w0rd #1") as running:
        yield running


@pytest.fixture(scope="session")
def nodes(store):
    with several_nodes(2, store.url) as running:
        yield running


@pytest.fixture
async def east(nodes):
    async with Client(nodes[0].url) as opened:
        yield opened


@pytest.fixture
async def west(nodes):
    async with Client(nodes[1].url) as opened:
        yield opened
