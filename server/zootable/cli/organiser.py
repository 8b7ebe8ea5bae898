"""`zootable organiser`: a way back in for an organiser whose browser has forgotten the club."""

from functools import partial
from pathlib import Path

import click

from zootable.cli.maintenance import parse_code, require_store, run_on_store
from zootable.cli.public_url import USUAL_ADDRESS, public_url_option, recall_address
from zootable.cli.store_options import store_options
from zootable.cli.terminal import plain
from zootable.club.commands import ChangeProfile
from zootable.match.access import hash_token
from zootable.service.clubs.log import commit, load
from zootable.store.codes import new_token
from zootable.store.connect import Store
from zootable_protocol.refusals import Refusal


@click.command()
@click.argument("club")
@public_url_option
@store_options
def organiser(club: str, public_url: str | None, data: Path, redis: str | None) -> None:
    """Give a club's organiser a new token, and print its link.

    The old link stops working, and the devices that have joined play on. `zootable list` shows
    each club's code. A server may be running meanwhile.
    """
    code, token = parse_code(club, "club"), new_token()
    require_store(data, redis)
    try:
        name, address = run_on_store(data, redis, partial(_replace_token, code, token))
    except Refusal as refusal:
        raise click.ClickException(f"{code}: {refusal.message}") from None
    click.echo(f"Whoever opens this link runs {plain(name)}:", err=True)
    click.echo(f"{public_url or address or USUAL_ADDRESS}?club={code}#organiser={token}")


async def _replace_token(code: str, token: str, store: Store) -> tuple[str, str | None]:
    """The club's name, and the server's address if it is known."""
    club = await commit(store, await load(store, code), ChangeProfile(organiser=hash_token(token)))
    return club.profile.name, await recall_address(store)
