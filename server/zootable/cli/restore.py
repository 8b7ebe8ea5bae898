"""`zootable restore`: a backup's matches, into a store that may hold others."""

import asyncio
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import BinaryIO, cast

import click

from zootable.cli.maintenance import MATCHES_AT_ONCE, count_matches, run_on_store
from zootable.cli.progress import progress_bar
from zootable.cli.store_options import store_options
from zootable.store.backup_file import BadBackup, read_backup
from zootable.store.connect import Store
from zootable.store.logs import PutOutcome

Outcomes = dict[PutOutcome, list[str]]

WORDING: dict[PutOutcome, str] = {
    "created": "restored",
    "extended": "brought up to the backup",
    "same": "already there",
    "ahead": "played on since, and kept",
    "different": "not restored",
}
CODES_NAMED = 20


@click.command()
@click.argument("file")
@store_options
def restore(file: str, data: Path, redis: str | None) -> None:
    """Put the matches of a backup into a store, with their tokens still valid.

    No move in the store is overwritten, so repeating a restore is harmless. A server may be
    running meanwhile. FILE may be - for standard input.
    """
    try:
        with _rereadable(file) as stream:
            total = _check_and_count(stream)
            outcomes = run_on_store(data, redis, partial(_put_all, stream, total))
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror}.") from None
    except BadBackup as error:
        raise click.ClickException(f"{file}: {error}") from None
    tally = [
        f"{len(outcomes[kind]):,} {words}" for kind, words in WORDING.items() if outcomes[kind]
    ]
    click.echo(f"{count_matches(total)} in the backup: {', '.join(tally) or 'nothing to do'}.")
    if codes := outcomes["different"]:
        named = ", ".join(codes[:CODES_NAMED]) + (", …" if len(codes) > CODES_NAMED else "")
        raise click.ClickException(
            f"The store has a different log for {named}, which was kept. "
            "To have the backup's instead, run 'zootable delete MATCH' and restore again."
        )


def _check_and_count(stream: BinaryIO) -> int:
    """Reading the whole file first means that a bad one changes nothing."""
    total = 0
    with progress_bar("Checking", None) as step:
        for _ in read_backup(stream):
            total += 1
            step()
    return total


async def _put_all(stream: BinaryIO, total: int, store: Store) -> Outcomes:
    outcomes: Outcomes = defaultdict(list)
    matches = read_backup(stream)
    with progress_bar("Restoring", total) as step:
        while batch := list(islice(matches, MATCHES_AT_ONCE)):
            puts = (store.logs.put(match.code, match.log, match.seconds) for match in batch)
            for match, outcome in zip(batch, await asyncio.gather(*puts), strict=True):
                outcomes[outcome].append(match.code)
                step()
    return outcomes


@contextmanager
def _rereadable(file: str) -> Iterator[BinaryIO]:
    with click.open_file(file, "rb") as stream:
        if stream.seekable():
            yield cast(BinaryIO, stream)
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(stream, copy)
            yield copy
