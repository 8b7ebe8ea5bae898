"""`zootable verify`: are these records what their rules and their seeds give?"""

import hashlib
import sys
from collections.abc import Iterator

import click

from zootable.cli.record_file import open_record
from zootable.cli.terminal import complain, plain
from zootable.match.state import Match
from zootable_protocol.record import CreateEntry, ForkEntry, Record


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def verify(files: tuple[str, ...]) -> None:
    """Check every move and every roll of records.

    Each move must be legal under the record's own rules version, and each chance outcome must be
    the one that its seed gives. Compare the seed's hash with the one shown when the match began.
    """
    all_good = True
    for file in files:
        try:
            record, match = open_record(file)
        except click.ClickException as error:
            complain(error.format_message())
            all_good = False
        else:
            for line in _verdict(file, record, match):
                click.echo(plain(line))
    if not all_good:
        sys.exit(1)


def _verdict(file: str, record: Record, match: Match) -> Iterator[str]:
    table = match.table
    state = "OK" if table.result else "OK so far, but cut off before the match is finished"
    yield f"{file}: {state} ({record.game}, rules {record.rules}, {match.seq:,} entries)"
    if table.result:
        for number, seat in enumerate(table.seats):
            won = ", won" if number in table.result.winners else ""
            yield f"  {seat.name}: {table.result.scores[number]}{won}"
    for seq, entry in enumerate(record.entries, 1):
        if isinstance(entry, CreateEntry | ForkEntry):
            whose = "" if seq == 1 else f" of the fork at entry {seq}"
            yield f"  seed hash{whose}: {hashlib.sha256(bytes.fromhex(entry.seed)).hexdigest()}"
