import shutil

import pytest

from tests.store.folders import on, play
from zootable.store.embedded import embedded_store


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    with embedded_store(folder) as url:
        on(url, play)
    return folder


@pytest.fixture
def data(played, tmp_path):
    """A stopped store that holds `LOGS`."""
    return shutil.copytree(played, tmp_path / "data")
