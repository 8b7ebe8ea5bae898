"""`zootable restore`: a backup's matches and clubs, into a store that may hold others."""

import asyncio
import shutil
import tempfile
from collections import Counter, defaultdict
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
from zootable.store.backup_file import BadBackup, SavedLog, read_backup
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
    """Put the matches and clubs of a backup into a store, with their tokens still valid.

    No move in the store is overwritten, so repeating a restore is harmless. A server may be
    running meanwhile. FILE may be - for standard input.
    """
    try:
        with _rereadable(file) as stream:
            matches, clubs = _check_and_count(stream)
            outcomes = run_on_store(data, redis, partial(_put_all, stream, matches + clubs))
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror}.") from None
    except BadBackup as error:
        raise click.ClickException(f"{file}: {error}") from None
    tally = [
        f"{len(outcomes[kind]):,} {words}" for kind, words in WORDING.items() if outcomes[kind]
    ]
    held = count_matches(matches, clubs)
    click.echo(f"{held} in the backup: {', '.join(tally) or 'nothing to do'}.")
    if codes := outcomes["different"]:
        named = ", ".join(codes[:CODES_NAMED]) + (", …" if len(codes) > CODES_NAMED else "")
        of_club = any(name.startswith(keys.CLUB_PREFIX) for name in codes)
        raise click.ClickException(
            f"The store has a different log for {named}, which was kept. "
            "To have the backup's instead, run 'zootable delete CODE' and restore again."
            + " Deleting a club also deletes its matches."
            * of_club
        )


def _check_and_count(stream: BinaryIO) -> tuple[int, int]:
    """Its matches and its clubs. Reading it all first means that a bad file changes nothing."""
    are_clubs: Counter[bool] = Counter()
    with progress_bar("Checking", None) as step:
        for saved in read_backup(stream):
            if isinstance(saved, SavedLog):
                are_clubs[saved.is_club] += 1
            step()
    return are_clubs[False], are_clubs[True]


async def _put_all(stream: BinaryIO, total: int, store: Store) -> Outcomes:
    outcomes: Outcomes = defaultdict(list)
    contents = read_backup(stream)
    with progress_bar("Restoring", total) as step:
        while batch := list(islice(contents, MATCHES_AT_ONCE)):
            await asyncio.gather(*(_put_key(store, s) for s in batch if isinstance(s, SavedKey)))
            logs = [saved for saved in batch if isinstance(saved, SavedLog)]
            puts = (_put_log(store, saved) for saved in logs)
            for saved, outcome in zip(logs, await asyncio.gather(*puts), strict=True):
                outcomes[outcome].append(saved.name)
                step()
    return outcomes


async def _put_log(store: Store, saved: SavedLog) -> PutOutcome:
    outcome = await store.logs.put(saved.name, saved.log, saved.seconds)
    # Only the logs' tags were compared, which says nothing of damage to the store's copy.
    if outcome != "created" and damage_in(await store.logs.read(saved.name)):
        return "same" if damage_in(saved.log) else "different"
    # "same" too, after a restore that was cut short.
    if outcome in ("created", "extended", "same") and not saved.is_club:
        await project(store, saved.name)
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
