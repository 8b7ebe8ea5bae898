"""What `scripts/screenshots` runs."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from functools import partial
from itertools import product
from pathlib import Path

import click
from playwright.async_api import async_playwright

from tests.browser import club_tour, pictures, tour
from tests.browser.home_network import home_server
from tests.browser.user import DESKTOP, PHONE, SIDEWAYS, User, launch
from zootable.bundles.registry import GAMES
from zootable_protocol.client import Client

ROOT = Path(__file__).parents[2]
SIZES = {"phone": PHONE, "sideways": SIDEWAYS, "desktop": DESKTOP, "projector": (1920, 1080)}
GENERAL = {
    "lobby": tour.lobby,
    "interruptions": tour.interruptions,
    "club": partial(club_tour.club, moves=40),
    "progress": tour.progress,
}
REVIEWS = {f"{game}-review": game for game in GAMES}
PARTS = (*GENERAL, *GAMES, *REVIEWS)


def walk(user, client, part, language, crowded):
    if part in REVIEWS:
        return tour.review(user, client, REVIEWS[part])
    if part not in GAMES:
        return GENERAL[part](user, client, next(iter(GAMES)), language)
    players = GAMES[part].max_players if crowded else GAMES[part].min_players
    return tour.match(user, client, part, language, players, length=30 if part == "touch" else 60)


async def every_screen(browser, client, url, parts, languages, dark, crowded):
    for language, part in product(languages, parts):
        user = await User.arrive(browser, url, language=language, dark=dark)
        folder = ROOT / "screenshots" / f"{language}-{'dark' if dark else 'light'}"
        async for screen in walk(user, client, part, language, crowded):
            whole = not await user.page.locator(".sheet, .table").count()
            for name, (width, height) in SIZES.items():
                await user.page.set_viewport_size({"width": width, "height": height})
                await user.page.screenshot(
                    path=folder / name / f"{part}-{screen}.png", full_page=whole
                )
        await user.page.context.close()
        for fault in user.faults:
            click.echo(f"{part}: {fault}", err=True)


async def shoot(everything, **choices):
    async with AsyncExitStack() as stack:
        server, url = home_server(data=stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(server)
        async with async_playwright() as playwright, Client(server.url) as client:
            browser = await launch(playwright)
            if everything:
                await every_screen(browser, client, url, **choices)
            else:
                await pictures.icons(browser, url, ROOT / "web-client/icons")
                for draw in (pictures.readme, pictures.overview):
                    await draw(browser, client, url, ROOT / "docs/pictures")


@click.command()
@click.option("--all", "everything", is_flag=True, help="Every screen, into screenshots/.")
@click.option("--part", "parts", multiple=True, type=click.Choice(PARTS), default=PARTS)
@click.option(
    "--language",
    "languages",
    multiple=True,
    type=click.Choice(tuple(tour.NAMES)),
    default=tuple(tour.NAMES),
)
@click.option("--dark", is_flag=True, help="In the dark theme.")
@click.option("--crowded", is_flag=True, help="With every seat taken.")
def main(**choices):
    """Draw the README's pictures and the icons again or, with --all, photograph every screen."""
    asyncio.run(shoot(**choices))


if __name__ == "__main__":
    main(prog_name="scripts/screenshots")
