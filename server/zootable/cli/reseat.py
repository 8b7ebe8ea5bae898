"""`zootable reseat`: a way back in for a player whom nobody at the table can let in."""

from functools import partial
from pathlib import Path

import click

from zootable.cli.maintenance import (
    fold_log,
    no_such_match,
    parse_code,
    require_store,
    run_on_store,
)
from zootable.cli.public_url import USUAL_ADDRESS, public_url_option, recall_address
from zootable.cli.store_options import store_options
from zootable.cli.terminal import plain
from zootable.match.access import Meta, hash_token
from zootable.match.fold import Unreadable, decide
from zootable.match.state import Match
from zootable.service.projections import project
from zootable.store.connect import Store
from zootable.store.entries import now, to_stored
from zootable.store.rows import Head
from zootable_protocol.client import new_token
from zootable_protocol.record import ReseatEntry
from zootable_protocol.refusals import Refusal

MAX_RACES = 50


@click.command()
@click.argument("match")
@click.argument("seat", type=click.IntRange(min=0))
@public_url_option
@store_options
def reseat(match: str, seat: int, public_url: str | None, data: Path, redis: str | None) -> None:
    """Give a seat a new token, and print its link.

    The seat's old devices lose it. Seats count from 0, as `zootable list` shows them. A server may
    be running meanwhile.
    """
    code, token = parse_code(match), new_token()
    require_store(data, redis)
    name, address = run_on_store(data, redis, partial(_reseat, code, seat, token))
    click.echo(f"Whoever opens this link plays as {plain(name)}:", err=True)
    click.echo(f"{public_url or address or USUAL_ADDRESS}?m={code}#seat={token}")


async def _reseat(code: str, seat: int, token: str, store: Store) -> tuple[str, str | None]:
    """The seat's name, and the server's address if it is known."""
    address, holder = await recall_address(store), None
    for _ in range(MAX_RACES):
        if not (log := await store.logs.read(code)):
            raise no_such_match(code)
        try:
            match = fold_log(log)
            name = _name_at(match, seat)
            entry, _ = decide(match, ReseatEntry(now(), seat, by=seat))
        except Unreadable as error:
            raise click.ClickException(f"Match {code} cannot be read: {error}.") from None
        except Refusal as refusal:
            raise click.ClickException(refusal.message) from None
        if (holder := holder or name) != name:
            raise click.ClickException("The seats have just changed. See 'zootable list' again.")
        stored = to_stored(entry, Meta(token=hash_token(token)))
        if await store.logs.append(code, Head(len(log), log[-1].tag), stored):
            await project(store, code)
            return name, address
    raise click.ClickException("The table is too busy. Try again.")


def _name_at(match: Match, seat: int) -> str:
    seats, people = match.table.seats, match.table.people
    if seat not in people:
        choices = ", ".join(f"{number} ({seats[number].name})" for number in people) or "none"
        raise click.ClickException(f"No person has seat {seat}. The people's seats: {choices}.")
    return seats[seat].name
