"""`zootable delete`: one match or club, out of the store for good."""

from functools import partial
from pathlib import Path

import click

from zootable.cli.maintenance import count_matches, parse_code, require_store, run_on_store
from zootable.cli.store_options import store_options
from zootable.live import listing
from zootable.service.clubs.log import load
from zootable.service.clubs.matches import delete_club
from zootable.service.projections import forget
from zootable.store.connect import Store
from zootable.store.keys import CLUB_PREFIX
from zootable_protocol.refusals import Code, Refusal


@click.command()
@click.argument("match", metavar="CODE")
@store_options
def delete(match: str, data: Path, redis: str | None) -> None:
    """Delete the match with this CODE, even if it is being played; or the club, and its matches."""
    code = parse_code(match.removeprefix(CLUB_PREFIX))
    require_store(data, redis)
    try:
        click.echo(f"Deleted {run_on_store(data, redis, partial(_delete, code))}.")
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None


async def _delete(code: str, store: Store) -> str:
    """Says what it deleted."""
    await forget(store, code)
    deleted = await store.logs.delete(code)
    await listing.remove(store, code)
    return code if deleted else await _delete_club(code, store)


async def _delete_club(code: str, store: Store) -> str:
    try:
        log = await load(store, code)
    except Refusal as refusal:
        if refusal.code == Code.NOT_FOUND:
            message = f"There is no match {code} in this store, and no such club."
            raise click.ClickException(message) from None
        await store.logs.delete(CLUB_PREFIX + code)
        return f"club {code}. Its log could not be read, so its matches are still there"
    await delete_club(store, log)
    return f"club {code} and its {count_matches(len(log.club.matches))}"
