"""`zootable backup`: every match and club of a store, into one file."""

import asyncio
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO, cast

import click

from zootable.cli.maintenance import MATCHES_AT_ONCE, count_matches, require_store, run_on_store
from zootable.cli.progress import progress_bar
from zootable.cli.store_options import store_options
from zootable.cli.terminal import complain, plain
from zootable.store.backup_file import BackupWriter, SavedLog
from zootable.store.connect import Store
from zootable.store.keys import ALL_CLUB_LOGS
from zootable.store.rows import damage_in


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, allow_dash=True))
@store_options
def backup(file: str, data: Path, redis: str | None) -> None:
    """Save every match and club, live ones included, in FILE.

    A server may be running meanwhile. The file holds the secrets of live matches, so keep it
    private. FILE may be - for standard output.
    """
    require_store(data, redis)
    try:
        with _destination(file) as stream:
            saved = run_on_store(data, redis, partial(_save_all, stream))
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {saved} in {plain(file)}.", err=True)


async def _save_all(stream: BinaryIO, store: Store) -> str:
    """Says how much it saved."""
    # Clubs are read first and written last, so none ever names a table that is not there yet.
    clubs = [await _fetch(store, name) async for name in store.logs.codes(ALL_CLUB_LOGS)]
    codes = sorted([code async for code in store.logs.codes()])
    other_keys = [saved async for saved in store.saved_keys.read_all()]
    writer, damaged = BackupWriter(stream, other_keys, bool(clubs)), {}

    def write(logs: list[SavedLog]) -> int:
        found = [saved for saved in logs if saved.log]  # The others have gone since the listing.
        for saved in found:
            writer.add(saved)
            if damage := damage_in(saved.log):
                damaged[saved.name] = damage
        return len(found)

    matches = 0
    with progress_bar("Saving", len(codes)) as step:
        for start in range(0, len(codes), MATCHES_AT_ONCE):
            batch = codes[start : start + MATCHES_AT_ONCE]
            matches += write(await asyncio.gather(*(_fetch(store, code) for code in batch)))
            for _ in batch:
                step()
    tally = count_matches(matches, write(clubs))
    writer.seal()
    stream.flush()
    for name, damage in damaged.items():
        complain(f"{name} is saved as it is, but {damage}. Keep your earlier backups.")
    return tally


async def _fetch(store: Store, code: str) -> SavedLog:
    # In this order, a table that starts meanwhile is not saved with a waiting room's expiry.
    log = await store.logs.read(code)
    return SavedLog(code, log, await store.logs.seconds_left(code))


@contextmanager
def _destination(file: str) -> Iterator[BinaryIO]:
    if file == "-" and sys.stdout.isatty():
        raise click.ClickException("A backup is not text: name a file, or redirect the output.")
    is_stream = file == "-" or (Path(file).exists() and not Path(file).is_file())
    with click.open_file(file, "wb") if is_stream else _replacing(Path(file).resolve()) as stream:
        yield cast(BinaryIO, stream)


@contextmanager
def _replacing(target: Path) -> Iterator[BinaryIO]:
    """A private file that takes `target`'s place only once it is whole and on disk."""
    descriptor, draft = tempfile.mkstemp(dir=target.parent, prefix=".zootable-backup-")
    try:
        with os.fdopen(descriptor, "wb") as stream:
            yield stream
            os.fsync(descriptor)
        Path(draft).replace(target)
    finally:
        Path(draft).unlink(missing_ok=True)
