"""One Chromium for the run, and a new profile for each user."""

import functools
import inspect
import os
import subprocess
from pathlib import Path

import pytest
import pytest_asyncio
from deno import find_deno_bin
from playwright.async_api import async_playwright, expect

from tests.browser.home_network import home_server
from tests.browser.user import User, find_chromium, launch
from zootable_protocol.client import Client

AXE = "npm:axe-core@4.11.0"
SHORT_WAITS = "tests.rig.short_waits"

expect.set_options(timeout=30_000)


def pytest_collection_modifyitems(items):
    """The browser belongs to one event loop, so these tests share it."""
    for item in items:
        if Path(__file__).parent in item.path.parents and inspect.iscoroutinefunction(item.obj):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest.fixture(scope="session")
def lacking():
    """Call it when a browser is missing: that fails in CI, and skips elsewhere."""
    return pytest.fail if os.environ.get("CI") == "true" else pytest.skip


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def playwright():
    async with async_playwright() as started:
        yield started


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(playwright, lacking):
    if not find_chromium():
        lacking("No Chromium: install it (apt install chromium), or set ZOOTABLE_CHROMIUM to one.")
    chromium = await launch(playwright)
    yield chromium
    await chromium.close()


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def whole_browser(playwright, browser):
    """For what the headless shell lacks."""
    chromium = await launch(playwright, whole=True)
    yield chromium
    await chromium.close()


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """A second server, which browsers reach at `address` on plain http. Its waits are short."""
    server, address = home_server(data=tmp_path_factory.mktemp("home"), module=SHORT_WAITS)
    server.address = address
    with server:
        yield server


@pytest_asyncio.fixture(loop_scope="session")
async def client(server):
    async with Client(server.url) as opened:
        yield opened


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, server):
    """`await visit(size=…, language=…)` gives a User, whose console must stay free of errors."""
    users = []

    async def arrive(url=server.url, browser=browser, **how):
        users.append(await User.arrive(browser, url, axe=_axe_source, **how))
        return users[-1]

    yield arrive
    faults = [fault for user in users for fault in user.faults]
    for user in users:
        await user.page.context.close()
    assert not faults, "\n".join(faults)


@functools.cache
def _axe_source():
    """Deno fetches it once, and keeps it in its own cache."""
    script = f'console.log((await import("{AXE}")).default.source)'
    command = [find_deno_bin(), "eval", "--no-config", script]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
