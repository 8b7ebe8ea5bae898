"""`zootable repair`: new files for an embedded store, from what is sound in its old ones."""

from collections.abc import Iterator
from pathlib import Path

import click

from zootable.cli.maintenance import count_matches, log_to_stderr, require_store
from zootable.cli.store_options import data_option, unwind_on_signals
from zootable.cli.terminal import plain
from zootable.store import salvage
from zootable.store.embedded import EmbeddedStoreError


@click.command()
@data_option
def repair(data: Path) -> None:
    """Save all that can be saved of a damaged embedded store.

    Stop the server first. The old files are kept as they are. A match or club that has lost an
    entry for good goes back to the one before it, and is named.
    """
    require_store(data, None)
    log_to_stderr()
    unwind_on_signals()
    try:
        report = salvage.repair(data)
    except (EmbeddedStoreError, OSError) as error:
        raise click.ClickException(str(error)) from None
    for line in _lines(report):
        click.echo(plain(line))


def _lines(report: salvage.Report) -> Iterator[str]:
    whole = count_matches(report.whole, report.whole_clubs)
    yield f"Saved {whole} with every entry that was found."
    for code, (kept, found) in sorted(report.shortened.items()):
        outcome = f"goes back to entry {kept:,}" if kept else "is lost"
        yield f"{code} {outcome}: {found - kept:,} later entries could not be used."
    losses = [f"{name} is missing" for name in report.missing_files]
    if report.originals is None:
        losses.append("there were no files")
    if report.unreadable_bytes:
        losses.append(f"{report.unreadable_bytes:,} bytes could not be read")
    if report.failed_commands:
        losses.append(f"{report.failed_commands:,} commands made no sense")
    if losses:
        yield f"Other matches or last moves may be gone: {', '.join(losses)}."
    if losses or report.shortened:
        yield "If you have a backup, 'zootable restore' adds whatever more it holds."
    if report.originals:
        yield f"The old files are in {report.originals}."
