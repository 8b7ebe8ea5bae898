"""`zootable list`: what a store holds."""

import json
from datetime import datetime
from pathlib import Path

import click
import msgspec
from msgspec import Struct

from zootable.cli.maintenance import count_matches, fold_log, require_store, run_on_store
from zootable.cli.progress import progress_bar
from zootable.cli.store_options import store_options
from zootable.cli.terminal import plain
from zootable.match.fold import Unreadable
from zootable.service.clubs.log import all_codes, load
from zootable.store.connect import Store
from zootable.store.rows import Stored
from zootable_protocol.refusals import Code, Refusal
from zootable_protocol.terms import Result, Seat


class Listed(Struct, omit_defaults=True):
    match: str
    status: str
    """A match's status, or `unreadable`, which has a `cause` in place of the other fields."""
    game: str | None = None
    rules: int | None = None
    seq: int | None = None
    updated: int | None = None
    seats: tuple[Seat, ...] = ()
    result: Result | None = None
    cause: str | None = None


class ListedClub(Struct, omit_defaults=True):
    club: str
    name: str | None = None
    members: int | None = None
    rounds: int | None = None
    matches: list[str] | None = None
    updated: int | None = None
    cause: str | None = None
    """Why it cannot be read, in place of the other fields."""


@click.command("list")
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
@store_options
def list_matches(as_json: bool, data: Path, redis: str | None) -> None:
    """List the store's matches, the most recently played last, and then its clubs.

    A server may be running meanwhile. A code lets anyone watch, so keep the list private.
    """
    require_store(data, redis)
    matches, clubs = run_on_store(data, redis, _read_all)
    matches.sort(key=lambda one: (one.updated or 0, one.match))
    clubs.sort(key=lambda one: (one.updated or 0, one.club))
    if as_json:
        # In ASCII, so that no terminal or console encoding can alter a name.
        click.echo(json.dumps(msgspec.to_builtins({"matches": matches, "clubs": clubs})))
        return
    for line in (*map(_line, matches), *map(_club_line, clubs)):
        click.echo(plain(line))
    click.echo(f"{count_matches(len(matches), len(clubs))}.", err=True)


async def _read_all(store: Store) -> tuple[list[Listed], list[ListedClub]]:
    codes, matches = [code async for code in store.logs.codes()], []
    with progress_bar("Reading", len(codes)) as step:
        for code in codes:
            if log := await store.logs.read(code):  # Else it has gone since the scan.
                matches.append(_describe(code, log))
            step()
    clubs = [await _describe_club(store, code) async for code in all_codes(store)]
    return matches, [club for club in clubs if club is not None]


async def _describe_club(store: Store, code: str) -> ListedClub | None:
    try:
        club = (await load(store, code)).club
    except Refusal as refusal:
        return None if refusal.code == Code.NOT_FOUND else ListedClub(code, cause=refusal.message)
    size = len(club.members), len(club.rounds)
    return ListedClub(code, club.profile.name, *size, club.matches, club.updated)


def _describe(code: str, log: list[Stored]) -> Listed:
    try:
        match = fold_log(log)
    except Unreadable as error:
        return Listed(code, "unreadable", cause=str(error))
    table, rules = match.table, match.rules
    return Listed(
        code,
        table.status,
        rules.id,
        rules.version,
        match.seq,
        match.updated,
        table.seats,
        table.result,
    )


def _line(listed: Listed) -> str:
    if listed.updated is None:
        return f"{listed.match}  unreadable: {listed.cause}"
    seats = ", ".join(f"{number} {_name(seat)}" for number, seat in enumerate(listed.seats))
    return f"{listed.match}  {listed.game:<8}  {listed.status:<8}  {_date(listed.updated)}  {seats}"


def _club_line(club: ListedClub) -> str:
    if club.updated is None:
        return f"{club.club}  club, unreadable: {club.cause}"
    size = f"members: {club.members}, rounds: {club.rounds}"
    return f"{club.club}  {'club':<18}  {_date(club.updated)}  {club.name} ({size})"


def _name(seat: Seat) -> str:
    if seat.vacant:
        return "(vacant)"
    return f"{seat.name} (bot)" if seat.bot and not seat.away else seat.name


def _date(milliseconds: int) -> str:
    try:
        return f"{datetime.fromtimestamp(milliseconds / 1000):%Y-%m-%d %H:%M}"
    except (OverflowError, OSError, ValueError):  # An imported record may hold any time.
        return "????-??-?? ??:??"
