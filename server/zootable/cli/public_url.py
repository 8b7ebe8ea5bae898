"""The address at which guests reach the server, for the links that commands print."""

from contextlib import suppress
from urllib.parse import urlsplit

import click

from zootable.store.connect import Store
from zootable.store.pipeline import StoreUnavailable

USUAL_ADDRESS = "http://127.0.0.1:8000/"
_KEY = "zootable:server"
_YEAR_SECONDS = 365 * 24 * 3600


def check_public_url(
    _context: click.Context, _option: click.Parameter, url: str | None
) -> str | None:
    if not url:
        return None
    try:
        parts = urlsplit(url.strip())
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        parts.netloc.encode("idna")  # As a browser will, or the server could not know its name.
    except ValueError:
        valid = False
    if not valid or parts.query or parts.fragment:
        raise click.BadParameter(
            "it must look like https://example.org or https://example.org/games."
        )
    host = parts.netloc.removesuffix(":443" if parts.scheme == "https" else ":80")
    return f"{parts.scheme}://{host}{parts.path.rstrip('/')}/"


public_url_option = click.option(
    "--public-url",
    metavar="URL",
    callback=check_public_url,
    envvar="ZOOTABLE_PUBLIC_URL",
    show_envvar=True,
    help="The address to put in the link, instead of the one that the server last printed.",
)


async def remember_address(store: Store, url: str) -> None:
    with suppress(StoreUnavailable):  # A server starts on a full disk too.
        await store.notes.put(_KEY, "address", url.encode(), _YEAR_SECONDS)


async def recall_address(store: Store) -> str | None:
    """The one that a server on this store printed when it last started."""
    return (await store.notes.read(_KEY)).get("address", b"").decode() or None
