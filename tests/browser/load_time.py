"""Times the way to a playable Takenoko board on a slow link, beside an earlier commit's."""

import asyncio
import os
import subprocess
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
from playwright.async_api import async_playwright

from loadtest.commands.terminal import new_console
from loadtest.reports import print_table
from tests.browser.slow_link import SlowLink
from tests.browser.tour import family
from tests.browser.user import FLAGS, find_chromium
from tests.rig.server import Server
from zootable_protocol.client import Client

ROOT = Path(__file__).parents[2]
ROUND_TRIP, BITS_A_SECOND = 0.15, 1_600_000
FIRST, RETURN, HOME = "first, by a seat's link", "return, a day later", "first, by the home page"

# The page taps and times itself, so that Playwright's own delays do not count.
WATCH = """
  const today = Date.now;
  Date.now = () => today() + %d * 86400000;
  window.playable = new Promise((done) => new MutationObserver(() => {
    const play = document.querySelector('[data-game="takenoko"] [data-key="computer"]');
    if (play && !window.tapped) window.tapped = play.click() ?? true;
    if (document.querySelector(".my-turn .board :is([data-action], [data-leads])")) {
      done(performance.now());
    }
  }).observe(document, { childList: true, subtree: true, attributes: true }));"""


class Visit(NamedTuple):
    seconds: float
    requests: int
    kilobytes: float


async def visit(playwright, link, profile, address, days_later=0):
    """In a browser started afresh, so that only its disk remembers anything."""
    browser = await playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(whole=True),
        args=FLAGS,
        viewport={"width": 360, "height": 640},
        locale="zh-TW",
    )
    try:
        await browser.add_init_script(WATCH % days_later)
        page = browser.pages[0]
        await page.wait_for_timeout(300)  # The browser is still starting.
        link.requests, link.bytes_down = [], 0
        await page.goto(f"{link.url}/{address}", wait_until="commit")
        milliseconds = await asyncio.wait_for(page.evaluate("playable"), 60)
        await page.wait_for_timeout(700)  # What is fetched in the background counts too.
        return Visit(milliseconds / 1000, len(link.requests), link.bytes_down / 1000)
    finally:
        await browser.close()


async def visits(playwright, server):
    async with Client(server.url) as client:
        host, _ = await family(client, "takenoko")
        await client.start(host)
    table = f"?m={host.match}"
    async with SlowLink(server.port, ROUND_TRIP, BITS_A_SECOND) as link:
        with TemporaryDirectory() as profile, TemporaryDirectory() as another:
            yield FIRST, await visit(playwright, link, profile, f"{table}#seat={host.token}")
            # The second visit, once only, adds the link's token to the player's key.
            await visit(playwright, link, profile, table)
            yield RETURN, await visit(playwright, link, profile, table, days_later=1)
            yield HOME, await visit(playwright, link, another, "")


async def measure(servers, rounds):
    found = defaultdict(list)
    async with async_playwright() as playwright:
        for _ in range(rounds):
            for name, server in servers.items():
                async for kind, figures in visits(playwright, server):
                    found[kind, name].append(figures)
    return found


def unpack(commit, folder):
    """Returns the variables under which Python runs that commit's server."""
    parts = ["server", "protocol", "web-client"]
    archive = subprocess.run(["git", "-C", ROOT, "archive", commit, *parts], stdout=subprocess.PIPE)
    if archive.returncode:
        raise click.ClickException(f"git's history must hold {commit}.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return {"PYTHONPATH": os.pathsep.join(f"{folder}/{part}" for part in parts[:2])}


@click.command(help=__doc__)
@click.option("--against", default="c9efa22", show_default=True, help="The commit to compare with.")
@click.option("--rounds", type=click.IntRange(1, 15), default=3, show_default=True)
def main(against, rounds):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        # The seeded launcher knows only today's modules.
        earlier = Server(data=folder / "earlier", env=unpack(against, folder), module="zootable")
        servers = {against: earlier, "now": Server(data=folder / "now")}
        found = asyncio.run(
            measure({n: stack.enter_context(s) for n, s in servers.items()}, rounds)
        )
    rows = [["visit", "client", "seconds", "range", "requests", "KB", f"of {against}'s first"]]
    for kind in (FIRST, RETURN, HOME):
        first = median(one.seconds for one in found[FIRST if kind == RETURN else kind, against])
        for name in servers:
            times, requests, sizes = zip(*found[kind, name], strict=True)
            spread = f"{min(times):.2f}–{max(times):.2f}"
            cost = [str(max(requests)), f"{median(sizes):.0f}", f"{median(times) / first:.2f}"]
            rows.append([kind, name, f"{median(times):.2f}", spread, *cost])
    print_table(new_console(), rows)


if __name__ == "__main__":
    main()
