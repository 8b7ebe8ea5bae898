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
from zootable.cli.terminal import complain
from zootable.service.projections import project
from zootable.store import keys
from zootable.store.backup_file import BadBackup, SavedMatch, read_backup
from zootable.store.connect import Store
from zootable.store.logs import PutOutcome
from zootable.store.rows import damage_in
from zootable.store.saved_keys import SavedKey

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
        for saved in read_backup(stream):
            total += isinstance(saved, SavedMatch)
            step()
    return total


async def _put_all(stream: BinaryIO, total: int, store: Store) -> Outcomes:
    outcomes: Outcomes = defaultdict(list)
    contents = read_backup(stream)
    with progress_bar("Restoring", total) as step:
        while batch := list(islice(contents, MATCHES_AT_ONCE)):
            await asyncio.gather(*(_put_key(store, s) for s in batch if isinstance(s, SavedKey)))
            matches = [saved for saved in batch if isinstance(saved, SavedMatch)]
            puts = (_put_match(store, match) for match in matches)
            for match, outcome in zip(matches, await asyncio.gather(*puts), strict=True):
                outcomes[outcome].append(match.code)
                step()
    return outcomes


async def _put_match(store: Store, match: SavedMatch) -> PutOutcome:
    outcome = await store.logs.put(match.code, match.log, match.seconds)
    # Only the logs' tags were compared, which says nothing of damage to the store's copy.
    if outcome != "created" and damage_in(await store.logs.read(match.code)):
        return "same" if damage_in(match.log) else "different"
    if outcome in ("created", "extended", "same"):  # The last, after a restore that was cut short.
        await project(store, match.code)
    return outcome


async def _put_key(store: Store, saved: SavedKey) -> None:
    if not await store.saved_keys.put(saved) and saved.key == keys.PUSH_KEY:
        complain(
            "The store has another push key than the backup, and keeps it. So the backup's "
            "players must turn their alerts on again."
        )


@contextmanager
def _rereadable(file: str) -> Iterator[BinaryIO]:
    with click.open_file(file, "rb") as stream:
        if stream.seekable():
            yield cast(BinaryIO, stream)
            return
        with tempfile.TemporaryFile() as copy:
            shutil.copyfileobj(stream, copy)
            yield copy
