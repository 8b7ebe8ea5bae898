import gc
import os

import pytest
from hypothesis import settings

from tests.rig.seeded import SEED_FILE
from tests.rig.server import Server
from zootable_protocol.client import Client

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """What is loaded by now lasts the whole run, so the collector need not walk it again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def seed_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("seed") / "seed"
    path.touch()
    os.environ[SEED_FILE] = str(path)
    return path


@pytest.fixture(autouse=True)
def seed(request, seed_file):
    """Set `TEST_SEED` to try other deals."""
    seed_file.write_text(request.node.nodeid + os.environ.get("TEST_SEED", ""))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server on its embedded store. The run fails if it ever prints a traceback."""
    with Server(data=tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
async def client(server):
    async with Client(server.url) as opened:
        yield opened


@pytest.fixture(scope="session")
def http(server):
    """For requests that the Python client would never send."""
    with server.http() as opened:
        yield opened
