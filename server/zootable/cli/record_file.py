"""A record named on the command line."""

import click

from zootable.match.parsing import read_record
from zootable.match.state import Match
from zootable.match.verify import MAX_RECORD_BYTES, BadRecord, verify
from zootable_protocol.record import Record


def open_record(file: str) -> tuple[Record, Match]:
    """The verified record in `file`, or on standard input for `-`, and the match at its end."""
    try:
        with click.open_file(file, "rb") as stream:
            record = read_record(stream.read(MAX_RECORD_BYTES + 1))
        return record, verify(record)
    except OSError as error:
        raise click.ClickException(f"{file}: {error.strerror}.") from None
    except BadRecord as error:
        raise click.ClickException(f"{file}: {error}") from None
