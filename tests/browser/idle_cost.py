"""What a waiting board costs: `python -m tests.browser.idle_cost`."""

import asyncio
import tempfile
import time

import click
from playwright.async_api import async_playwright

from tests.browser.tour import under_way
from tests.browser.user import PHONE, User, launch
from tests.rig.server import Server
from zootable.bundles.registry import GAMES
from zootable_protocol.client import Client

MOVES = 40
SETTLE_SECONDS = 10


async def cpu_seconds(session):
    """Of all the browser's processes."""
    found = await session.send("SystemInfo.getProcessInfo")
    return sum(process["cpuTime"] for process in found["processInfo"])


async def measure(playwright, client, url, game, seconds):
    browser = await launch(playwright)
    async with under_way(client, game) as table:
        await table.play(MOVES)
        user = await User.arrive(browser, url, size=PHONE, ratio=2, motion=True)
        await user.sit(table.seats[table.on_turn.seat])
        await asyncio.sleep(SETTLE_SECONDS)
        session = await browser.new_browser_cdp_session()
        began, used = time.monotonic(), await cpu_seconds(session)
        await asyncio.sleep(seconds)
        share = (await cpu_seconds(session) - used) / (time.monotonic() - began)
    await browser.close()
    click.echo(f"{game}: {share:.2%} of a core")


async def measure_all(seconds):
    with tempfile.TemporaryDirectory() as data, Server(data=data) as server:
        async with async_playwright() as playwright, Client(server.url) as client:
            await asyncio.gather(
                *(measure(playwright, client, server.url, game, seconds) for game in GAMES)
            )


@click.command()
@click.option("--seconds", default=120, help="How long to watch each board.")
def main(seconds):
    """Print the CPU time that a browser uses while each game waits for a move."""
    asyncio.run(measure_all(seconds))


if __name__ == "__main__":
    main()
