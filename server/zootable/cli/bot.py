"""`zootable bot`: a user's bot at a live table."""

import asyncio
import signal
from contextlib import suppress
from random import Random
from typing import NamedTuple
from urllib.parse import parse_qs, quote, urlsplit, urlunsplit

import click

from zootable.cli.terminal import plain
from zootable.simulation.bot_file import BotError, BotFile, seat_name
from zootable.simulation.live_seat import LiveSeat
from zootable_protocol.client import Client, Connection, Refusal, new_token

DEFAULT_SERVER = "http://127.0.0.1:8000"


class Address(NamedTuple):
    server: str
    match: str
    token: str | None
    """Of a seat that is already held."""


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False))
@click.argument("table")
@click.option(
    "--server", metavar="URL", default=DEFAULT_SERVER, show_default=True, help="For a bare code."
)
@click.option("--name", help="What the table calls the bot.  [default: the file's name]")
@click.option("--seed", default=0, show_default=True, help="Of the bot's own luck.")
def bot(file: str, table: str, server: str, name: str | None, seed: int) -> None:
    """Seat your own bot at a live table.

    FILE is a Python file with choose(sight, luck), as for simulate. TABLE is the table's code, its
    invitation link, or the link to a seat that the bot should play.
    """
    address = _address(table, server)
    # With a handler of our own, asyncio lets Ctrl-C break into a bot that is still thinking.
    signal.signal(signal.SIGINT, lambda *arguments: signal.default_int_handler(*arguments))
    try:
        asyncio.run(_play(BotFile(file), address, name or seat_name(file), seed))
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
    except (BotError, ConnectionError) as error:
        raise click.ClickException(str(error)) from None


def _address(table: str, server: str) -> Address:
    if "?" in table and "://" not in table:  # As a browser's address bar shows it.
        table = f"http://{table}"
    is_link = "://" in table
    try:
        url = urlsplit(table if is_link else server)
        is_web = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        is_web = False
    if not is_web or not url.geturl().isprintable():
        message = f"{table if is_link else server!r} is not an address such as {DEFAULT_SERVER}."
        raise click.BadParameter(message, param_hint="TABLE" if is_link else "--server")
    base = urlunsplit((url.scheme, url.netloc, url.path, "", ""))
    match = parse_qs(url.query).get("m", [""])[0] if is_link else table
    if not match.strip():
        raise click.BadParameter("It names no table.", param_hint="TABLE")
    return Address(base, match, parse_qs(url.fragment).get("seat", [None])[0])


async def _play(file: BotFile, address: Address, name: str, seed: int) -> None:
    async with Client(address.server) as server:
        match, token = address.match, address.token or new_token()
        if not address.token:
            match = (await server.join(match, name, token=token)).match
        async with server.connect(match, token) as table:
            link = f"{server.url}/?m={quote(match)}#seat={quote(token)}"
            seat = LiveSeat(server, table, match, token)
            try:
                await seat.take_back()
                click.echo(f"Seated. If this stops, give this link as TABLE to go on: {link}")
                if table.public["status"] == "open":
                    click.echo("Waiting for the host to start.")
                while sight := await seat.next_turn():
                    luck = Random(f"{seed} {table.seq}")
                    await seat.act(file.choose(sight, luck))
            except BotError as error:
                where = f"Seat {table.seat} at table {match}, seed {seed}, seq {table.seq}"
                kept = "The match is kept, and the seat's link goes on with it."
                raise BotError(f"{where}: {str(error).removesuffix('.')}. {kept}") from None
            except (asyncio.CancelledError, KeyboardInterrupt):
                if not address.token:
                    with suppress(Refusal, ConnectionError):
                        await seat.leave_if_open()
                raise
            _print_result(table)


def _print_result(table: Connection) -> None:
    result = table.public["result"]
    for seat, score in enumerate(result["scores"]):
        name = plain(table.public["seats"][str(seat)]["name"])
        click.echo(f"{name}: {score}{' (wins)' if seat in result['winners'] else ''}")
