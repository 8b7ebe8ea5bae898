"""`zootable backup`: every match of a store, into one file."""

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
from zootable.store.backup_file import BackupWriter, SavedMatch
from zootable.store.connect import Store
from zootable.store.rows import damage_in


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, readable=False, allow_dash=True))
@store_options
def backup(file: str, data: Path, redis: str | None) -> None:
    """Save every match, live ones included, in FILE.

    A server may be running meanwhile. The file holds the secrets of live matches, so keep it
    private. FILE may be - for standard output.
    """
    require_store(data, redis)
    try:
        with _destination(file) as stream:
            saved = run_on_store(data, redis, partial(_save_all, stream))
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {count_matches(saved)} in {plain(file)}.", err=True)


async def _save_all(stream: BinaryIO, store: Store) -> int:
    codes = sorted([code async for code in store.logs.codes()])
    other_keys = [saved async for saved in store.saved_keys.read_all()]
    writer, saved, damaged = BackupWriter(stream, other_keys), 0, {}
    with progress_bar("Saving", len(codes)) as step:
        for start in range(0, len(codes), MATCHES_AT_ONCE):
            batch = codes[start : start + MATCHES_AT_ONCE]
            for match in await asyncio.gather(*(_fetch(store, code) for code in batch)):
                if match.log:  # Else it was deleted, or it expired, since the listing.
                    writer.add(match)
                    saved += 1
                if damage := damage_in(match.log):
                    damaged[match.code] = damage
                step()
    writer.seal()
    stream.flush()
    for code, damage in damaged.items():
        complain(f"{code} is saved as it is, but {damage}. Keep your earlier backups.")
    return saved


async def _fetch(store: Store, code: str) -> SavedMatch:
    # In this order, a table that starts meanwhile is not saved with a waiting room's expiry.
    log = await store.logs.read(code)
    return SavedMatch(code, log, await store.logs.seconds_left(code))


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
