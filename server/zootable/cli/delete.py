"""`zootable delete`: one match, out of the store for good."""

from functools import partial
from pathlib import Path

import click

from zootable.cli.maintenance import no_such_match, parse_code, require_store, run_on_store
from zootable.cli.store_options import store_options
from zootable.live import listing
from zootable.service.projections import forget
from zootable.store.connect import Store


@click.command()
@click.argument("match")
@store_options
def delete(match: str, data: Path, redis: str | None) -> None:
    """Delete the match with the code MATCH, even if it is being played."""
    code = parse_code(match)
    require_store(data, redis)
    if not run_on_store(data, redis, partial(_delete, code)):
        raise no_such_match(code)
    click.echo(f"Deleted {code}.")


async def _delete(code: str, store: Store) -> bool:
    await forget(store, code)
    deleted = await store.logs.delete(code)
    await listing.remove(store, code)
    return deleted
